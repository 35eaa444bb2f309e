package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Plan;
import dev.protontool.mail.PlanResult;
import dev.protontool.mail.Preview;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.gate.Resumable;
import dev.protontool.safety.shared.outgoing.Discarding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One call's work on a held plan, as the gate sees it. */
final class PlanRun implements Planned<PlanResult>, Discarding, Resumable {
  private final HeldPlan held;
  private final Remainder remainder;
  private final boolean underWay;
  private final Remainder.Means means;

  PlanRun(HeldPlan held, Remainder.Means means) {
    this.held = held;
    this.remainder = held.remainder;
    this.underWay = held.begun;
    this.means = means;
  }

  @Override
  public boolean isUnderWay() {
    return underWay;
  }

  @Override
  public Effect effect() {
    return remainder.effect();
  }

  @Override
  public int size() {
    return remainder.size();
  }

  @Override
  public int discarded() {
    return underWay ? 0 : held.discarded;
  }

  @Override
  public Set<String> digests() {
    return remainder.digests();
  }

  @Override
  public Map<String, Object> facts() {
    return Map.of(
        "action",
        held.summary.action(),
        "plan_id",
        held.summary.planId(),
        "total",
        held.summary.total());
  }

  @Override
  public Map<String, Object> factsOf(PlanResult result) {
    Map<String, Object> facts =
        new HashMap<>(
            Map.of("done", result.done(), "failed", result.failed(), "left", result.left()));
    Optional.ofNullable(result.undoId()).ifPresent(id -> facts.put("undo_id", id));
    return facts;
  }

  @Override
  public PlanResult run(Permit permit) {
    Tally tally = held.tally;
    tally.trouble = null;
    held.remainder = remainder.advance(permit, means, tally);
    int left = held.remainder.size();
    ToolException trouble = tally.trouble;
    if (trouble != null && left == remainder.size()) {
      throw trouble;
    }
    held.begun = true;
    if (tally.done == 0 && left == 0) {
      throw ChangeReport.nothingDone(tally.failures, tally.undoId);
    }
    return tally.result(held.summary.planId(), left);
  }

  @Override
  public Preview shown() {
    Plan plan = held.summary;
    return new Preview(
        plan.action(),
        plan.sample(),
        Math.max(0, size() - plan.sample().size()),
        List.of(),
        null,
        List.of(),
        List.of(),
        plan.warnings(),
        List.of());
  }

  @Override
  public Proposal proposal() {
    Plan plan = held.summary;
    Proposal shown =
        Proposal.of("Do this with %s of your messages?".formatted(plan.total()))
            .who("Change", plan.action())
            .fact("Arrived", plan.oldest() + " to " + plan.newest());
    for (String warning : plan.warnings()) {
      shown = shown.doubt(warning);
    }
    for (var sender : plan.topSenders()) {
      shown = shown.fact(sender.count() + " from", sender.address());
    }
    for (var row : plan.sample()) {
      shown = shown.fact("Such as", row.subject());
    }
    return shown;
  }
}
