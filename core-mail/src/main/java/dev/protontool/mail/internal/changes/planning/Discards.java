package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.MailStore;
import java.util.Optional;
import java.util.function.Predicate;

/** Counts what a plan puts in or under Trash or Spam, where the owner does not look. */
public record Discards(MailStore store, Predicate<MessageRefs> holdsOwnersDraft) {
  public int in(ChangePlan plan) {
    return plan.steps().stream()
        .mapToInt(
            step ->
                step.match(this::filed, creating -> 0, this::carried, deleting -> 0, saving -> 0))
        .sum();
  }

  /** Why a person must approve it however little it discards. */
  public Optional<String> whyAsk(ChangePlan plan) {
    return plan.steps().stream()
        .filter(Step.OnMessages.class::isInstance)
        .map(Step.OnMessages.class::cast)
        .filter(step -> filed(step) > 0)
        .map(step -> new MessageRefs(step.folder(), step.uids(), step.uidValidity()))
        .filter(holdsOwnersDraft)
        .findAny()
        .map(unused -> "It throws away a draft that you wrote.");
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
