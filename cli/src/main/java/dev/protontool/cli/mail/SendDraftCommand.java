package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "send-draft", aliases = "send_draft", description = "Send a draft as it is stored.")
final class SendDraftCommand extends ChangeCommand {
  @Parameters(paramLabel = "UID", description = "The draft.")
  long uid;

  @Mixin RefOptions where = new RefOptions(MessageRef.DRAFTS);

  SendDraftCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    MessageRef ref = where.oneToChange(uid, mail);
    return intent -> mail.sendDraft(ref, intent);
  }
}
