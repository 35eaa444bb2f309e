package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.Job;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The plans of one account. They are in memory alone; after a kill the journal has what was done.
 */
public final class HeldPlans {
  private static final Duration BEFORE_IT_BEGINS = Duration.ofMinutes(15);
  private static final Duration ONCE_BEGUN = Duration.ofDays(1);
  private static final int MOST_HELD = 10;

  /** A plan between its calls, with the job that a call must name to go on with it. */
  public record Held(String id, Job job, Run run, Instant since) {
    public String action() {
      return run.plan.action();
    }
  }

  private final Map<String, Held> plans = new LinkedHashMap<>(16, 0.75f, true);
  private final Set<String> inUse = ConcurrentHashMap.newKeySet();
  private final Clock clock;

  public HeldPlans(Clock clock) {
    this.clock = clock;
  }

  /** Gives it an ID, which nothing finds until it is {@link #add added}. */
  public Held prepare(Job job, ChangePlan plan) {
    String id = Fingerprints.of(UUID.randomUUID().toString(), 9);
    return new Held(id, job, Run.held(plan, id), clock.instant());
  }

  public synchronized void add(Held held) {
    plans.put(held.id(), held);
    if (plans.size() > MOST_HELD) {
      plans.remove(plans.keySet().iterator().next());
    }
  }

  public <T> T using(String planId, Function<Held, T> work) {
    Held held = find(planId.strip());
    if (!inUse.add(held.id())) {
      throw new ToolException(
          ErrorCode.FAILED, "Another call is at work on this plan. Wait for its result.");
    }
    try {
      return work.apply(held);
    } finally {
      inUse.remove(held.id());
    }
  }

  private synchronized Held find(String planId) {
    plans
        .values()
        .removeIf(
            held ->
                held.since()
                    .plus(held.run().underWay ? ONCE_BEGUN : BEFORE_IT_BEGINS)
                    .isBefore(clock.instant()));
    return Optional.ofNullable(plans.get(planId))
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_FOUND,
                    "That plan_id is unknown or has expired: a plan waits for 15 minutes, in the server that made it. Give the query again."));
  }
}
