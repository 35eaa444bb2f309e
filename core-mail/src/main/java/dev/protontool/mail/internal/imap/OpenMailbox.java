package dev.protontool.mail.internal.imap;

import java.time.Duration;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** The mailbox that a connection has open, and the commands that read it. */
public final class OpenMailbox {
  /** Under one UIDVALIDITY, equal stamps mean the same messages, since UIDs only rise. */
  public record Stamp(long size, long uidNext) {}

  public record Counts(long messages, long unseen, long uidNext) {}

  private final Wire wire;
  private final String wireName;
  private final long uidValidity;
  private final Stamp opened;
  private final long openedAsOf;
  private final long changesWhenOpened;
  private boolean reused;
  private long[] uids = new long[0];
  private long uidsAsOf = -1;

  private OpenMailbox(
      Wire wire, String wireName, long uidValidity, Stamp opened, long changesWhenOpened) {
    this.changesWhenOpened = changesWhenOpened;
    this.wire = wire;
    this.wireName = wireName;
    this.uidValidity = uidValidity;
    this.opened = opened;
    this.openedAsOf = wire.membershipChanges();
  }

  /** Opens it with {@code command}: EXAMINE, or for a change SELECT. */
  static OpenMailbox open(Wire wire, String command, String wireName) {
    Map<String, Long> told = new HashMap<>();
    wire.run(
        wire.offers("CONDSTORE") && command.equals("EXAMINE")
            ? new Command(command).mailbox(wireName).words("(CONDSTORE)")
            : new Command(command).mailbox(wireName),
        reply -> {
          if (reply.data().at(1).is("EXISTS")) {
            told.put("EXISTS", reply.data().at(0).number());
          } else if (reply.isOk()) {
            Token code = reply.code();
            told.put(code.at(0).text().toUpperCase(Locale.ROOT), code.at(1).number());
          }
        });
    long uidValidity = told.getOrDefault("UIDVALIDITY", 0L);
    if (uidValidity == 0) {
      throw new Refused("the mailbox has no UIDVALIDITY");
    }
    Stamp stamp = new Stamp(told.getOrDefault("EXISTS", 0L), told.getOrDefault("UIDNEXT", 0L));
    return new OpenMailbox(
        wire, wireName, uidValidity, stamp, told.getOrDefault("HIGHESTMODSEQ", 0L));
  }

  /** CONDSTORE's count, which rises with each change of a flag and each arrival; 0 without it. */
  public long changesWhenOpened() {
    return changesWhenOpened;
  }

  /** The same if it has only just been opened, and else 0. */
  public long changesSoFar() {
    return reused ? 0 : changesWhenOpened;
  }

  /** Brings its snapshot up to date. False if only opening it again would do that. */
  boolean refresh() {
    reused = true;
    if (!wire.losesNews()) {
      wire.run(new Command("NOOP"));
      return true;
    }
    // Of the open mailbox, these two come from Bridge's database and cost no listing. News that is
    // lost always follows an arrival, and news of many removals can be under way still.
    Token now = status(wire, wireName, "UIDNEXT UIDVALIDITY");
    return isAsOpened()
        && now.get("UIDNEXT").number() == opened.uidNext()
        && now.get("UIDVALIDITY").number() == uidValidity;
  }

  private boolean isAsOpened() {
    return openedAsOf == wire.membershipChanges();
  }

  String wireName() {
    return wireName;
  }

  long sizeWhenOpened() {
    return opened.size();
  }

  /** Empty if the mailbox has changed since it was opened, or the server gave no UIDNEXT. */
  public Optional<Stamp> stamp() {
    return Optional.of(opened).filter(stamp -> stamp.uidNext() > 0 && isAsOpened());
  }

  public long uidValidity() {
    return uidValidity;
  }

  public long size() {
    return isAsOpened() ? opened.size() : uids().length;
  }

  /** Every UID, ascending; asked for again only after the server has reported a change. */
  public long[] uids() {
    long changes = wire.membershipChanges();
    if (uidsAsOf != changes) {
      uids = search("ALL");
      uidsAsOf = changes;
    }
    return uids;
  }

  /** The UIDs, ascending, that match keys which hold no one's text. */
  public long[] search(String keys) {
    // What Bridge has added to the snapshot since it was made may have left again unannounced.
    long end = wire.losesNews() ? opened.uidNext() : Long.MAX_VALUE;
    return found(keys).filter(uid -> uid < end).sorted().toArray();
  }

  private LongStream found(String keys) {
    if (wire.offers("ESEARCH")) {
      // Ranges, where the plain answer has a number for each message.
      return wire.collect(new Command("UID SEARCH RETURN (ALL) " + keys), "ESEARCH").stream()
          .flatMap(
              data -> data.items().stream().dropWhile(item -> !item.is("ALL")).skip(1).limit(1))
          .flatMapToLong(set -> UidSets.read(set.text()));
    }
    Command search = new Command("UID SEARCH " + keys);
    LongStream.Builder uids = LongStream.builder();
    for (Token data : wire.collect(search, "SEARCH")) {
      for (Token item : data.items()) {
        if (item.number() > 0) {
          uids.add(item.number());
        }
      }
    }
    return uids.build();
  }

  public Counts counts() {
    Token told = status(wire, wireName, "MESSAGES UNSEEN UIDNEXT");
    long uidNext = told.get("UIDNEXT").number();
    return wire.losesNews() && !(isAsOpened() && uidNext == opened.uidNext())
        ? new Counts(uids().length, search("UNSEEN").length, opened.uidNext())
        : new Counts(told.get("MESSAGES").number(), told.get("UNSEEN").number(), uidNext);
  }

  /** Waits until mail enters or leaves, or the thread is interrupted. False with no IDLE. */
  public boolean idle(Duration patience) {
    return wire.idle(patience);
  }

  static Token status(Wire wire, String wireName, String items) {
    Command asked = new Command("STATUS").mailbox(wireName).words("(" + items + ")");
    return wire.collect(asked, "STATUS").stream()
        .findFirst()
        .orElseThrow(() -> new Refused("STATUS gave no counts"))
        .at(2);
  }

  /** Streams the server's answers, which come in any order and may include ones not asked for. */
  public void fetch(long[] ascending, String items, Consumer<Fetched> answers) {
    for (String set : UidSets.of(ascending)) {
      wire.run(
          new Command("UID FETCH " + set + " (" + items + ")"),
          reply -> {
            if (reply.data().at(1).is("FETCH")) {
              answers.accept(new Fetched(reply.data().at(2)));
            }
          });
    }
  }
}
