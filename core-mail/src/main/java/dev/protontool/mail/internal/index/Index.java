package dev.protontool.mail.internal.index;

import dev.protontool.mail.FolderStatus;
import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.envelopes.EnvelopeReader;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Imap;
import dev.protontool.mail.internal.imap.OpenMailbox;
import dev.protontool.mail.internal.imap.OpenMailbox.Stamp;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.imap.Token;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Says what mailboxes hold now, for one call, fetching only the dates that are new to it. */
public final class Index {
  private static final int DATES_PER_COMMAND = 10_000;

  private final Imap imap;
  private final Cache cache;
  private final Contents contents;
  private final Call call;
  private final List<String> unopened = new ArrayList<>();
  private boolean envelopesWanted;

  public Index(Imap imap, Cache cache, Contents contents, Call call) {
    this.contents = contents;
    this.imap = imap;
    this.cache = cache;
    this.call = call;
  }

  /** Says that the call will read most envelopes, so they may as well come with the dates. */
  public void expectEnvelopes() {
    envelopesWanted = imap.dialect().sendsEnvelopesCheaply() && cache.keepsAnything();
  }

  /** Frees memory for work that needs this many bytes for a moment. */
  public void makeRoom(long bytes) {
    cache.makeRoom(bytes);
  }

  public Timeline of(Mailbox mailbox) {
    return cache.timeline(List.of(whole(mailbox)));
  }

  /** These mailboxes, all of which must open. */
  public Timeline of(List<Mailbox> mailboxes) {
    return cache.timeline(mailboxes.stream().sorted(Mailbox.HOME_FIRST).map(this::whole).toList());
  }

  /** Every folder and label. One that cannot be opened is left out, and is in {@link #unopened}. */
  public Timeline everywhere() {
    List<Listing> listings = new ArrayList<>();
    for (Mailbox mailbox :
        call.folders().everywhere().stream().sorted(Mailbox.HOME_FIRST).toList()) {
      try {
        listings.add(whole(mailbox));
      } catch (Refused e) {
        unopened.add(mailbox.name());
      }
    }
    return cache.timeline(listings);
  }

  public List<String> unopened() {
    return List.copyOf(unopened);
  }

  /** Opens the mailbox first, since a server counts an open one from its snapshot. */
  public FolderStatus status(Mailbox mailbox) {
    return imap.reading(
        mailbox,
        open -> {
          Token counts = open.status();
          call.reports(mailbox.name(), open.uidValidity());
          return new FolderStatus(
              mailbox.name(),
              counts.get("MESSAGES").number(),
              counts.get("UNSEEN").number(),
              counts.get("UIDNEXT").number(),
              open.uidValidity());
        });
  }

  /** The part of a mailbox that {@code choice} picks from its UIDs. */
  public Listing part(Mailbox mailbox, Function<OpenMailbox, long[]> choice) {
    return imap.reading(mailbox, open -> dated(open, shelf(mailbox, open), choice.apply(open)));
  }

  /** Those of the UIDs that exist now, if the numbering is still the expected one. */
  public List<Copy> present(Mailbox mailbox, List<Long> uids, @Nullable Long expected) {
    return imap.reading(
        mailbox,
        open -> {
          requireNumbering(mailbox, open.uidValidity(), expected);
          long[] asked = uids.stream().mapToLong(Long::longValue).sorted().toArray();
          Shelf shelf = shelf(mailbox, open);
          long[] answered = fetchDates(open, shelf, asked);
          return new Listing(shelf, answered).newestFirst();
        });
  }

  /**
   * Tests for flags, the one thing that every server searches correctly and cheaply. Each mailbox
   * is asked once, when it is first needed.
   *
   * @param keys IMAP search keys, or empty for any flags
   */
  public Predicate<Copy> flagTest(String keys) {
    if (keys.isEmpty()) {
      return copy -> true;
    }
    Map<Shelf, long[]> matching = new HashMap<>();
    Function<Shelf, long[]> ask = shelf -> search(shelf, keys);
    return copy -> Arrays.binarySearch(matching.computeIfAbsent(copy.shelf, ask), copy.uid()) >= 0;
  }

  private long[] search(Shelf shelf, String keys) {
    return imap.reading(
        shelf.mailbox,
        open -> {
          requireNumbering(shelf.mailbox, open.uidValidity(), shelf.uidValidity);
          return open.search(keys);
        });
  }

  public static void requireNumbering(Mailbox mailbox, long actual, @Nullable Long expected) {
    if (expected != null && expected != actual) {
      throw new ToolException(
          ErrorCode.STALE_UID,
          "The UIDs of %s have changed: its uidvalidity is now %s, not %s, so the same number may be another message. Search again, and use the new uid and uidvalidity."
              .formatted(mailbox.name(), actual, expected));
    }
  }

  private Listing whole(Mailbox mailbox) {
    return imap.reading(mailbox, open -> whole(open, shelf(mailbox, open)));
  }

  private Listing whole(OpenMailbox open, Shelf shelf) {
    Shelf.Latest known = shelf.latest;
    Optional<Stamp> stamp = open.stamp();
    if (known != null && stamp.isPresent() && stamp.equals(known.stamp())) {
      return known.listing();
    }
    long[] uids = open.uids();
    if (known != null && known.listing().holdsExactly(uids)) {
      shelf.latest = new Shelf.Latest(known.listing(), stamp);
      return known.listing();
    }
    forgetDeparted(shelf, uids);
    Listing fresh = dated(open, shelf, uids);
    shelf.latest = new Shelf.Latest(fresh, stamp.filter(unused -> fresh.holdsExactly(uids)));
    return fresh;
  }

  private void forgetDeparted(Shelf shelf, long[] uids) {
    // Another call may already know of UIDs that are newer than this snapshot.
    long newest = uids.length == 0 ? 0 : uids[uids.length - 1];
    shelf.copies.values().stream()
        .filter(copy -> copy.uid() <= newest && Arrays.binarySearch(uids, copy.uid()) < 0)
        .forEach(cache::remove);
  }

  private Shelf shelf(Mailbox mailbox, OpenMailbox open) {
    return cache.shelf(mailbox, open.uidValidity(), call);
  }

  private Listing dated(OpenMailbox open, Shelf shelf, long[] uids) {
    long[] missing = Arrays.stream(uids).filter(uid -> !shelf.copies.containsKey(uid)).toArray();
    for (int done = 0; done < missing.length; done += DATES_PER_COMMAND) {
      call.step(done, missing.length, "Listing " + shelf.mailbox.name());
      int end = Math.min(missing.length, done + DATES_PER_COMMAND);
      long[] next = Arrays.copyOfRange(missing, done, end);
      try {
        fetchDates(open, shelf, next);
      } catch (Refused | Dropped e) {
        // One bad envelope must not keep a mailbox from being listed.
        boolean mayBeAnEnvelope = envelopesWanted && e instanceof Refused;
        envelopesWanted = false;
        if (!mayBeAnEnvelope) {
          throw e;
        }
        fetchDates(open, shelf, next);
      }
    }
    return new Listing(shelf, uids);
  }

  /** Returns the UIDs that were answered, ascending. */
  private long[] fetchDates(OpenMailbox open, Shelf shelf, long[] uids) {
    LongStream.Builder answered = LongStream.builder();
    boolean withEnvelopes =
        envelopesWanted && shelf.mailbox.isRealFolder() && !call.halfOutOfTime();
    open.fetch(
        uids,
        "INTERNALDATE RFC822.SIZE" + (withEnvelopes ? " " + EnvelopeReader.ITEMS : ""),
        reply -> {
          if (reply.has("INTERNALDATE") && Arrays.binarySearch(uids, reply.uid()) >= 0) {
            Copy copy = cache.add(new Copy(shelf, reply.uid(), reply.arrival(), reply.size()));
            envelopesWanted = envelopesWanted && contents.offer(copy, reply);
            answered.add(reply.uid());
          }
        });
    return answered.build().sorted().distinct().toArray();
  }
}
