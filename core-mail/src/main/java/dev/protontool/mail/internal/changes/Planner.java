package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Failure;
import dev.protontool.mail.Folder;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.Mark;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.ChangePlan.Item;
import dev.protontool.mail.internal.changes.ChangePlan.Kind;
import dev.protontool.mail.internal.changes.ChangePlan.Step;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Selection;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Turns a request about some messages into its plan. It changes nothing and holds no lock. */
public record Planner(MailView view, Dialect dialect, ChangeCheck check, Journal journal) {
  private static final Set<Role> TAKE_MAIL =
      Set.of(Role.INBOX, Role.ARCHIVE, Role.SPAM, Role.TRASH);

  public ChangePlan mark(MessageRefs refs, Mark mark) {
    return plan(Effect.TAG, "mark ", Kind.MARK, mark.toString(), refs, true);
  }

  public ChangePlan applyLabel(MessageRefs refs, String typed) {
    return plan(
        Effect.TAG,
        "apply ",
        Kind.LABEL,
        view.folders().findLabel(typed, dialect.labelKind()).name(),
        refs,
        true);
  }

  public ChangePlan removeLabel(MessageRefs refs, String typed) {
    return plan(
        Effect.REMOVE,
        "remove ",
        Kind.UNLABEL,
        view.folders().findLabel(typed, dialect.labelKind()).name(),
        refs,
        true);
  }

  /** Mail in Sent or Drafts passes for the owner's own, so nothing is filed there. */
  public ChangePlan move(MessageRefs refs, String typed) {
    Require.folderName("to_folder", typed);
    Mailbox target = view.folders().find(typed, Mailbox::isRealFolder);
    Require.that(
        target.kind() == Folder.Kind.FOLDER
            || (target.role() != null && TAKE_MAIL.contains(target.role())),
        "Mail cannot be moved into "
            + target.name()
            + ". Name INBOX, Archive, Spam, Trash or a folder; for a label use apply_label, and for a star, mark.");
    return plan(Effect.MOVE, "move to ", Kind.MOVE, target.name(), refs, true);
  }

  /** A draft that was sent or replaced is not {@code undoable}, as nothing of it is lost. */
  public ChangePlan trash(MessageRef draft, boolean undoable) {
    MessageRefs refs = new MessageRefs(draft.folder(), List.of(draft.uid()), draft.uidvalidity());
    return plan(
        Effect.REMOVE,
        "move to ",
        Kind.MOVE,
        view.folders().required(Role.TRASH).name(),
        refs,
        undoable);
  }

  private ChangePlan plan(
      Effect effect, String verb, Kind kind, String target, MessageRefs refs, boolean undoable) {
    Require.uidValidity(refs.uidvalidity());
    if (undoable) {
      journal.requireWritable();
    }
    Selection selection = view.select(refs);
    List<Copy> named = new ArrayList<>();
    List<Failure> leftOut = new ArrayList<>();
    for (long uid : selection.uids()) {
      try {
        named.add(selection.get(uid).copy());
      } catch (ToolException e) {
        leftOut.add(ChangeReport.failure(uid, e));
      }
    }
    ChangeCheck.Findings findings = check.of(kind, target, named);
    findings
        .settled()
        .failures()
        .forEach((copy, why) -> leftOut.add(ChangeReport.failure(copy.uid(), why)));
    named.removeIf(findings.settled().failures()::containsKey);
    if (named.isEmpty()) {
      throw ChangeReport.nothingDone(leftOut, null);
    }
    Step step =
        Step.on(
            named.get(0),
            kind,
            target,
            named.stream().map(copy -> new Item(copy.uid(), copy.size(), null)).toList());
    boolean discards = kind == Kind.MOVE && view.folders().existing(target).isDiscard();
    return new ChangePlan(
        effect,
        verb + target,
        List.of(step),
        leftOut,
        List.copyOf(findings.warnings()),
        discards ? findings.needed().size() : 0,
        undoable,
        null);
  }
}
