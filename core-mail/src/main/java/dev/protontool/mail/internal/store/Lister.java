package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.OpenMailbox;
import dev.protontool.mail.internal.imap.OpenMailbox.Stamp;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Cache;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Listing;
import dev.protontool.mail.internal.store.cache.MailboxCache;
import dev.protontool.mail.internal.store.connection.Connections;
import dev.protontool.mail.internal.store.disk.DiskCache;
import dev.protontool.mail.internal.store.envelope.EnvelopeReader;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Lists an open mailbox for one call, fetching only the dates that the cache does not have. */
final class Lister {
  private static final String DATE = "INTERNALDATE";
  private static final String DATES = DATE + " RFC822.SIZE";
  private static final int SAMPLED = 16;

  /** Short enough to give way soon. */
  private static final int UIDS_PER_COMMAND = 2500;

  /** Time enough for other work to open a connection of its own. */
  private static final int LONG_LISTING = 3 * UIDS_PER_COMMAND;

  private final Connections imap;
  private final DiskCache disk;
  private final Cache cache;
  private final Contents contents;
  private final CallBudget call;
  private Predicate<Mailbox> reported;
  private boolean envelopesWanted;
  private Runnable meanwhile = () -> {};

  Lister(
      Connections imap,
      DiskCache disk,
      Cache cache,
      Contents contents,
      CallBudget call,
      Predicate<Mailbox> reported) {
    this.imap = imap;
    this.disk = disk;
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

  void whenLong(Runnable start) {
    meanwhile = start;
  }

  Listing whole(OpenMailbox open, MailboxCache shelf) {
    MailboxCache.Latest known = shelf.latest();
    Optional<Stamp> stamp = open.stamp();
    if (known != null && stamp.isPresent() && stamp.equals(known.stamp())) {
      return known.listing();
    }
    long[] uids = open.uids();
    if (known != null && known.listing().holdsExactly(uids)) {
      shelf.noteListed(known.listing(), open.stamp());
      return known.listing();
    }
    if (known == null && cache.keepsAnything()) {
      restore(open, shelf, uids);
    }
    forgetDeparted(shelf, uids);
    Listing fresh = part(open, shelf, uids);
    shelf.noteListed(fresh, open.stamp().filter(unused -> fresh.holdsExactly(uids)));
    return fresh;
  }

  /** Takes UIDs, ascending, that the server has just named. */
  Listing part(OpenMailbox open, MailboxCache shelf, long[] uids) {
    long[] missing =
        shelf.size() == 0 ? uids : Arrays.stream(uids).filter(uid -> !shelf.knows(uid)).toArray();
    if (missing.length > LONG_LISTING && !envelopesWanted) {
      meanwhile.run();
    }
    // The newest go first, as a slow server may leave no time for the envelopes of the rest.
    for (int done = 0; done < missing.length; done += UIDS_PER_COMMAND) {
      call.requireWanted();
      if (reported.test(shelf.mailbox())) {
        call.step(done, missing.length, "Listing " + shelf.mailbox().name());
      }
      int count = Math.min(UIDS_PER_COMMAND, missing.length - done);
      int from = imap.dialect().numbersOldMailBackwards() ? done : missing.length - done - count;
      fetchDatesAtLeast(open, shelf, Arrays.copyOfRange(missing, from, from + count));
    }
    Listing listing = new Listing(shelf, uids);
    if (!listing.holdsExactly(uids)) {
      contents.shrunk().add(shelf.mailbox());
    }
    return listing;
  }

  /** Those of any UIDs, ascending, that the server answers for. */
  Listing present(OpenMailbox open, MailboxCache shelf, long[] uids) {
    return new Listing(shelf, fetchDates(open, shelf, uids).sorted().toArray());
  }

  private void restore(OpenMailbox open, MailboxCache shelf, long[] uids) {
    List<Copy> stored =
        disk.load(shelf).stream()
            .filter(copy -> Arrays.binarySearch(uids, copy.uid()) >= 0)
            .toList();
    if (stored.isEmpty() || agreesWithServer(open, stored)) {
      stored.forEach(copy -> cache.restore(copy, call));
    } else {
      disk.distrust();
    }
  }

  /** A server that was restored or replaced may give other mail the same UIDVALIDITY and UIDs. */
  private static boolean agreesWithServer(OpenMailbox open, List<Copy> stored) {
    Map<Long, Copy> sample = new TreeMap<>();
    for (int i = 0; i <= SAMPLED; i++) {
      Copy copy = stored.get((int) ((stored.size() - 1L) * i / SAMPLED));
      sample.put(copy.uid(), copy);
    }
    open.fetch(
        sample.keySet().stream().mapToLong(Long::longValue).toArray(),
        DATES,
        DATE,
        reply ->
            sample.computeIfPresent(
                reply.uid(),
                (uid, copy) ->
                    copy.arrival() == reply.arrival() && copy.size() == reply.size()
                        ? null
                        : copy));
    return sample.isEmpty();
  }

  private void forgetDeparted(MailboxCache shelf, long[] uids) {
    // Another call may already know of UIDs that are newer than this snapshot.
    long newest = uids.length == 0 ? 0 : uids[uids.length - 1];
    shelf.copies().stream()
        .filter(copy -> copy.uid() <= newest && Arrays.binarySearch(uids, copy.uid()) < 0)
        .forEach(cache::remove);
  }

  /** One bad envelope must not keep a mailbox from being listed. */
  private void fetchDatesAtLeast(OpenMailbox open, MailboxCache shelf, long[] uids) {
    try {
      fetchDates(open, shelf, uids);
    } catch (Refused | Dropped e) {
      boolean mayBeAnEnvelope = envelopesWanted && e instanceof Refused;
      envelopesWanted = false;
      if (!mayBeAnEnvelope) {
        throw e;
      }
      fetchDates(open, shelf, uids);
    }
  }

  /** Returns the UIDs that were answered. */
  private LongStream fetchDates(OpenMailbox open, MailboxCache shelf, long[] uids) {
    LongStream.Builder answered = LongStream.builder();
    boolean withEnvelopes =
        envelopesWanted && shelf.mailbox().isRealFolder() && !call.halfOutOfTime();
    open.fetchAll(
        uids,
        DATES + (withEnvelopes ? " " + EnvelopeReader.ITEMS : ""),
        DATE,
        reply -> {
          Copy copy = cache.add(new Copy(shelf, reply.uid(), reply.arrival(), reply.size()));
          if (envelopesWanted && !contents.offer(copy, reply)) {
            envelopesWanted = false;
          }
          answered.add(copy.uid());
        });
    return answered.build();
  }
}
