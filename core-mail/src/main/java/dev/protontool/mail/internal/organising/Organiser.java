package dev.protontool.mail.internal.organising;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.Mark;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.safety.internal.gate.Effect;

/** Turns a request about some messages into its action. */
public final class Organiser {
  private final Work work;
  private final Work.Undoable undoable;

  public Organiser(Work work, Work.Undoable undoable) {
    this.work = work;
    this.undoable = undoable;
  }

  public Planned<Changed> mark(Mark mark) {
    return work.plan(Effect.TAG, "mark " + mark, Marks.plan(work, work.messages(), mark), undoable);
  }

  public Planned<Changed> applyLabel(String typed) {
    Mailbox label = Labels.find(work.visit, typed);
    return work.plan(
        Effect.TAG,
        "apply " + label.name(),
        Labels.planApplying(work, work.messages(), label),
        undoable);
  }

  public Planned<Changed> removeLabel(String typed) {
    Mailbox label = Labels.find(work.visit, typed);
    return work.plan(
        Effect.REMOVE,
        "remove " + label.name(),
        Labels.planRemoving(work, work.messages(), label),
        undoable);
  }

  public Planned<Changed> move(String typed) {
    return move(Effect.MOVE, Moves.findTarget(work.visit, typed));
  }

  public Planned<Changed> trash() {
    return move(Effect.REMOVE, Moves.withRole(work.visit, Role.TRASH));
  }

  private Planned<Changed> move(Effect effect, Mailbox target) {
    return work.plan(
        effect, "move to " + target.name(), Moves.plan(work, work.messages(), target), undoable);
  }
}
