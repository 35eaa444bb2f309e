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
    name = "move",
    aliases = "move_to_folder",
    description = "Move messages to a folder, Archive, Spam or Trash.")
final class MoveCommand extends ChangeCommand {
  @Parameters(
      paramLabel = "UID",
      arity = "1..*",
      split = ",",
      description = "One message, or several.")
  List<Long> uids = new ArrayList<>();

  @Option(
      names = {"--to", "--to-folder"},
      paramLabel = "NAME",
      required = true,
      description = "Where they go.")
  String target = "";

  @Mixin RefOptions where = new RefOptions();

  MoveCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    MessageRefs refs = where.severalToChange(uids, mail);
    return intent -> mail.move(refs, target, intent);
  }
}
