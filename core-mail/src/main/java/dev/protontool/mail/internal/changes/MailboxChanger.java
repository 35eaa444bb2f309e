package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.ChangePlan.Kind;
import dev.protontool.mail.internal.changes.ChangePlan.Step;
import dev.protontool.mail.internal.imap.MailboxEditor;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.Rename;
import dev.protontool.mail.internal.store.Attempt;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Creates and renames folders and labels, and deletes labels. A folder is never deleted. */
record MailboxChanger(
    MailStore store,
    Finder finder,
    MailWriter writer,
    JournalEntry entry,
    ChangeReport report,
    Consumer<Rename> onRename) {
  void run(Step step, boolean undoable) {
    switch (step.kind()) {
      case CREATE -> create(step.folder());
      case RENAME -> rename(store.folders().existing(step.folder()), step.target(), undoable);
      default -> delete(store.folders().existing(step.folder()));
    }
    if (!undoable) {
      entry.settle(
          entry.steps().stream()
              .filter(
                  own ->
                      own.kind() == step.kind()
                          && (step.kind() == Kind.RENAME || own.folder().equals(step.folder())))
              .toList(),
          List.of());
    }
  }

  private void create(String name) {
    if (store.folders().exactly(name).isEmpty()) {
      change(List.of(), editor -> editor.create(name), now -> now.exactly(name).isPresent());
    }
    report.made(store.folders().existing(name));
  }

  private void rename(Mailbox old, String name, boolean undoable) {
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
  }

  /** Its messages are journalled as they lie in All Mail, where they stay whatever else happens. */
  private void delete(Mailbox label) {
    Mailbox allMail = store.folders().required(Folder.Role.ALL);
    List<Copy> labelled = store.of(label).candidates();
    Map<Copy, String> identities = finder.identities(labelled);
    List<UndoStep> undo =
        new ArrayList<>(List.of(UndoStep.ofMailbox(Kind.CREATE, label.name(), "")));
    for (Copy copy : labelled) {
      String identity = identities.get(copy);
      if (identity == null) {
        throw finder.contents().unavailable(copy);
      }
      undo.add(
          UndoStep.of(Kind.LABEL, allMail, copy, identity, label.name(), List.of())
              .inPart(entry.steps().size()));
    }
    change(
        undo,
        editor -> editor.delete(label.wireName()),
        now -> now.exactly(label.name()).isEmpty());
    report.deleted(label.name());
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
