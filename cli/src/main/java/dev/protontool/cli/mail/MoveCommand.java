package dev.protontool.cli.mail;

import dev.protontool.mail.Job;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "move",
    aliases = "move_to_folder",
    description = "Move messages to a folder, Archive, Spam or Trash.")
final class MoveCommand extends JobCommand {
  @Parameters(
      paramLabel = "UID",
      arity = "0..*",
      split = ",",
      description = "One message, or several.")
  List<Long> uids = new ArrayList<>();

  @Option(
      names = {"--to", "--to-folder"},
      paramLabel = "NAME",
      required = true,
      description = "Where they go.")
  String target = "";

  MoveCommand(MailCommands account) {
    super(account);
  }

  @Override
  Job job() {
    return Job.moveTo(target);
  }

  @Override
  List<Long> uids() {
    return uids;
  }
}
