package dev.protontool.mail.internal.reading;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.store.cache.Copy;
import java.util.Objects;

/**
 * How far one watcher has got in one folder.
 *
 * @param uid everything up to it has been dealt with
 * @param offered the end of a batch that waits for its commit, if above {@code uid}
 * @param latest covers the mail that has been dealt with
 * @param old covers what had been dealt with when the folder was last renumbered
 * @param started the second of the first poll
 * @param allMailNext where All Mail ended when nothing was left to report; 0 for no {@link
 *     Backfill}
 */
record PollCursor(
    long uidvalidity,
    long uid,
    long offered,
    Watermark latest,
    Watermark old,
    long started,
    long allMailNext) {
  PollCursor caughtUpAt(long mark) {
    return new PollCursor(uidvalidity, uid, offered, latest, old, started, mark);
  }

  boolean isNew(Copy copy) {
    return copy.uid() > uid && !old.covers(copy);
  }

  /** Every UID is unknown again, and the folder may refill with old mail for hours. */
  PollCursor rebasedTo(long newValidity) {
    return newValidity == uidvalidity
        ? this
        : new PollCursor(newValidity, 0, 0, latest, latest, started, 0);
  }

  /** Never moves back. A checkpoint of an earlier numbering still tells what is old. */
  PollCursor advancedTo(Checkpoint checkpoint) {
    Watermark reached = latest.higher(checkpoint.latest());
    return checkpoint.uidvalidity() == uidvalidity
        ? new PollCursor(
            uidvalidity,
            Math.max(uid, checkpoint.uid()),
            offered,
            reached,
            old,
            started,
            allMailNext)
        : new PollCursor(
            uidvalidity,
            uid,
            offered,
            reached,
            old.higher(checkpoint.latest()),
            started,
            allMailNext);
  }

  PollCursor rewoundTo(MessageRef first) {
    return Objects.equals(first.uidvalidity(), uidvalidity)
        ? new PollCursor(
            uidvalidity, Math.min(uid, first.uid() - 1), offered, latest, old, started, allMailNext)
        : this;
  }

  PollCursor offering(Checkpoint checkpoint) {
    return checkpoint.uidvalidity() == uidvalidity
        ? new PollCursor(uidvalidity, uid, checkpoint.uid(), latest, old, started, allMailNext)
        : this;
  }
}
