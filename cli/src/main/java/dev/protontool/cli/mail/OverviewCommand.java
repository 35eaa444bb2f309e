package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Overview;
import dev.protontool.mail.OverviewRequest;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "overview",
    aliases = "mailbox_overview",
    sortOptions = false,
    description = "Count mail by sender, most mail first.")
final class OverviewCommand implements Callable<Record> {
  @Option(
      names = {"-f", "--folder"},
      paramLabel = "NAME",
      description = "Default: INBOX.")
  String folder = MessageRef.INBOX;

  @Option(
      names = {"-a", "--all-folders"},
      description = "Count everywhere instead, each message once.")
  boolean allFolders;

  @Option(names = "--since", paramLabel = "DAY", description = "First day included, as 2026-07-01.")
  @Nullable String since;

  @Option(names = "--before", paramLabel = "DAY", description = "First day left out.")
  @Nullable String before;

  @Option(
      names = {"-n", "--limit"},
      paramLabel = "N",
      description =
          "Senders to list. Default: ${DEFAULT-VALUE}, at most " + OverviewRequest.MAX_LIMIT + ".")
  int limit = OverviewRequest.DEFAULT_LIMIT;

  private final MailCommands account;

  OverviewCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    OverviewRequest request =
        OverviewRequest.of(folder)
            .withAllFolders(allFolders)
            .withDays(since, before)
            .withLimit(limit);
    return account
        .output()
        .show(
            account.withProgress((mail, progress) -> mail.overview(request, progress)), this::show);
  }

  private void show(Overview result) {
    Terminal terminal = account.output().terminal();
    if (!result.senders().isEmpty()) {
      new Table<>(result.senders())
          .number("Mail", Overview.Sender::count)
          .number("Unread", Overview.Sender::unread)
          .exact("Latest", sender -> sender.latest().toLocalDate())
          .exact("Address", Overview.Sender::address)
          .prose("Name", sender -> Objects.toString(sender.name(), ""))
          .print(terminal);
    }
    terminal.line(
        "Messages: %s. Unread: %s. Senders: %s."
            .formatted(
                result.total(), result.unread(), result.senders().size() + result.moreSenders()));
    RowLayout.print(List.of(), result.skipped(), account.output());
    RowLayout.printSkipped(result.skippedFolders(), terminal);
    if (result.searchedBackTo() != null) {
      terminal.line(
          "Time ran out at %s, so older mail is not counted. Narrow it with --since and --before."
              .formatted(RowLayout.time(result.searchedBackTo())));
    }
  }
}
