package dev.protontool.mail.internal.index;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Each message of a stretch of a timeline once, with its envelope, newest first.
 *
 * @param stoppedAt the last copy looked at if time ran out, else null
 */
public record Census(List<Described> messages, @Nullable Copy stoppedAt) {
  private static final int ENVELOPES_PER_STEP = 2048;

  public static Census of(Visit visit, Timeline timeline, List<Copy> candidates) {
    List<Described> messages = new ArrayList<>(candidates.size());
    for (int done = 0; done < candidates.size(); done += ENVELOPES_PER_STEP) {
      if (done > 0 && visit.call().outOfTime()) {
        return new Census(messages, candidates.get(done - 1));
      }
      visit.call().step(done, candidates.size(), "Reading envelopes");
      int end = Math.min(candidates.size(), done + ENVELOPES_PER_STEP);
      for (Described message : visit.contents().describe(candidates.subList(done, end))) {
        if (!visit.repeats(message, timeline, copy -> true)) {
          messages.add(message);
        }
      }
    }
    return new Census(messages, null);
  }
}
