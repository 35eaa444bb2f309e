package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.CacheStatus;
import dev.protontool.mail.Search;
import dev.protontool.mail.SearchResult;
import dev.protontool.safety.shared.text.Shell;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "search",
    aliases = "search_mail",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Find mail that meets every criterion. With none, list the newest.")
final class SearchCommand implements Callable<Record> {
  private static final Duration SLOW = Duration.ofSeconds(3);

  @Parameters(
      paramLabel = "WORDS",
      description =
          "A query in Gmail's syntax, such as: from:maria invoice OR receipt. Put -- before one with a -word.")
  List<String> words = new ArrayList<>();

  @Option(names = "--snippets", description = "Show a line of each message.")
  boolean snippets;

  @Option(names = "--in-attachments", description = "Search inside documents too.")
  boolean inAttachments;

  @Option(
      names = {"-f", "--folder"},
      paramLabel = "NAME",
      description = "Default: INBOX, or with WORDS all but Trash and Spam.")
  @Nullable String folder;

  @Option(
      names = {"-a", "--all-folders"},
      description = "Search everywhere instead.")
  boolean allFolders;

  @Option(
      names = "--text",
      paramLabel = "PHRASE",
      description = "In subject, addresses, file names or body.")
  @Nullable String text;

  @Option(names = "--from", paramLabel = "PHRASE", description = "Part of a name or address.")
  @Nullable String from;

  @Option(names = "--to", paramLabel = "PHRASE", description = "In To, Cc or Bcc.")
  @Nullable String to;

  @Option(names = "--subject", paramLabel = "PHRASE", description = "In the subject.")
  @Nullable String subject;

  @Option(names = "--since", paramLabel = "DAY", description = "First day included, as 2026-07-01.")
  @Nullable String since;

  @Option(names = "--before", paramLabel = "DAY", description = "First day left out.")
  @Nullable String before;

  @Option(
      names = {"--unread", "--unread-only"},
      description = "Only unread mail.")
  boolean unreadOnly;

  @Option(
      names = {"--flagged", "--flagged-only"},
      description = "Only starred mail.")
  boolean flaggedOnly;

  @Option(names = "--has-attachment", description = "Only mail with a document.")
  boolean hasAttachment;

  @Option(
      names = "--include-locations",
      description = "Show other folders and labels that hold it.")
  boolean includeLocations;

  @Option(
      names = "--sort",
      paramLabel = "ORDER",
      description = "newest (the default), oldest or largest.")
  String sort = "newest";

  @Option(
      names = {"-n", "--limit"},
      paramLabel = "N",
      description = "Default: ${DEFAULT-VALUE}, at most " + Search.MAX_LIMIT + ".")
  int limit = Search.DEFAULT_LIMIT;

  @Option(names = "--cursor", paramLabel = "CURSOR", description = "Go on with the same search.")
  @Nullable String cursor;

  private final MailCommands account;

  SearchCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {

    Search search =
        Search.builder()
            .folder(folder)
            .allFolders(allFolders)
            .query(words.isEmpty() ? null : queryOf(words))
            .snippets(snippets)
            .inAttachments(inAttachments)
            .text(text)
            .from(from)
            .to(to)
            .subject(subject)
            .sinceDay(since)
            .beforeDay(before)
            .unreadOnly(unreadOnly)
            .flaggedOnly(flaggedOnly)
            .hasAttachment(hasAttachment)
            .includeLocations(includeLocations)
            .sort(Search.Sort.named(sort))
            .limit(limit)
            .cursor(cursor)
            .build();
    long start = System.nanoTime();
    SearchResult result =
        account.output().show(account.withProgress(mail -> mail.search(search)), this::show);
    advise(
        account.mail().frontEnd().cacheStatus(),
        Duration.ofNanos(System.nanoTime() - start),
        account.output());
    return result;
  }

  static void advise(CacheStatus cache, Duration took, Output output) {
    if (cache.problem() != null) {
      output.terminal().diagnostics().line("The cache on disk was not used. " + cache.problem());
    } else if (!cache.onDisk() && took.compareTo(SLOW) > 0) {
      output.suggest(
          "With PROTON_CACHE_ON_DISK=1, an encrypted cache makes later searches faster.");
    }
  }

  /** The shell takes the quotes off subject:"two words". A whole query comes as one argument. */
  static String queryOf(List<String> words) {
    return words.stream()
        .map(
            word ->
                words.size() > 1 && word.contains(" ")
                    ? word.replaceFirst("^(-?(?:\\w+:)?)([^\":()]+)$", "$1\"$2\"")
                    : word)
        .collect(Collectors.joining(" "));
  }

  private void show(SearchResult result) {
    Terminal terminal = account.output().terminal();
    if (result.messages().isEmpty()
        && result.complete()
        && result.skipped().isEmpty()
        && result.skippedFolders().isEmpty()) {
      terminal.line("No matches.");
      if (!allFolders && (words.isEmpty() || folder != null)) {
        account.output().suggest("To look in every folder, add --all-folders.");
      } else if (!allFolders && !queryOf(words).matches("(?is).*\\bin:.*")) {
        account.output().suggest("To look in Trash and Spam too, add --all-folders.");
      }
    }
    RowLayout.print(result.messages(), result.skipped(), account.output());
    RowLayout.printSkipped(result.skippedFolders(), terminal);
    if (result.total() != null && result.total() > result.messages().size()) {
      terminal.line("%s match in all.".formatted(result.total()));
    }
    if (result.notSearched() > 0) {
      terminal.line(
          "Messages with documents that were not looked into: %s.".formatted(result.notSearched()));
      if (!inAttachments) {
        account.output().suggest("To search those, add --in-attachments.");
      }
    }
    if (!result.complete()) {
      terminal.line(
          result.searchedBackTo() == null
              ? "Not all mail was seen, so more may still match."
              : "Time ran out at %s, so older mail may still match."
                  .formatted(RowLayout.time(result.searchedBackTo())));
    }
    if (result.nextCursor() != null) {
      account.output().suggest("For more, add --cursor " + Shell.HERE.quote(result.nextCursor()));
    }
  }
}
