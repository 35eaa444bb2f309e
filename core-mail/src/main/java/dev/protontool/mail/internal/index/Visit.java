package dev.protontool.mail.internal.index;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.imap.Imap;
import java.util.List;
import java.util.function.Predicate;

/** One call's ways into the account, sharing what it has fetched and failed to fetch. */
public record Visit(
    Call call,
    Imap imap,
    Index index,
    Fetcher fetcher,
    Contents contents,
    Bodies bodies,
    Rows rows) {

  public static Visit begin(Call call, Imap imap, Cache cache) {
    Fetcher fetcher = new Fetcher(imap);
    Contents contents = new Contents(fetcher, cache, call);
    Index index = new Index(imap, cache, contents, call);
    return new Visit(
        call,
        imap,
        index,
        fetcher,
        contents,
        new Bodies(fetcher, cache, call),
        new Rows(index, fetcher, contents, call));
  }

  /** Names the unreadable copies that bear on the result. */
  public List<MessageRef> skipped(Predicate<Copy> relevant) {
    return fetcher.unreadable().stream().filter(relevant).map(copy -> copy.reportIn(call)).toList();
  }

  /** Whether an earlier candidate, among those that count, is the same message. */
  public boolean repeats(Described candidate, Timeline timeline, Predicate<Copy> counts) {
    if (!timeline.mayRepeat(candidate.copy())) {
      return false;
    }
    List<Copy> earlier =
        timeline.twins(candidate.copy()).stream()
            .takeWhile(twin -> !twin.equals(candidate.copy()))
            .filter(counts)
            .toList();
    return contents.describe(earlier).stream().anyMatch(candidate::isSameMessageAs);
  }
}
