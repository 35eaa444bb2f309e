package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mark;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.ChangeCheck;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.MessageChange;
import dev.protontool.mail.internal.changes.journal.Journal;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.saved.SavedFiles;
import dev.protontool.safety.shared.text.Folding;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Turns jobs and their messages into one plan. It changes nothing and holds no lock. */
public final class Planner {
  public static final int MOST_MESSAGES = 100_000;

  /** A job and its messages, which are asked for only once every job has proved sound. */
  public record Part(Job job, Supplier<Chosen> selection) {}

  private final MailView view;
  private final Dialect dialect;
  private final ChangeCheck check;
  private final MailboxPlanner mailboxes;
  private final Journal journal;
  private final SavedFiles disk;
  private final AttachmentFiles files;

  public Planner(
      MailView view,
      Dialect dialect,
      ChangeCheck check,
      MailboxPlanner mailboxes,
      Journal journal,
      SavedFiles disk,
      AttachmentFiles files) {
    this.view = view;
    this.dialect = dialect;
    this.check = check;
    this.mailboxes = mailboxes;
    this.journal = journal;
    this.disk = disk;
    this.files = files;
  }

  public Part named(Job job, MessageRefs refs) {
    return new Part(
        job,
        () -> {
          // Saving only reads, so the numbering that was last reported will do.
          if (job.kind() != Job.Kind.SAVE_ATTACHMENT) {
            Require.uidValidity(refs.uidvalidity());
          }
          return Chosen.named(view.select(refs));
        });
  }

  public ChangePlan of(Job job, MessageRefs refs) {
    return of(List.of(named(job, refs)));
  }

  /**
   * A plan to run at once. Several jobs may be for the same message, but it goes to the folder of
   * the first that moves it.
   */
  public ChangePlan of(List<Part> parts) {
    return plan(parts, false);
  }

  /** The same for any number of messages, to be shown first and then run by its ID. */
  public ChangePlan inBulk(List<Part> parts) {
    ChangePlan plan = plan(parts, true);
    if (plan.size() > MOST_MESSAGES) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "That is more than %s messages. Make several plans.".formatted(MOST_MESSAGES));
    }
    return plan;
  }

  /** A draft that was sent is not {@code undoable}, as nothing of it is lost. */
  public ChangePlan trash(MessageRef draft, boolean undoable) {
    Require.uidValidity(draft.uidvalidity());
    if (undoable) {
      journal.requireWritable();
    }
    Outline outline = new Outline();
    moving(Effect.REMOVE, view.folders().required(Role.TRASH).name())
        .add(Chosen.these(List.of(view.one(draft))), outline, false);
    ChangePlan plan = outline.finish(Effect.REMOVE, false);
    return undoable ? plan : plan.withoutUndo();
  }

  /** Whether {@code meant} asks for what {@code planned} does, as far as it says. */
  public boolean agrees(Job meant, Job planned) {
    return meant.kind() == planned.kind()
        && (planned.persist() || !meant.persist())
        && (meant.target().isEmpty()
            || meant.target().equals(planned.target())
            || (!planned.target().isEmpty()
                && goalOf(meant).action().equals(goalOf(planned).action())));
  }

  private ChangePlan plan(List<Part> parts, boolean bulk) {
    Map<String, String> newFolders = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    List<Goal> goals = parts.stream().map(part -> goalOf(part.job(), newFolders)).toList();
    Effect effect = Collections.max(goals.stream().map(Goal::effect).toList());
    if (effect != Effect.SAVE_FILE) {
      journal.requireWritable();
    }
    Outline outline = new Outline();
    for (int at = 0; at < parts.size(); at++) {
      Chosen chosen = parts.get(at).selection().get();
      outline.leftOut.addAll(chosen.missing());
      goals.get(at).add(chosen, outline, bulk);
      if (parts.size() > 1 && bulk && outline.shares.get(at).messages() == 0) {
        outline.warnings.add("Entry %s has no message to move.".formatted(at + 1));
      }
    }
    return outline.finish(effect, bulk);
  }

  private Goal goalOf(Job job) {
    return goalOf(job, new HashMap<>());
  }

  private Goal goalOf(Job job, Map<String, String> newFolders) {
    String typed = job.target();
    return switch (job.kind()) {
      case MARK -> {
        Mark mark = Mark.named(typed);
        yield filing(Effect.TAG, "mark " + mark, new MessageChange.Marking(mark), false);
      }
      case APPLY_LABEL -> {
        String label = label(typed);
        yield filing(Effect.TAG, "apply " + label, new MessageChange.Labelling(label), false);
      }
      case REMOVE_LABEL -> {
        String label = label(typed);
        yield filing(Effect.REMOVE, "remove " + label, new MessageChange.Unlabelling(label), false);
      }
      case MOVE_TO_FOLDER -> movingTo(typed, job.create(), newFolders);
      case SAVE_ATTACHMENT -> {
        disk.plan(typed, List.of());
        yield new SavingGoal(job, view, files);
      }
    };
  }

  private Goal movingTo(String typed, boolean create, Map<String, String> newFolders) {
    try {
      return folderFor(typed)
          .map(target -> moving(Effect.MOVE, target.name()))
          .orElseGet(this::leavingTheInbox);
    } catch (ToolException e) {
      if (!create || e.code() != ErrorCode.NOT_FOUND) {
        throw e;
      }
      return moving(
          Effect.CREATE, newFolders.computeIfAbsent(mailboxes.newFolder(typed), name -> name));
    }
  }

  /**
   * Where a move goes. Empty on Gmail, which has no Archive, for one that only leaves the inbox.
   */
  public Optional<Mailbox> folderFor(String typed) {
    Require.folderName("to_folder", typed);
    Folders folders = view.folders();
    boolean inAllMail = dialect.archivesInAllMail() && folders.withRole(Role.ALL).isPresent();
    if (inAllMail
        && Folding.of(typed).equals(Role.ARCHIVE.toString())
        && folders.withRole(Role.ARCHIVE).isEmpty()) {
      return Optional.empty();
    }
    Mailbox target = folders.find(typed, Mailbox::isRealFolder);
    if (inAllMail && target.role() == Role.ALL) {
      return Optional.empty();
    }
    Require.that(
        FilingGoal.takesMail(target),
        "Mail cannot be moved into "
            + target.name()
            + ". Name INBOX, Archive, Spam, Trash or a folder; for a label use apply_label, and for a star, mark.");
    return Optional.of(target);
  }

  private Goal leavingTheInbox() {
    String inbox = view.folders().required(Role.INBOX).name();
    return filing(Effect.MOVE, "archive from " + inbox, new MessageChange.Unlabelling(inbox), true);
  }

  private Goal moving(Effect effect, String folder) {
    return filing(effect, "move to " + folder, new MessageChange.Moving(folder), true);
  }

  private Goal filing(Effect effect, String action, MessageChange change, boolean decidesFolder) {
    return new FilingGoal(effect, action, change, decidesFolder, view.folders(), check);
  }

  private String label(String typed) {
    return view.folders().findLabel(typed, dialect.labelKind()).name();
  }
}
