package dev.protontool.mail.internal.changes;

import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Messages that are still to be marked, labelled or moved. All calls share one journal entry. */
record FilingRemainder(ChangePlan plan, @Nullable JournalEntry entry) implements Remainder {
  @Override
  public Effect effect() {
    return plan.effect();
  }

  @Override
  public int size() {
    return plan.size();
  }

  @Override
  public Set<String> digests() {
    return Set.of(plan.digest());
  }

  @Override
  public Remainder advance(Permit permit, Means means, Tally tally) {
    Executor executor = means.executor();
    JournalEntry journalled =
        entry != null ? entry : executor.journal().begin(permit.id(), plan.action());
    ChangeReport report = executor.advance(plan, permit, journalled, true);
    report.addTo(tally);
    tally.undoId = journalled.steps().isEmpty() ? null : journalled.id();
    return new FilingRemainder(
        new ChangePlan(
            plan.effect(), plan.action(), report.left(), List.of(), List.of(), 0, true, null),
        journalled);
  }
}
