package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.changes.ChangeCheck;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Failures;
import dev.protontool.mail.internal.changes.MessageChange;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * To mark, label, unlabel or move messages.
 *
 * @param files it decides their folder, which only one part of a plan can
 */
record FilingGoal(
    Effect effect,
    String action,
    MessageChange change,
    boolean files,
    Folders folders,
    ChangeCheck check)
    implements Goal {
  @Override
  public void add(Chosen chosen, Outline outline, boolean bulk) {
    Optional<Mailbox> target = change.destination().flatMap(folders::exactly);
    Optional<String> toCreate = change.destination().filter(name -> target.isEmpty());
    List<MailItem> messages = chosen.messages();
    boolean moves = change instanceof MessageChange.Moving;
    if (moves && chosen.byQuery()) {
      messages =
          outline.without(
              messages,
              message ->
                  isOwnersOwn(message.copy().mailbox())
                      && !target.equals(Optional.of(message.copy().mailbox()))
                      && !chosen.searched().contains(message.copy().mailbox()),
              "in Sent or Drafts, which the query does not name with in:");
    }
    if (files) {
      messages = outline.unfiled(messages);
    }
    if (moves && bulk && target.isPresent()) {
      messages =
          outline.without(
              messages,
              message -> message.copy().mailbox().equals(target.get()),
              "already in " + target.get().name());
      if (target.get().role() == Folder.Role.TRASH && !messages.isEmpty()) {
        outline.warnings.add(
            "Trash takes the labels off a message, and may be emptied after 30 days; undo puts them back until then.");
      }
    }
    int count = 0;
    for (List<Copy> group : byMailbox(messages, chosen.byQuery())) {
      List<Copy> copies = bulk || toCreate.isPresent() ? group : possible(group, outline);
      if (!copies.isEmpty()) {
        toCreate.map(Step.Creating::new).ifPresent(outline.steps::add);
        outline.steps.add(Step.OnMessages.of(change, copies));
        count += copies.size();
      }
    }
    outline.shares.add(new ChangePlan.Share(chosen.query(), action, count, chosen.doubts()));
  }

  /** Named messages keep their order, which is that of the result. */
  private static Collection<List<Copy>> byMailbox(List<MailItem> messages, boolean sorted) {
    Map<Mailbox, List<Copy>> groups =
        messages.stream()
            .map(MailItem::copy)
            .collect(Collectors.groupingBy(Copy::mailbox, LinkedHashMap::new, Collectors.toList()));
    if (sorted) {
      groups.values().forEach(copies -> copies.sort(Comparator.comparingLong(Copy::uid)));
    }
    return groups.values();
  }

  private List<Copy> possible(List<Copy> copies, Outline outline) {
    ChangeCheck.Findings findings = check.of(change, copies);
    Map<Copy, ToolException> failures = findings.settled().failures();
    failures.forEach((copy, why) -> outline.leftOut.add(Failures.of(copy.uid(), why)));
    outline.warnings.addAll(findings.warnings());
    return copies.stream().filter(copy -> !failures.containsKey(copy)).toList();
  }

  private static boolean isOwnersOwn(Mailbox mailbox) {
    return mailbox.kind() == Folder.Kind.SYSTEM && mailbox.isRealFolder() && !takesMail(mailbox);
  }

  /** Mail in Sent or Drafts passes for the owner's own, so nothing is filed there. */
  static boolean takesMail(Mailbox mailbox) {
    return mailbox.kind() == Folder.Kind.FOLDER
        || mailbox.isDiscard()
        || mailbox.role() == Folder.Role.INBOX
        || mailbox.role() == Folder.Role.ARCHIVE;
  }
}
