package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.EnvelopeScan;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import java.util.ArrayList;
import java.util.List;

/** Reads the envelopes of a stretch of a timeline, as far as the call's time allows. */
public final class EnvelopeScanner {
  private static final int ENVELOPES_PER_STEP = 2048;

  private EnvelopeScanner() {}

  public static EnvelopeScan scan(
      Contents contents, CallBudget call, Timeline timeline, List<Copy> candidates) {
    boolean whole = candidates.size() == timeline.candidates().size();
    EnvelopeScan census = whole ? timeline.census() : null;
    if (census == null) {
      census = take(contents, call, timeline, candidates);
      if (whole
          && census.stoppedAt() == null
          && contents.unreadable().isEmpty()
          && candidates.stream().allMatch(copy -> copy.cachedEnvelope() != null)) {
        timeline.keepCensus(census);
      }
    }
    return census;
  }

  private static EnvelopeScan take(
      Contents contents, CallBudget call, Timeline timeline, List<Copy> candidates) {
    List<MailItem> messages = new ArrayList<>(candidates.size());
    StepSize pace = new StepSize(contents, call, ENVELOPES_PER_STEP, ENVELOPES_PER_STEP);
    for (int done = 0; done < candidates.size(); pace.stepDone()) {
      if (done > 0 && call.outOfTime()) {
        return new EnvelopeScan(messages, candidates.get(done - 1));
      }
      call.step(done, candidates.size(), "Reading envelopes");
      int end = Math.min(candidates.size(), done + pace.step());
      for (MailItem message : contents.describe(candidates.subList(done, end))) {
        if (!contents.repeats(message, timeline, copy -> true)) {
          messages.add(message);
        }
      }
      done = end;
    }
    return new EnvelopeScan(messages, null);
  }
}
