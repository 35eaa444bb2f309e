package dev.protontool.mail.internal.later;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Failure;
import dev.protontool.mail.Job;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.changes.planning.Chosen;
import dev.protontool.mail.internal.changes.planning.Planner;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Plans an order's changes to mail, which are ordinary plans. */
public record Filing(Planner planner, Function<ChangePlan, Planned<Changed>> actions) {
  /**
   * What one turn came to. A message that is in neither list has gone, or can never be changed.
   *
   * @param left to be tried again
   * @param why empty unless some are left
   */
  record Filed(
      List<Tracker.Found> done, List<Tracker.Found> left, @Nullable String undoId, String why) {}

  Planned<Changed> of(Job job, MessageRefs refs) {
    return actions.apply(planner.of(job, refs));
  }

  Planned<Changed> of(List<Tracker.Found> messages, List<Job> jobs) {
    Chosen chosen = Chosen.these(messages.stream().map(Tracker.Found::message).toList());
    return actions.apply(
        planner.of(jobs.stream().map(job -> new Planner.Part(job, () -> chosen)).toList()));
  }

  /**
   * Changes as many messages of one folder as the limit has room for, as one plan with one undo.
   */
  Filed inTurn(
      Turn turn,
      List<Tracker.Found> all,
      List<Job> jobs,
      UnaryOperator<Planned<Changed>> asAction) {
    if (all.isEmpty()) {
      return new Filed(List.of(), List.of(), null, "");
    }
    List<Tracker.Found> some = all.subList(0, Math.min(all.size(), turn.room()));
    Changed changed;
    try {
      changed = turn.run(() -> asAction.apply(OrderAction.counting(some.size(), of(some, jobs))));
    } catch (ToolException e) {
      if (e.code() != ErrorCode.NOT_FOUND) {
        throw e;
      }
      // They were moved just now, as the next look will show.
      return new Filed(List.of(), all, null, e.getMessage());
    }
    Map<Long, Failure> failures = new HashMap<>();
    changed.failed().forEach(failure -> failures.putIfAbsent(failure.uid(), failure));
    List<Tracker.Found> done = new ArrayList<>();
    List<Tracker.Found> left = new ArrayList<>(all.subList(some.size(), all.size()));
    String why = left.isEmpty() ? "" : "The rest waits for room in PROTON_RATE_WRITE_PER_HOUR.";
    for (Tracker.Found message : some) {
      Failure failure = failures.get(message.copy().uid());
      if (failure == null) {
        done.add(message);
      } else if (failure.error() != ErrorCode.UNSUPPORTED) {
        left.add(message);
        why = failure.message();
      }
    }

    return new Filed(done, left, changed.undoId(), why);
  }
}
