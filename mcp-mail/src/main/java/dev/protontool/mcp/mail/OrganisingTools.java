package dev.protontool.mcp.mail;

import static dev.protontool.mcp.common.tools.Parameter.text;
import static dev.protontool.mcp.common.tools.Parameter.texts;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Moves;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.safety.Intent;
import dev.protontool.safety.shared.gate.Operation;
import java.util.List;
import java.util.stream.Stream;

/** The tools that file mail and keep folders and labels. */
final class OrganisingTools {
  private static final Parameter LABEL = text("label", "");
  private static final Parameter NAME = text("name", "").asRequired();

  private static final Parameter TO_FOLDER = text("to_folder", "");
  private static final Parameter CREATE = Parameter.flag("create", "Make missing folders");
  private static final Parameter MOVES =
      Parameter.entries(
          "moves",
          "Sort into several folders as one plan; the first match wins",
          Jobs.QUERY,
          Parameter.numbers(Refs.UIDS.name(), ""),
          TO_FOLDER.asRequired(),
          Refs.UID.unlisted(),
          Refs.FOLDER.unlisted(),
          Refs.UIDVALIDITY.unlisted());

  private final Mail mail;

  OrganisingTools(Mail mail) {
    this.mail = mail;
  }

  List<Change> table() {
    return List.of(
        filing(
            Operation.MARK,
            Job.Kind.MARK,
            "Mark messages",
            "Marks messages read or unread, or stars them.",
            text("action", "read, unread, star or unstar")),
        filing(
            Operation.APPLY_LABEL,
            Job.Kind.APPLY_LABEL,
            "Apply a label",
            "Adds an existing label. The messages stay put.",
            LABEL),
        filing(
            Operation.REMOVE_LABEL,
            Job.Kind.REMOVE_LABEL,
            "Remove a label",
            "Takes a label off messages.",
            LABEL),
        Change.of(
            Operation.MOVE_TO_FOLDER,
            "Move messages",
            "Moves messages and gives their new uids, or plans to move all that a query finds. To archive or delete, move to Archive or Trash.",
            Jobs.and(TO_FOLDER, MOVES, CREATE),
            this::move),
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

  private Change filing(
      Operation operation, Job.Kind kind, String title, String description, Parameter target) {
    return Change.of(
        operation,
        title,
        description,
        Jobs.and(target),
        (call, intent) ->
            Jobs.run(mail, Job.of(kind, target(operation, target, call)), call, intent));
  }

  private static String target(Operation operation, Parameter target, Call call) {
    if (!call.has(target.name()) && !call.has(Jobs.PLAN_ID.name())) {
      throw Call.badArgument("%s needs %s.".formatted(operation, target.name()));
    }
    return call.text(target.name(), "");
  }

  /** Models repeat the moves beside their plan_id, which contradicts nothing. */
  private Record move(Call call, Intent intent) {
    boolean create = call.flag(CREATE.name());
    if (!call.has(MOVES.name()) || call.has(Jobs.PLAN_ID.name())) {
      String folder = target(Operation.MOVE_TO_FOLDER, TO_FOLDER, call);
      Job job = Job.builder(Job.Kind.MOVE_TO_FOLDER, folder).create(create).build();
      return Jobs.run(mail, job, call, intent);
    }
    if (Stream.of(Jobs.QUERY, Refs.UID, Refs.UIDS, TO_FOLDER)
        .map(Parameter::name)
        .anyMatch(call::has)) {
      throw Call.badArgument("With moves, give query or uids, and to_folder, inside each entry.");
    }
    Moves.Builder moves = Moves.builder().create(create);
    call.entries(MOVES.name()).forEach(entry -> add(entry, call, moves));
    return Jobs.bulk(mail, call).plan(moves.build());
  }

  /** An entry takes the call's folder and uidvalidity unless it has its own. */
  private static void add(Call entry, Call call, Moves.Builder moves) {
    String target = entry.text(TO_FOLDER.name(), "");
    Call place = entry.has(Refs.FOLDER.name()) ? entry : call;
    entry.requireOneOf(
        Jobs.QUERY.name(), (entry.has(Refs.UID.name()) ? Refs.UID : Refs.UIDS).name());
    if (entry.has(Jobs.QUERY.name())) {
      moves.add(Jobs.search(entry, place.text(Refs.FOLDER.name())), target);
    } else {
      Call numbered = entry.has(Refs.UIDVALIDITY.name()) ? entry : call;
      moves.add(
          new MessageRefs(
              Refs.folder(place), Refs.any(entry).uids(), numbered.number(Refs.UIDVALIDITY.name())),
          target);
    }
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
