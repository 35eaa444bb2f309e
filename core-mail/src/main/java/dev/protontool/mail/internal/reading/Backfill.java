package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Tells the old mail that Bridge's first sync still brings from mail that is new or was moved in. A
 * sync goes from the newest message to the oldest, and what it brings is new to All Mail too.
 */
record Backfill(MailView view) {
  /** So many messages, each older than the one before, are no chance. */
  private static final int PROOF_OF_A_SYNC = 3;

  /** Where All Mail ends, or 0 with none. Take it before the folder is listed. */
  long mark() {
    return view.folders().withRole(Folder.Role.ALL).map(view::uidNext).orElse(0L);
  }

  Predicate<Copy> among(List<Copy> fresh, PollCursor cursor) {
    // Nothing later than what was reported is suspect, so most polls list no more than their own.
    long reported = cursor.latest().arrival();
    long ceiling = reported < 0 ? cursor.started() : Math.min(reported, cursor.started());
    Mailbox allMail = view.folders().withRole(Folder.Role.ALL).orElse(null);
    if (allMail == null
        || cursor.allMailNext() == 0
        || fresh.stream().allMatch(copy -> copy.arrival() > ceiling)) {
      return copy -> false;
    }
    Timeline all = view.of(allMail);
    List<Long> first =
        all.candidates().stream()
            .sorted(Comparator.comparingLong(Copy::uid))
            .limit(PROOF_OF_A_SYNC)
            .map(Copy::arrival)
            .toList();
    if (first.size() < PROOF_OF_A_SYNC
        || first.get(0) <= first.get(2)
        || !first.equals(first.stream().sorted(Comparator.reverseOrder()).toList())) {
      return copy -> false;
    }
    long reached =
        all.candidates().stream()
            .filter(copy -> copy.uid() < cursor.allMailNext())
            .mapToLong(Copy::arrival)
            .min()
            .orElse(first.get(0));
    return copy ->
        copy.arrival() <= Math.min(ceiling, reached)
            && all.twins(copy).stream().anyMatch(twin -> twin.uid() >= cursor.allMailNext());
  }
}
