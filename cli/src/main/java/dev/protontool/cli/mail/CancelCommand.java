package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "cancel",
    aliases = "cancel_pending",
    description = "Cancel a snooze, a scheduled mail, a reminder or a rule.")
final class CancelCommand extends ChangeCommand {
  @Parameters(paramLabel = "ID", description = "As mail pending shows it.")
  String id = "";

  CancelCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    return intent -> mail.later().cancel(id, intent);
  }
}
