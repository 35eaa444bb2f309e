package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import picocli.CommandLine.Command;

@Command(
    name = "purge",
    aliases = "purge_attachments",
    description = "Remove now the attachments that were saved without --persist.")
final class PurgeCommand extends ChangeCommand {

  PurgeCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    return mail::purgeAttachments;
  }
}
