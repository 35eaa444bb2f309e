package dev.protontool.cli.mail;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "read",
    aliases = "read_message",
    description = "Read messages as plain text. They stay unread.")
final class ReadCommand implements Callable<Record> {
  @Parameters(
      paramLabel = "UID",
      arity = "1..*",
      split = ",",
      description = "One message, or several.")
  List<Long> uids = new ArrayList<>();

  @Option(names = "--offset", paramLabel = "N", description = "Where in a long text to go on.")
  int offset;

  @Option(names = "--brief", description = "Without repeated quotations and tracking links.")
  boolean brief;

  @Mixin RefOptions where = new RefOptions();

  private final MailCommands account;

  ReadCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    TextLayout layout = new TextLayout(account.output(), brief);
    if (uids.size() == 1) {
      return account
          .output()
          .show(account.mail().readMessage(where.one(uids.get(0)), offset, brief), layout::message);
    }
    RefOptions.require(offset == 0, "--offset continues one message. Give one UID.");
    return account
        .output()
        .show(
            account.withProgress(mail -> mail.readMessages(where.several(uids), brief)),
            batch -> layout.batch(batch, layout::message));
  }
}
