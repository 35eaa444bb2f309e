package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.journal.JournalEntry;
import org.jspecify.annotations.Nullable;

/** A plan on its way, through one call or several. One call at a time works on it. */
public final class Run {
  final ChangePlan plan;

  /** Null unless the plan is held, so that another call can go on with it. */
  final @Nullable String id;

  final ChangeReport report;
  @Nullable JournalEntry entry;

  /** It has passed the gate, where it was counted and approved as a whole. */
  volatile boolean underWay;

  private Run(ChangePlan plan, @Nullable String id) {
    this.plan = plan;
    this.id = id;
    report = new ChangeReport(plan);
  }

  public static Run once(ChangePlan plan) {
    return new Run(plan, null);
  }

  static Run held(ChangePlan plan, String id) {
    return new Run(plan, id);
  }

  ChangePlan rest() {
    return underWay ? plan.remaining(report.left()) : plan;
  }

  /** Whether it may stop when time is up. An undo goes on by its entry in the journal. */
  boolean canPause() {
    return id != null || plan.undoes() != null;
  }
}
