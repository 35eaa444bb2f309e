package dev.protontool.mail.internal.changes;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The plans of one account. They are in memory alone; after a kill the journal has what was done.
 */
public final class HeldPlans {
  private static final Duration BEFORE_IT_BEGINS = Duration.ofMinutes(15);
  private static final Duration ONCE_BEGUN = Duration.ofDays(1);
  private static final int MOST_HELD = 10;

  private record Held(HeldPlan plan, Instant since) {}

  private final Map<String, Held> plans = new LinkedHashMap<>(16, 0.75f, true);
  private final Clock clock;

  public HeldPlans(Clock clock) {
    this.clock = clock;
  }

  public synchronized void add(HeldPlan plan) {
    plans.put(plan.summary.planId(), new Held(plan, clock.instant()));
    if (plans.size() > MOST_HELD) {
      plans.remove(plans.keySet().iterator().next());
    }
  }

  public <T> T using(String planId, Function<HeldPlan, T> work) {
    HeldPlan plan = find(planId.strip());
    if (!plan.inUse.compareAndSet(false, true)) {
      throw new ToolException(
          ErrorCode.FAILED, "Another call is at work on this plan. Wait for its result.");
    }
    try {
      return work.apply(plan);
    } finally {
      plan.inUse.set(false);
    }
  }

  private synchronized HeldPlan find(String planId) {
    plans
        .values()
        .removeIf(
            held ->
                held.since()
                    .plus(held.plan().begun ? ONCE_BEGUN : BEFORE_IT_BEGINS)
                    .isBefore(clock.instant()));
    return Optional.ofNullable(plans.get(planId))
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_FOUND,
                    "That plan_id is unknown or has expired: a plan waits for 15 minutes, in the server that made it. Give the query again."))
        .plan();
  }
}
