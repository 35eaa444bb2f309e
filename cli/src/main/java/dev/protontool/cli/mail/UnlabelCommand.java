package dev.protontool.cli.mail;

import dev.protontool.mail.Job;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "unlabel", aliases = "remove_label", description = "Take a label off messages.")
final class UnlabelCommand extends JobCommand {
  @Parameters(
      paramLabel = "UID",
      arity = "0..*",
      split = ",",
      description = "One message, or several.")
  List<Long> uids = new ArrayList<>();

  @Option(
      names = {"-l", "--label"},
      paramLabel = "NAME",
      required = true,
      description = "An existing label.")
  String label = "";

  UnlabelCommand(MailCommands account) {
    super(account);
  }

  @Override
  Job job() {
    return Job.of(Job.Kind.REMOVE_LABEL, label);
  }

  @Override
  List<Long> uids() {
    return uids;
  }
}
