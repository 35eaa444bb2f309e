package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "delete-draft", aliases = "delete_draft", description = "Move a draft to Trash.")
final class DeleteDraftCommand extends ChangeCommand {
  @Parameters(paramLabel = "UID", description = "The draft.")
  long uid;

  @Mixin RefOptions where = new RefOptions(MessageRef.DRAFTS);

  DeleteDraftCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    MessageRef ref = where.oneToChange(uid, mail);
    return intent -> mail.deleteDraft(ref, intent);
  }
}
