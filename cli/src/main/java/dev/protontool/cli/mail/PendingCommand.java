package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Output;
import dev.protontool.mail.PendingList;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "pending",
    aliases = "list_pending",
    description = "List snoozes, scheduled mail, reminders and rules.")
final class PendingCommand implements Callable<PendingList> {
  @Option(names = "--offset", paramLabel = "N", description = "Skip this many.")
  int offset;

  private final MailCommands account;

  PendingCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public PendingList call() {
    Output output = account.output();
    return output.show(account.mail().later().pending(offset), new LaterLayout(output)::list);
  }
}
