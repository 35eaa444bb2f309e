package dev.protontool.mail.internal.organising;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.FolderChange;
import dev.protontool.mail.Preview;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.Attempt;
import dev.protontool.mail.internal.changes.Plan;
import dev.protontool.mail.internal.dialect.Roles;
import dev.protontool.mail.internal.folders.Folders;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.MailboxEditor;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.gate.Permit;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Creates and renames folders and labels, and deletes labels. A folder is never deleted. */
public final class FolderEdits {
  private final Visit visit;
  private final Folders folders;

  public FolderEdits(Visit visit) {
    this.visit = visit;
    this.folders = visit.call().folders();
  }

  public Plan<FolderChange> create(String typed, @Nullable Kind given) {
    Kind kind =
        given != null ? given : typed.strip().matches("(?is)Labels/.*") ? Kind.LABEL : Kind.FOLDER;
    Require.that(kind != Kind.SYSTEM, "kind must be folder or label.");
    String name = unused(visit.imap().dialect().fullName(kind, path("name", typed), folders), null);
    return plan(
        Effect.CREATE,
        1,
        "create " + name,
        List.of(name),
        List.of(),
        permit -> made(permit, name, editor -> editor.create(name)));
  }

  /** A new name with no slash stays under the same parent; a leading slash means the top. */
  public Plan<FolderChange> rename(String typed, String newName) {
    Require.folderName("name", typed);
    Mailbox old = folders.find(typed);
    String below = old.name() + old.delimiter();
    if (old.kind() == Kind.SYSTEM
        || folders.everywhere().stream()
            .anyMatch(other -> other.kind() == Kind.SYSTEM && other.name().startsWith(below))) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          old.name() + " is built in, or holds a folder that is, and cannot be renamed.");
    }
    int leaf = old.delimiter().isEmpty() ? 0 : old.name().lastIndexOf(old.delimiter()) + 1;
    String path =
        (newName.contains("/") ? "" : old.name().substring(0, leaf)) + path("new_name", newName);
    String name = unused(visit.imap().dialect().fullName(old.kind(), path, folders), old);
    // What the folder holds would then pass for the owner's sent mail, or be emptied as rubbish.
    Require.that(
        !Roles.isCustomary(name, old.delimiter()),
        name + " is the name of a built-in folder. Choose another.");
    Require.that(!name.startsWith(below), "A folder cannot be put inside itself.");
    return plan(
        Effect.REMOVE,
        1,
        "rename " + old.name() + " to " + name,
        List.of(old.name(), name),
        List.of(),
        permit -> made(permit, name, editor -> editor.rename(old.wireName(), name)));
  }

  public Plan<FolderChange> deleteLabels(List<String> typed) {
    Require.that(!typed.isEmpty(), "Name at least one label.");
    List<Mailbox> labels = typed.stream().map(name -> Labels.find(visit, name)).distinct().toList();
    if (labels.stream().anyMatch(Mailbox::isRealFolder)) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "On this server a label is a real folder, and deleting it would delete its mail. Use a mail program for this.");
    }
    List<String> names = labels.stream().map(Mailbox::name).toList();
    List<String> warnings =
        labels.stream()
            .map(
                label ->
                    "%s comes off %s messages, which cannot be undone."
                        .formatted(label.name(), visit.index().status(label).total()))
            .toList();
    return plan(
        Effect.REMOVE,
        labels.size(),
        "delete " + String.join(", ", names),
        names,
        warnings,
        permit -> delete(permit, labels));
  }

  private FolderChange delete(Permit permit, List<Mailbox> labels) {
    List<Attempt> attempts = new ArrayList<>();
    labels.forEach(
        label -> attempts.add(attempt(permit, editor -> editor.delete(label.wireName()))));
    Folders now = attempts.get(0).look(visit.imap()::folders);
    List<String> names = labels.stream().map(Mailbox::name).toList();
    List<String> deleted = names.stream().filter(name -> now.exactly(name).isEmpty()).toList();
    if (deleted.isEmpty()) {
      throw attempts.get(0).failure();
    }
    return new FolderChange(
        null, deleted, names.stream().filter(name -> !deleted.contains(name)).toList());
  }

  private FolderChange made(Permit permit, String name, Consumer<MailboxEditor> command) {
    Attempt attempt = attempt(permit, command);
    Mailbox made = attempt.look(visit.imap()::folders).exactly(name).orElseThrow(attempt::failure);
    return new FolderChange(made.toFolder(), List.of(), List.of());
  }

  private Attempt attempt(Permit permit, Consumer<MailboxEditor> command) {
    return Attempt.of(() -> visit.imap().editing(permit, command));
  }

  /** Two names that differ only in letter case would make each other ambiguous. */
  private String unused(String name, @Nullable Mailbox renamed) {
    boolean taken =
        folders.exactly(name).isPresent()
            || folders.everywhere().stream()
                .anyMatch(other -> !other.equals(renamed) && other.name().equalsIgnoreCase(name));
    Require.that(!taken, name + " already exists. Use it, or choose another name.");
    return name;
  }

  private static String path(String argument, String typed) {
    Require.term(argument, typed);
    String path = Normalizer.normalize(typed, Normalizer.Form.NFC).strip().replaceAll("^/|/$", "");
    Require.that(
        Arrays.stream(path.split("/", -1))
            .noneMatch(part -> part.isBlank() || part.matches("\\.\\.?")),
        argument + " must be a name, with a slash between a folder and its subfolder.");
    return path;
  }

  private static Plan<FolderChange> plan(
      Effect effect,
      int size,
      String action,
      List<String> names,
      List<String> warnings,
      Function<Permit, FolderChange> work) {
    return new Plan<>(
        effect,
        size,
        Map.of("action", action, "folders", names),
        () -> new Preview(action, List.of(), List.of(), null, warnings),
        work);
  }
}
