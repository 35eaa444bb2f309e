package dev.protontool.mail.internal.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each message of a stretch of a timeline once, with its envelope. Calls may share it. */
public final class EnvelopeScan {
  private static final int ENVELOPES_PER_STEP = 2048;

  private final List<MailItem> messages;
  private final @Nullable Copy stoppedAt;
  private @Nullable Set<String> messageIds;

  private EnvelopeScan(List<MailItem> messages, @Nullable Copy stoppedAt) {
    this.messages = List.copyOf(messages);
    this.stoppedAt = stoppedAt;
  }

  public static EnvelopeScan of(
      Contents contents, CallBudget call, Timeline timeline, List<Copy> candidates) {
    boolean whole = candidates.size() == timeline.candidates().size();
    EnvelopeScan census = whole ? timeline.census : null;
    if (census == null) {
      census = take(contents, call, timeline, candidates);
      if (whole
          && census.stoppedAt == null
          && contents.unreadable().isEmpty()
          && candidates.stream().allMatch(copy -> copy.envelope != null)) {
        timeline.census = census;
      }
    }
    return census;
  }

  public EnvelopeScan without(Predicate<Copy> unwanted) {
    List<MailItem> rest =
        messages.stream().filter(message -> !unwanted.test(message.copy())).toList();
    return rest.size() == messages.size() ? this : new EnvelopeScan(rest, stoppedAt);
  }

  /** Newest first. */
  public List<MailItem> messages() {
    return messages;
  }

  /** The last copy looked at if time ran out, else null. */
  public @Nullable Copy stoppedAt() {
    return stoppedAt;
  }

  public synchronized Set<String> messageIds() {
    if (messageIds == null) {
      messageIds =
          messages.stream()
              .flatMap(message -> Stream.ofNullable(message.envelope().messageId()))
              .collect(Collectors.toSet());
    }
    return messageIds;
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
