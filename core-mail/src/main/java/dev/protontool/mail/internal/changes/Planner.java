package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Failure;
import dev.protontool.mail.Folder;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mark;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.ChangePlan.Item;
import dev.protontool.mail.internal.changes.ChangePlan.Kind;
import dev.protontool.mail.internal.changes.ChangePlan.Step;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Selection;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Turns a request about some messages into its plan. It changes nothing and holds no lock. */
public record Planner(MailView view, Dialect dialect, ChangeCheck check, Journal journal) {
  private static final Set<Role> TAKE_MAIL =
      Set.of(Role.INBOX, Role.ARCHIVE, Role.SPAM, Role.TRASH);

  /** What a change does to each message. */
  record Goal(Effect effect, String verb, Kind kind, String target) {
    String action() {
      return verb + " " + target;
    }
  }

  public ChangePlan of(Job job, MessageRefs refs) {
    return plan(goalOf(job), refs, true);
  }

  Goal goalOf(Job job) {
    String typed = job.target();
    return switch (job.kind()) {
      case MARK -> new Goal(Effect.TAG, "mark", Kind.MARK, Mark.named(typed).toString());
      case APPLY_LABEL -> new Goal(Effect.TAG, "apply", Kind.LABEL, label(typed));
      case REMOVE_LABEL -> new Goal(Effect.REMOVE, "remove", Kind.UNLABEL, label(typed));
      default ->
          meansLeavingTheInbox(typed)
              ? new Goal(
                  Effect.MOVE,
                  "archive from",
                  Kind.UNLABEL,
                  view.folders().required(Role.INBOX).name())
              : new Goal(Effect.MOVE, "move to", Kind.MOVE, destination(typed));
    };
  }

  static boolean takesMail(Mailbox mailbox) {
    return mailbox.kind() == Folder.Kind.FOLDER
        || (mailbox.role() != null && TAKE_MAIL.contains(mailbox.role()));
  }

  /** Gmail has no Archive: what is only in All Mail is archived. */
  private boolean meansLeavingTheInbox(String typed) {
    Folders folders = view.folders();
    return dialect.archivesInAllMail()
        && folders.withRole(Role.ALL).isPresent()
        && (Folding.of(typed).equals(Role.ARCHIVE.toString())
            ? folders.withRole(Role.ARCHIVE).isEmpty()
            : folders.find(typed, Mailbox::isRealFolder).role() == Role.ALL);
  }

  private String label(String typed) {
    return view.folders().findLabel(typed, dialect.labelKind()).name();
  }

  /** Mail in Sent or Drafts passes for the owner's own, so nothing is filed there. */
  private String destination(String typed) {
    Require.folderName("to_folder", typed);
    Mailbox target = view.folders().find(typed, Mailbox::isRealFolder);
    Require.that(
        takesMail(target),
        "Mail cannot be moved into "
            + target.name()
            + ". Name INBOX, Archive, Spam, Trash or a folder; for a label use apply_label, and for a star, mark.");
    return target.name();
  }

  /** A draft that was sent or replaced is not {@code undoable}, as nothing of it is lost. */
  public ChangePlan trash(MessageRef draft, boolean undoable) {
    MessageRefs refs = new MessageRefs(draft.folder(), List.of(draft.uid()), draft.uidvalidity());
    return plan(
        new Goal(Effect.REMOVE, "move to", Kind.MOVE, view.folders().required(Role.TRASH).name()),
        refs,
        undoable);
  }

  private ChangePlan plan(Goal goal, MessageRefs refs, boolean undoable) {
    Kind kind = goal.kind();
    String target = goal.target();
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
        goal.effect(),
        goal.action(),
        List.of(step),
        leftOut,
        List.copyOf(findings.warnings()),
        discards ? findings.needed().size() : 0,
        undoable,
        null);
  }
}
