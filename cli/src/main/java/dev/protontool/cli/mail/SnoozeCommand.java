package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "snooze",
    description = "File messages under Later, and bring them back unread at a time or on a reply.")
final class SnoozeCommand extends ChangeCommand {
  @Parameters(
      paramLabel = "UID",
      arity = "1..*",
      split = ",",
      description = "One message, or several.")
  List<Long> uids = new ArrayList<>();

  @Option(
      names = "--until",
      paramLabel = "TIME",
      required = true,
      description = "Such as 2027-01-04T09:00. Local, unless it gives an offset.")
  String until = "";

  @Mixin RefOptions where = new RefOptions();

  SnoozeCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    MessageRefs refs = where.severalToChange(uids, mail);
    return intent -> mail.later().snooze(refs, until, intent);
  }
}
