package dev.protontool.mail.internal.imap;

import dev.protontool.mail.internal.model.MailboxEnd;
import java.time.Duration;
import java.util.Arrays;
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

  private static final int LOOKS_FOR_NEWS = 5;

  private final Wire wire;
  private final String wireName;
  private final long uidValidity;
  private final long changesWhenOpened;
  private final WholeAnswers whole;
  private Stamp opened;
  private long openedAsOf;
  private boolean reused;
  private volatile boolean carriedOver;

  private OpenMailbox(
      Wire wire, String wireName, long uidValidity, Stamp opened, long changesWhenOpened) {
    this.changesWhenOpened = changesWhenOpened;
    this.wire = wire;
    this.whole = new WholeAnswers(wire);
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

  /** Whether it was open already, and has only been brought up to date. */
  public boolean isReused() {
    return reused;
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

  /**
   * Where it ends now, if what it held when opened and all that has entered since come to so many
   * messages. That needs no news, so none can be lost.
   */
  Optional<MailboxEnd> endIfEverHeld(long count) {
    Token now = status(wire, wireName, "UIDNEXT UIDVALIDITY");
    long uidNext = now.get("UIDNEXT").number();
    return now.get("UIDVALIDITY").number() == uidValidity
            && opened.size() + uidNext - opened.uidNext() == count
        ? Optional.of(new MailboxEnd(uidValidity, uidNext))
        : Optional.empty();
  }

  /**
   * Goes on as if just opened, after a change that was sent on this connection. The removals came
   * with its answer, and {@link #refresh} still sees any arrival.
   */
  void carryOver() {
    carryOver(opened.uidNext());
  }

  /**
   * The same after a change on another connection, if the UIDs that its answer named are all that
   * have been used here. Then no other client's mail can have come and gone unannounced.
   */
  void carryOver(long[] assigned) {
    long uidNext = opened.uidNext() + assigned.length;
    long size = opened.size() + assigned.length;
    if (!isAsOpened()
        || !Arrays.equals(assigned, LongStream.range(opened.uidNext(), uidNext).toArray())) {
      return;
    }
    // Bridge tells its other sessions a moment after it has answered.
    for (int looks = 0; looks < LOOKS_FOR_NEWS && wire.exists() < size; looks++) {
      wire.run(new Command("NOOP"));
    }
    if (wire.exists() == size) {
      carryOver(uidNext);
    }
  }

  private void carryOver(long uidNext) {
    opened = new Stamp(wire.exists(), uidNext);
    openedAsOf = wire.membershipChanges();
    carriedOver = true;
  }

  boolean isCarriedOver() {
    return carriedOver;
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

  /** Every UID, ascending. */
  public long[] uids() {
    return trusted(whole.uids());
  }

  /** The UIDs above one, ascending. */
  public long[] uidsAfter(long uid) {
    return whole.uidsWithin(
        Math.max(1, uid + 1), wire.losesNews() ? opened.uidNext() - 1 : Long.MAX_VALUE);
  }

  /** The UIDs, ascending, that match keys which hold no one's text. */
  public long[] search(String keys) {
    return trusted(whole.search(keys));
  }

  /** What Bridge has added to the snapshot since it was made may have left again unannounced. */
  private long[] trusted(long[] uids) {
    return wire.losesNews() && !isAsOpened()
        ? Arrays.stream(uids).filter(uid -> uid < opened.uidNext()).toArray()
        : uids;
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

  /**
   * Streams one answer for each of the UIDs, in any order. Gives those that got none although they
   * are still there.
   *
   * @param mark the start of the name of an item that every real answer has
   */
  public long[] fetch(long[] ascending, String items, String mark, Consumer<Fetched> answers) {
    return whole.fetch(ascending, items, mark, answers);
  }

  /** As {@link #fetch}, where a message that is there must not go unanswered. */
  public void fetchAll(long[] ascending, String items, String mark, Consumer<Fetched> answers) {
    int unanswered = fetch(ascending, items, mark, answers).length;
    if (unanswered > 0) {
      throw new Refused("it gave no answer for %s messages that it lists".formatted(unanswered));
    }
  }
}
