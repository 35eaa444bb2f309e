package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Poll;
import dev.protontool.mail.PollResult;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Listing;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/**
 * One poll of one folder. The cursor moves only once the batch is in hand, and only for one poll.
 */
public final class Poller {
  /** A server's clock may run a little ahead of ours. */
  private static final long CLOCK_SLACK_SECONDS = 3600;

  private static final Duration BETWEEN_TRIES = Duration.ofMillis(500);

  private final MailView view;
  private final Rows rows;
  private final Contents contents;
  private final CallBudget call;
  private final PollCursors cursors;
  private final Poll poll;
  private final Mailbox mailbox;
  private final String key;

  public Poller(
      MailView view,
      Rows rows,
      Contents contents,
      CallBudget call,
      PollCursors cursors,
      Poll poll) {
    this.view = view;
    this.rows = rows;
    this.contents = contents;
    this.call = call;
    this.cursors = cursors;
    this.poll = poll;
    this.mailbox = view.folders().find(poll.folder());
    this.key = cursors.keyOf(poll, mailbox.name());
  }

  private record Proposed(PollResult result, PollCursor cursor) {}

  /**
   * Waits for mail if there is none, from the start that a first poll marks. An outage is an error
   * only if it lasts to the end.
   */
  public PollResult run(Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    Proposed first = once();
    Proposed last = first;
    RuntimeException outage = null;
    for (long left = patience.toNanos();
        left > 0 && isEmpty(last.result());
        left = deadline - System.nanoTime()) {
      call.step((patience.toNanos() - left) / 1_000_000, patience.toMillis(), "Waiting for mail");
      try {
        if (outage == null) {
          view.awaitMail(
              mailbox, last.cursor().uidvalidity(), last.cursor().uid(), Duration.ofNanos(left));
        } else {
          LockSupport.parkNanos(Math.min(left, BETWEEN_TRIES.toNanos()));
        }
        last = once();
        outage = null;
      } catch (Dropped | ToolException e) {
        if (e instanceof ToolException known && known.code() != ErrorCode.UNREACHABLE) {
          throw e;
        }
        outage = e;
      }
    }
    if (outage != null) {
      throw outage;
    }
    return isEmpty(last.result()) && first.result().note() != null ? first.result() : last.result();
  }

  private static boolean isEmpty(PollResult result) {
    return result.messages().isEmpty() && result.skipped().isEmpty() && !result.rebased();
  }

  private Proposed once() {
    Checkpoint commit = poll.commit() == null ? null : Checkpoint.read(poll.commit(), key);
    while (true) {
      PollCursor stored = cursors.get(key);
      // With the state lost, a checkpoint is a better start than the end of the folder.
      PollCursor from =
          commit == null
              ? stored
              : Objects.requireNonNullElse(stored, cursorAt(commit)).advancedTo(commit);
      Proposed next = from == null ? first() : next(from);
      call.requireWanted();
      if ((next.cursor().equals(stored) && isEmpty(next.result()))
          || cursors.replace(key, stored, next.cursor())) {
        return next;
      }
    }
  }

  private Proposed first() {
    long mark = new Backfill(view).mark();
    Listing all = view.of(mailbox).listings().get(0);
    long lastUid = all.lastUid().orElse(0);
    Checkpoint end =
        new Checkpoint(all.uidValidity(), lastUid, raised(Watermark.NONE, all.newestFirst()));
    return new Proposed(
        new PollResult(
            List.of(),
            end.write(key),
            false,
            false,
            "First poll of this folder: later polls give what arrives from now on.",
            List.of()),
        cursorAt(end).caughtUpAt(mark));
  }

  private Proposed next(PollCursor stored) {
    Backfill backfill = new Backfill(view);
    long mark = stored.allMailNext() == 0 ? 0 : backfill.mark();
    Listing ahead = view.after(mailbox, uidValidity -> stored.rebasedTo(uidValidity).uid());
    PollCursor cursor = stored.rebasedTo(ahead.uidValidity());
    List<Copy> entered = ahead.newestFirst().stream().filter(cursor::isNew).toList();
    List<Copy> fresh =
        entered.stream()
            .filter(backfill.among(entered, cursor).negate())
            .filter(copy -> !view.isDeleted(copy))
            .sorted(Comparator.comparingLong(Copy::uid))
            .toList();
    List<Copy> batch = batchOf(fresh, cursor);
    List<Row> listed =
        rows.listed(
            contents.describe(
                batch.stream().sorted(Comparator.comparingLong(Copy::arrival)).toList()));
    boolean more = batch.size() < fresh.size();
    long lastUid = more ? batch.get(batch.size() - 1).uid() : ahead.lastUid().orElse(cursor.uid());
    Checkpoint end = new Checkpoint(ahead.uidValidity(), lastUid, raised(cursor.latest(), batch));
    boolean rebased = stored.uidvalidity() != ahead.uidValidity();
    boolean advances = poll.advance() || batch.isEmpty();
    PollCursor moved = advances ? cursor.advancedTo(end) : cursor.offering(end);
    return new Proposed(
        new PollResult(
            listed,
            end.write(key),
            more,
            rebased,
            rebased
                ? "The server renumbered this folder, so the cursor was re-based on arrival time. Earlier UIDs no longer hold."
                : null,
            view.skipped(copy -> true)),
        advances && !more && !rebased ? moved.caughtUpAt(mark) : moved);
  }

  /** A batch that was offered and not committed comes back as it was, whatever came since. */
  private List<Copy> batchOf(List<Copy> fresh, PollCursor cursor) {
    List<Copy> offered = fresh.stream().filter(copy -> copy.uid() <= cursor.offered()).toList();
    return (poll.advance() || offered.isEmpty() ? fresh : offered)
        .stream().limit(poll.limit()).toList();
  }

  private Watermark raised(Watermark mark, List<Copy> copies) {
    return mark.raisedTo(copies, call.started().getEpochSecond() + CLOCK_SLACK_SECONDS);
  }

  private PollCursor cursorAt(Checkpoint place) {
    return new PollCursor(
        place.uidvalidity(),
        place.uid(),
        0,
        place.latest(),
        Watermark.NONE,
        call.started().getEpochSecond(),
        0);
  }
}
