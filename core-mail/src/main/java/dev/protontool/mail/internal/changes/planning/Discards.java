package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.MailStore;

/** Counts what a plan puts in or under Trash or Spam, where the owner does not look. */
public record Discards(MailStore store) {
  public int in(ChangePlan plan) {
    return plan.steps().stream()
        .mapToInt(
            step ->
                step.match(this::filed, creating -> 0, this::carried, deleting -> 0, saving -> 0))
        .sum();
  }

  /** A copy counts too, since a label that is a folder can then be taken off the original. */
  private int filed(Step.OnMessages step) {
    return step.change()
        .destination()
        .filter(name -> !name.equals(step.folder()) && store.folders().isDiscarded(name))
        .map(name -> step.items().size())
        .orElse(0);
  }

  private int carried(Step.Renaming step) {
    Folders folders = store.folders();
    if (!folders.isDiscarded(step.newName()) || folders.isDiscarded(step.name())) {
      return 0;
    }
    Mailbox renamed = folders.existing(step.name());
    return Math.toIntExact(
        folders.all().stream()
            .filter(mailbox -> renamed.encloses(mailbox.name()))
            .mapToLong(mailbox -> store.status(mailbox).total())
            .sum());
  }
}
