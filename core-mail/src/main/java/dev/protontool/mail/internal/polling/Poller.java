package dev.protontool.mail.internal.polling;

import dev.protontool.mail.Poll;
import dev.protontool.mail.PollResult;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Listing;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.safety.internal.files.StateFile;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** One poll of one folder. The cursor moves only once the batch is in hand. */
public final class Poller {
  record Stored(Map<String, PollCursor> cursors) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("polling", Stored.class, new Stored(Map.of()));

  /** A server's clock may run a little ahead of ours. */
  private static final long CLOCK_SLACK_SECONDS = 3600;

  private final Visit visit;
  private final StateFile state;
  private final Poll poll;
  private final Mailbox mailbox;
  private final String key;

  public Poller(Visit visit, StateFile state, String account, Poll poll) {
    this.visit = visit;
    this.state = state;
    this.poll = poll;
    this.mailbox = visit.call().folders().find(poll.folder());
    this.key =
        String.join("\n", account, poll.watcher() == null ? "" : poll.watcher(), mailbox.name());
  }

  public PollResult run() {
    Checkpoint commit = poll.commit() == null ? null : Checkpoint.read(poll.commit(), key);
    PollCursor stored = state.read(SECTION).cursors().get(key);
    if (commit != null) {
      // With the state lost, a checkpoint is a better start than the end of the folder.
      PollCursor known = stored != null ? stored : cursorAt(commit);
      return next(save(known, cursor -> cursor.advancedTo(commit)));
    }
    return stored == null ? first() : next(stored);
  }

  private PollResult first() {
    Listing all = visit.index().of(mailbox).listings().get(0);
    long lastUid = all.newestFirst().stream().mapToLong(Copy::uid).max().orElse(0);
    Checkpoint end =
        new Checkpoint(all.uidValidity(), lastUid, raised(Watermark.NONE, all.newestFirst()));
    save(cursorAt(end), cursor -> cursor);
    return new PollResult(
        List.of(),
        end.write(key),
        false,
        false,
        "First poll of this folder: later polls give what arrives from now on.",
        List.of());
  }

  private PollResult next(PollCursor stored) {
    Listing ahead =
        visit
            .index()
            .part(
                mailbox,
                open -> {
                  long after = stored.rebasedTo(open.uidValidity()).uid();
                  return Arrays.stream(open.uids()).filter(uid -> uid > after).toArray();
                });
    PollCursor cursor = stored.rebasedTo(ahead.uidValidity());
    List<Copy> fresh =
        ahead.newestFirst().stream()
            .filter(cursor::isNew)
            .sorted(Comparator.comparingLong(Copy::uid))
            .toList();
    List<Copy> batch = batchOf(fresh, cursor);
    List<Copy> oldestFirst =
        batch.stream().sorted(Comparator.comparingLong(Copy::arrival)).toList();
    List<Row> rows = visit.rows().listed(visit.contents().describe(oldestFirst));

    boolean more = batch.size() < fresh.size();
    long lastUid =
        (more ? batch : ahead.newestFirst())
            .stream().mapToLong(Copy::uid).max().orElse(cursor.uid());
    Checkpoint end = new Checkpoint(ahead.uidValidity(), lastUid, raised(cursor.latest(), batch));
    boolean settled = poll.advance() || batch.isEmpty();
    save(
        cursor,
        now -> {
          PollCursor rebased = now.rebasedTo(ahead.uidValidity());
          return settled ? rebased.advancedTo(end) : rebased.offering(end);
        });
    boolean rebased = stored.uidvalidity() != ahead.uidValidity();
    return new PollResult(
        rows,
        end.write(key),
        more,
        rebased,
        rebased
            ? "The server renumbered this folder, so the cursor was re-based on arrival time. Earlier UIDs no longer hold."
            : null,
        visit.skipped(copy -> true));
  }

  /** A batch that was offered and not committed comes back as it was, whatever came since. */
  private List<Copy> batchOf(List<Copy> fresh, PollCursor cursor) {
    List<Copy> offered = fresh.stream().filter(copy -> copy.uid() <= cursor.offered()).toList();
    return (poll.advance() || offered.isEmpty() ? fresh : offered)
        .stream().limit(poll.limit()).toList();
  }

  private Watermark raised(Watermark mark, List<Copy> copies) {
    return mark.raisedTo(copies, visit.call().started().getEpochSecond() + CLOCK_SLACK_SECONDS);
  }

  private static PollCursor cursorAt(Checkpoint place) {
    return new PollCursor(place.uidvalidity(), place.uid(), 0, place.latest(), Watermark.NONE);
  }

  /** Applies a change to the cursor as it is stored now, which another process may have moved. */
  private PollCursor save(PollCursor ifAbsent, UnaryOperator<PollCursor> change) {
    Stored saved =
        state.update(
            SECTION,
            stored -> {
              Map<String, PollCursor> cursors = new HashMap<>(stored.cursors());
              cursors.put(key, change.apply(cursors.getOrDefault(key, ifAbsent)));
              return new Stored(cursors);
            });
    return saved.cursors().getOrDefault(key, ifAbsent);
  }
}
