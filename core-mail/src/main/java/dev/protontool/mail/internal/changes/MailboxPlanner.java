package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.ChangePlan.Step;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.mail.internal.store.dialect.Roles;
import dev.protontool.mail.internal.view.HiddenMail;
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
public record MailboxPlanner(MailView view, HiddenMail hidden, Dialect dialect, Journal journal) {
  public ChangePlan create(String typed, @Nullable Kind given) {
    Kind kind =
        given != null ? given : typed.strip().matches("(?is)Labels/.*") ? Kind.LABEL : Kind.FOLDER;
    Require.that(kind != Kind.SYSTEM, "kind must be folder or label.");
    String name = unused(dialect.fullName(kind, path("name", typed), view.folders()), null);
    return plan(
        Effect.CREATE,
        "create " + name,
        List.of(Step.onMailbox(ChangePlan.Kind.CREATE, name, "")),
        List.of());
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
    hidden.requireUntouched(old.name(), old.delimiter());
    int leaf = old.delimiter().isEmpty() ? 0 : old.name().lastIndexOf(old.delimiter()) + 1;
    String path =
        (newName.contains("/") ? "" : old.name().substring(0, leaf)) + path("new_name", newName);
    String name = unused(dialect.fullName(old.kind(), path, view.folders()), old);
    // What the folder holds would then pass for the owner's sent mail, or be emptied as rubbish.
    Require.that(
        !Roles.isCustomary(name, old.delimiter()),
        name + " is the name of a built-in folder. Choose another.");
    Require.that(!name.startsWith(below), "A folder cannot be put inside itself.");
    return plan(
        Effect.REMOVE,
        "rename " + old.name() + " to " + name,
        List.of(Step.onMailbox(ChangePlan.Kind.RENAME, old.name(), name)),
        List.of());
  }

  public ChangePlan deleteLabels(List<String> typed) {
    Require.that(!typed.isEmpty(), "Name at least one label.");
    List<Mailbox> labels =
        typed.stream()
            .map(name -> view.folders().findLabel(name, dialect.labelKind()))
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
        labels.stream()
            .map(label -> Step.onMailbox(ChangePlan.Kind.DELETE_LABEL, label.name(), ""))
            .toList(),
        labels.stream()
            .map(
                label ->
                    "%s comes off %s messages. Undo puts it back, but not its colour or its filters."
                        .formatted(label.name(), view.status(label).total()))
            .toList());
  }

  private ChangePlan plan(Effect effect, String action, List<Step> steps, List<String> warnings) {
    journal.requireWritable();
    return new ChangePlan(effect, action, steps, List.of(), warnings, 0, true, null);
  }

  /** Two names that differ only in letter case would make each other ambiguous. */
  private String unused(String name, @Nullable Mailbox renamed) {
    hidden.requireUntouched(name, renamed == null ? "/" : renamed.delimiter());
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
