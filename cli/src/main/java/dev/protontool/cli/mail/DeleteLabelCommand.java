package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "delete-label",
    aliases = "delete_label",
    description = "Delete labels. Messages only lose the tag.")
final class DeleteLabelCommand extends ChangeCommand {
  @Parameters(paramLabel = "LABEL", arity = "1..*", description = "One label, or several.")
  List<String> labels = new ArrayList<>();

  DeleteLabelCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    return intent -> mail.deleteLabels(labels, intent);
  }
}
