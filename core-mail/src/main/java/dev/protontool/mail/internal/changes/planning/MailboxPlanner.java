package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.changes.journal.Journal;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.dialect.Roles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a request about folders or labels into its plan. */
public record MailboxPlanner(MailView view, MailStore store, Journal journal) {
  public ChangePlan create(String typed, @Nullable Kind given) {
    Kind kind =
        given != null ? given : typed.strip().matches("(?is)Labels/.*") ? Kind.LABEL : Kind.FOLDER;
    Require.that(kind != Kind.SYSTEM, "kind must be folder or label.");
    String name = unused(store.dialect().fullName(kind, path("name", typed), view.folders()), null);
    return plan(Effect.CREATE, "create " + name, List.of(new Step.Creating(name)), List.of());
  }

  /** The full name of a folder that a move is to make. */
  String newFolder(String typed) {
    Folders folders = view.folders();
    String name =
        unused(store.dialect().fullName(Kind.FOLDER, path("to_folder", typed), folders), null);
    requireOrdinary(name, folders.required(Folder.Role.INBOX).delimiter());
    return name;
  }

  /** A new name with no slash stays under the same parent; a leading slash means the top. */
  public ChangePlan rename(String typed, String newName) {
    Require.folderName("name", typed);
    Mailbox old = view.folders().find(typed);
    String below = old.name() + old.delimiter();
    if (old.kind() == Kind.SYSTEM
        || view.folders().everywhere().stream()
            .anyMatch(other -> other.kind() == Kind.SYSTEM && other.name().startsWith(below))) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          old.name() + " is built in, or holds a folder that is, and cannot be renamed.");
    }
    view.requireNotHidden(old.name(), old.delimiter());
    int leaf = old.delimiter().isEmpty() ? 0 : old.name().lastIndexOf(old.delimiter()) + 1;
    String path =
        (newName.contains("/") ? "" : old.name().substring(0, leaf)) + path("new_name", newName);
    String name = unused(store.dialect().fullName(old.kind(), path, view.folders()), old);
    requireOrdinary(name, old.delimiter());
    Require.that(!name.startsWith(below), "A folder cannot be put inside itself.");
    return plan(
        Effect.REMOVE,
        "rename " + old.name() + " to " + name,
        List.of(new Step.Renaming(old.name(), name)),
        List.of());
  }

  public ChangePlan deleteLabels(List<String> typed) {
    Require.that(!typed.isEmpty(), "Name at least one label.");
    List<Mailbox> labels =
        typed.stream()
            .map(name -> view.folders().findLabel(name, store.dialect().labelKind()))
            .distinct()
            .toList();
    if (labels.stream().anyMatch(Mailbox::isRealFolder)) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "On this server a label is a real folder, and deleting it would delete its mail. Use a mail program for this.");
    }
    return plan(
            Effect.REMOVE,
            labels.stream().map(Mailbox::name).collect(Collectors.joining(", ", "delete ", "")),
            labels.stream().<Step>map(label -> new Step.DeletingLabel(label.name())).toList(),
            labels.stream()
                .map(
                    label ->
                        "%s comes off %s messages. Undo puts it back, but not its colour or its filters."
                            .formatted(label.name(), view.status(label).total()))
                .toList())
        // Hidden mail loses the label too.
        .askingBecause(
            labels.stream().anyMatch(label -> store.status(label).total() > 0)
                ? "A label that has mail is deleted only with your approval."
                : null);
  }

  private ChangePlan plan(Effect effect, String action, List<Step> steps, List<String> warnings) {
    journal.requireWritable();
    return ChangePlan.of(effect, action, steps, List.of(), warnings);
  }

  /** What the folder holds would else pass for the owner's sent mail, or be emptied as rubbish. */
  private static void requireOrdinary(String name, String delimiter) {
    Require.that(
        !Roles.isCustomary(name, delimiter),
        name + " is the name of a built-in folder. Choose another.");
  }

  /** Two names that differ only in letter case would make each other ambiguous. */
  private String unused(String name, @Nullable Mailbox renamed) {
    view.requireNotHidden(name, renamed == null ? "/" : renamed.delimiter());
    boolean taken =
        view.folders().exactly(name).isPresent()
            || view.folders().everywhere().stream()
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
}
