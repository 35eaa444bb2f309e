package dev.protontool.mcp.mail;

import static dev.protontool.mcp.common.tools.Parameter.flag;
import static dev.protontool.mcp.common.tools.Parameter.text;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mail;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.safety.Intent;
import dev.protontool.safety.shared.gate.Operation;
import java.util.List;

/** The tools that put attachments on disk and take them off again. */
final class SavingTools {
  private final Mail mail;

  SavingTools(Mail mail) {
    this.mail = mail;
  }

  List<Change> table() {
    return List.of(
        Change.of(
            Operation.SAVE_ATTACHMENT,
            "Save attachments",
            "Saves the documents of messages, or one file, to disk for a short time. To read one, use read_attachment.",
            Jobs.and(
                text("filename", ""),
                text("part", ""),
                flag("include_inline", ""),
                text("dest_dir", "Inside the attachments folder"),
                flag("persist", "Keep for good")),
            this::save),
        Change.of(
            Operation.PURGE_ATTACHMENTS,
            "Purge saved attachments",
            "Removes now the files saved without persist.",
            List.of(),
            (call, intent) -> mail.purgeAttachments(intent).shown()));
  }

  private Record save(Call call, Intent intent) {
    AttachmentChoice choice =
        new AttachmentChoice(call.text("filename"), call.text("part"), call.flag("include_inline"));
    Job job =
        Job.builder(Job.Kind.SAVE_ATTACHMENT, call.text("dest_dir", ""))
            .files(choice)
            .persist(call.flag("persist"))
            .build();
    return Jobs.run(mail, job, call, intent);
  }
}
