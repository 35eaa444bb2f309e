package dev.protontool.mcp.mail;

import static dev.protontool.mcp.common.tools.Parameter.text;
import static dev.protontool.mcp.common.tools.Parameter.texts;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mail;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.safety.Intent;
import dev.protontool.safety.shared.gate.Operation;
import java.util.List;

/** The tools that file mail and keep folders and labels. */
final class OrganisingTools {
  private static final Parameter LABEL = text("label", "");
  private static final Parameter NAME = text("name", "").asRequired();

  private final Mail mail;

  OrganisingTools(Mail mail) {
    this.mail = mail;
  }

  List<Change> table() {
    return List.of(
        filing(
            Operation.MARK,
            "Mark messages",
            "Marks messages read or unread, or stars them.",
            text("action", "read, unread, star or unstar")),
        filing(
            Operation.APPLY_LABEL,
            "Apply a label",
            "Adds an existing label. The messages stay put.",
            LABEL),
        filing(Operation.REMOVE_LABEL, "Remove a label", "Takes a label off messages.", LABEL),
        filing(
            Operation.MOVE_TO_FOLDER,
            "Move messages",
            "Moves messages and gives their new uids, or plans to move all that a query finds. To archive or delete, move to Archive or Trash.",
            text("to_folder", "")),
        Change.of(
            Operation.CREATE_FOLDER_OR_LABEL,
            "Create a folder or label",
            "Creates a folder or label.",
            List.of(NAME, text("kind", "folder or label")),
            this::create),
        Change.of(
            Operation.RENAME_FOLDER_OR_LABEL,
            "Rename a folder or label",
            "Renames a folder or label that is not built in.",
            List.of(NAME, text("new_name", "").asRequired()),
            (call, intent) ->
                mail.renameFolderOrLabel(call.text("name", ""), call.text("new_name", ""), intent)
                    .shown()),
        Change.of(
            Operation.DELETE_LABEL,
            "Delete labels",
            "Deletes a label, or several. Messages only lose the tag.",
            List.of(LABEL, texts("labels", "")),
            this::deleteLabels),
        Change.of(
            Operation.UNDO,
            "Undo a change",
            "Reverses a mark, label, move, rename, or deletion of a label or draft, for 30 days. Its preview lists what can be undone.",
            List.of(text("undo_id", "Default the latest")),
            (call, intent) -> Jobs.bulk(mail, call).undo(call.text("undo_id"), intent).shown()));
  }

  private Change filing(Operation operation, String title, String description, Parameter target) {
    return Change.of(
        operation,
        title,
        description,
        Jobs.and(target),
        (call, intent) -> {
          if (!call.has(target.name()) && !call.has("plan_id")) {
            throw Call.badArgument("%s needs %s.".formatted(operation, target.name()));
          }
          Job job = Job.of(Job.Kind.valueOf(operation.name()), call.text(target.name(), ""));
          return Jobs.run(mail, job, call, intent, () -> mail.change(job, Refs.any(call), intent));
        });
  }

  private Record create(Call call, Intent intent) {
    String kind = call.text("kind");
    return mail.createFolderOrLabel(
            call.text("name", ""), kind == null ? null : Folder.Kind.named(kind), intent)
        .shown();
  }

  private Record deleteLabels(Call call, Intent intent) {
    call.requireOneOf("label", "labels");
    String label = call.text("label");
    return mail.deleteLabels(label == null ? call.texts("labels") : List.of(label), intent).shown();
  }
}
