package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.Finder;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.changes.journal.JournalEntry;
import dev.protontool.mail.internal.changes.journal.UndoStep;
import dev.protontool.mail.internal.changes.journal.UndoStep.Kind;
import dev.protontool.mail.internal.imap.MailboxEditor;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.Rename;
import dev.protontool.mail.internal.store.Attempt;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Creates and renames folders and labels, and deletes labels. A folder is never deleted. */
record MailboxChanger(
    MailStore store,
    Finder finder,
    MailView view,
    MailWriter writer,
    JournalEntry entry,
    boolean undoable,
    ChangeReport report,
    Consumer<Rename> onRename) {

  void create(Step.Creating step) {
    String name = step.name();
    if (store.folders().exactly(name).isEmpty()) {
      change(List.of(), editor -> editor.create(name), now -> now.exactly(name).isPresent());
    }
    report.made(store.folders().existing(name));
    settle(own -> own.kind() == Kind.CREATE && own.folder().equals(name));
  }

  void rename(Step.Renaming step) {
    Mailbox old = store.folders().existing(step.name());
    String name = step.newName();
    Require.that(
        store.folders().exactly(name).isEmpty(), name + " already exists. Rename that one first.");
    change(
        undoable ? List.of(UndoStep.ofMailbox(Kind.RENAME, name, old.name())) : List.of(),
        editor -> editor.rename(old.wireName(), name),
        now -> now.exactly(name).isPresent());
    report.made(store.folders().existing(name));
    if (!Attempt.of(() -> onRename.accept(new Rename(old.name(), name, old.delimiter())))
        .wasAccepted()) {
      report.note("The folder's poll cursors and undo records could not be given its new name.");
    }
    settle(own -> own.kind() == Kind.RENAME);
  }

  /** Its messages are journalled as they lie in All Mail, where they stay whatever else happens. */
  void delete(Step.DeletingLabel step) {
    Mailbox label = store.folders().existing(step.name());
    Mailbox allMail = store.folders().required(Folder.Role.ALL);
    List<Copy> labelled = store.of(label).candidates();
    Map<Copy, String> identities = finder.identities(labelled);
    Set<Copy> unseen = view.hiddenAmong(labelled);
    List<UndoStep> undo =
        new ArrayList<>(List.of(UndoStep.ofMailbox(Kind.CREATE, label.name(), "")));
    for (Copy copy : labelled) {
      String identity = identities.get(copy);
      if (identity == null) {
        throw new ToolException(
            ErrorCode.FAILED,
            "The server could not give all the mail of %s, so its deletion could not be undone. Try again later."
                .formatted(label.name()));
      }
      undo.add(
          UndoStep.of(Kind.LABEL, allMail, copy, identity, label.name(), List.of())
              .inPart(entry.steps().size(), unseen.contains(copy)));
    }
    change(
        undo,
        editor -> editor.delete(label.wireName()),
        now -> now.exactly(label.name()).isEmpty());
    report.deleted(label.name());
  }

  /** An undo strikes from the journal what it has put back. */
  private void settle(Predicate<UndoStep> reversed) {
    if (!undoable) {
      entry.settle(entry.steps().stream().filter(reversed).toList(), List.of());
    }
  }

  private void change(
      List<UndoStep> undo, Consumer<MailboxEditor> command, Predicate<Folders> shows) {
    entry.put(undo);
    Attempt attempt = writer.edit(command);
    if (!shows.test(attempt.look(store::refreshFolders))) {
      entry.settle(undo, List.of());
      throw attempt.failure();
    }
  }
}
