package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Overview;
import dev.protontool.mail.OverviewRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "overview",
    aliases = "mailbox_overview",
    sortOptions = false,
    description = "Add up mail by sender, domain, list, alias, folder or month.")
final class OverviewCommand implements Callable<Record> {
  @Parameters(
      paramLabel = "WORDS",
      description = "Count only what this query finds, as in mail search.")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--group-by",
      paramLabel = "WHAT",
      description = "sender (the default), domain, list, to, folder or month.")
  String groupBy = "sender";

  @Option(
      names = "--sort",
      paramLabel = "ORDER",
      description = "count, unread, bytes or latest. The most comes first.")
  @Nullable String sort;

  @Option(
      names = {"-f", "--folder"},
      paramLabel = "NAME",
      description = "Default, without WORDS: INBOX by sender, and all folders by anything else.")
  @Nullable String folder;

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
          "Groups to list. Default: ${DEFAULT-VALUE}, at most " + OverviewRequest.MAX_LIMIT + ".")
  int limit = OverviewRequest.DEFAULT_LIMIT;

  private final MailCommands account;

  OverviewCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    OverviewRequest request =
        OverviewRequest.by(OverviewRequest.GroupBy.named(groupBy))
            .withSort(sort == null ? null : OverviewRequest.Sort.named(sort))
            .withQuery(words.isEmpty() ? null : SearchCommand.queryOf(words))
            .withFolder(folder)
            .withAllFolders(allFolders)
            .withDays(since, before)
            .withLimit(limit);
    return account
        .output()
        .show(
            account.withProgress(mail -> mail.overview(request)),
            result -> show(result, request.groupBy()));
  }

  private static String domains(Overview.Group group) {
    return group.senderDomains().entrySet().stream()
            .map(domain -> "%s (%s)".formatted(domain.getKey(), domain.getValue()))
            .collect(Collectors.joining(", "))
        + (group.moreSenderDomains() == 0 ? "" : " and " + group.moreSenderDomains() + " more");
  }

  private void show(Overview result, OverviewRequest.GroupBy by) {
    Terminal terminal = account.output().terminal();
    List<Overview.Sender> senders = Objects.requireNonNullElse(result.senders(), List.of());
    List<Overview.Group> groups = Objects.requireNonNullElse(result.groups(), List.of());
    if (!senders.isEmpty()) {
      new Table<>(senders)
          .number("Mail", Overview.Sender::count)
          .number("Unread", Overview.Sender::unread)
          .number("Size", sender -> RowLayout.size(sender.bytes()))
          .exact("Latest", sender -> sender.latest().toLocalDate())
          .exact("Address", Overview.Sender::address)
          .prose("Name", sender -> Objects.toString(sender.name(), ""))
          .print(terminal);
    }
    if (!groups.isEmpty()) {
      new Table<>(groups)
          .number("Mail", Overview.Group::count)
          .number("Unread", Overview.Group::unread)
          .number("Size", group -> RowLayout.size(group.bytes()))
          .exact("Latest", group -> group.latest().toLocalDate())
          .exact(by.name().charAt(0) + by.toString().substring(1), Overview.Group::key)
          .prose("Name", group -> Objects.toString(group.name(), ""))
          .aside("From", OverviewCommand::domains)
          .print(terminal);
    }
    terminal.line(
        "Messages: %s. Unread: %s. %s: %s. Size: %s. Counted in %s."
            .formatted(
                result.total(),
                result.unread(),
                result.groups() == null ? "Senders" : "Groups",
                senders.size() + result.moreSenders() + groups.size() + result.moreGroups(),
                RowLayout.size(result.bytes()),
                result.scope()));
    RowLayout.print(List.of(), result.skipped(), account.output());
    RowLayout.printSkipped(result.skippedFolders(), terminal);
    if (result.searchedBackTo() != null) {
      terminal.line(
          "Time ran out at %s, so older mail is not counted. Narrow it with --since and --before."
              .formatted(RowLayout.time(result.searchedBackTo())));
    }
  }
}
