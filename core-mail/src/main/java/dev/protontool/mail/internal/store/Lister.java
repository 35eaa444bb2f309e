package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.OpenMailbox;
import dev.protontool.mail.internal.imap.OpenMailbox.Stamp;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Mailbox;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Lists an open mailbox for one call, fetching only the dates that the cache does not have. */
final class Lister {
  private static final int DATES_PER_COMMAND = 10_000;

  private final Cache cache;
  private final Contents contents;
  private final CallBudget call;
  private Predicate<Mailbox> reported;
  private boolean envelopesWanted;

  Lister(Cache cache, Contents contents, CallBudget call, Predicate<Mailbox> reported) {
    this.reported = reported;
    this.cache = cache;
    this.contents = contents;
    this.call = call;
  }

  /** A change lists in every chunk, and has progress of its own. */
  void reportNoMore() {
    reported = mailbox -> false;
  }

  /** From now on, envelopes come in the same pass as the dates. */
  void wantEnvelopes() {
    envelopesWanted = cache.keepsAnything();
  }

  Listing whole(OpenMailbox open, MailboxCache shelf) {
    MailboxCache.Latest known = shelf.latest;
    Optional<Stamp> stamp = open.stamp();
    if (known != null && stamp.isPresent() && stamp.equals(known.stamp())) {
      return known.listing();
    }
    long[] uids = open.uids();
    if (known != null && known.listing().holdsExactly(uids)) {
      shelf.latest = new MailboxCache.Latest(known.listing(), stamp);
      return known.listing();
    }
    forgetDeparted(shelf, uids);
    Listing fresh = part(open, shelf, uids);
    shelf.latest = new MailboxCache.Latest(fresh, stamp.filter(unused -> fresh.holdsExactly(uids)));
    return fresh;
  }

  /** Takes UIDs, ascending, that the server has just named. */
  Listing part(OpenMailbox open, MailboxCache shelf, long[] uids) {
    long[] missing =
        shelf.copies.isEmpty()
            ? uids
            : Arrays.stream(uids).filter(uid -> !shelf.copies.containsKey(uid)).toArray();
    for (int done = 0; done < missing.length; done += DATES_PER_COMMAND) {
      call.requireWanted();
      if (reported.test(shelf.mailbox)) {
        call.step(done, missing.length, "Listing " + shelf.mailbox.name());
      }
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

  /** Those of any UIDs, ascending, that the server answers for. */
  Listing present(OpenMailbox open, MailboxCache shelf, long[] uids) {
    return new Listing(shelf, fetchDates(open, shelf, uids).sorted().distinct().toArray());
  }

  private void forgetDeparted(MailboxCache shelf, long[] uids) {
    // Another call may already know of UIDs that are newer than this snapshot.
    long newest = uids.length == 0 ? 0 : uids[uids.length - 1];
    shelf.copies.values().stream()
        .filter(copy -> copy.uid() <= newest && Arrays.binarySearch(uids, copy.uid()) < 0)
        .forEach(cache::remove);
  }

  /** Returns the UIDs that were answered. */
  private LongStream fetchDates(OpenMailbox open, MailboxCache shelf, long[] uids) {
    LongStream.Builder answered = LongStream.builder();
    boolean withEnvelopes =
        envelopesWanted && shelf.mailbox.isRealFolder() && !call.halfOutOfTime();
    open.fetch(
        uids,
        "INTERNALDATE RFC822.SIZE" + (withEnvelopes ? " " + EnvelopeReader.ITEMS : ""),
        reply -> {
          long uid = reply.uid();
          if (reply.has("INTERNALDATE") && Arrays.binarySearch(uids, uid) >= 0) {
            Copy copy = cache.add(new Copy(shelf, uid, reply.arrival(), reply.size()));
            envelopesWanted = envelopesWanted && contents.offer(copy, reply);
            answered.add(uid);
          }
        });
    return answered.build();
  }
}
