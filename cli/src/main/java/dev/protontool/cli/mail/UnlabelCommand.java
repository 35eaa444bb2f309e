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

@Command(name = "unlabel", aliases = "remove_label", description = "Take a label off messages.")
final class UnlabelCommand extends ChangeCommand {
  @Parameters(
      paramLabel = "UID",
      arity = "1..*",
      split = ",",
      description = "One message, or several.")
  List<Long> uids = new ArrayList<>();

  @Option(
      names = {"-l", "--label"},
      paramLabel = "NAME",
      required = true,
      description = "An existing label.")
  String label = "";

  @Mixin RefOptions where = new RefOptions();

  UnlabelCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    MessageRefs refs = where.severalToChange(uids, mail);
    return intent -> mail.removeLabel(refs, label, intent);
  }
}
