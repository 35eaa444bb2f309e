package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.ShellWords;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Poll;
import dev.protontool.mail.PollResult;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "poll",
    aliases = "poll_folder",
    description =
        "List the mail that arrived since the last poll. The first poll only marks the start.")
final class PollCommand implements Callable<Record> {
  @Option(
      names = {"-f", "--folder"},
      paramLabel = "NAME",
      description = "Default: INBOX.")
  String folder = MessageRef.INBOX;

  @Option(
      names = {"-n", "--limit"},
      paramLabel = "N",
      description = "Default: ${DEFAULT-VALUE}, at most " + Poll.MAX_LIMIT + ".")
  int limit = Poll.DEFAULT_LIMIT;

  @Option(names = "--no-advance", description = "Repeat this batch until it is committed.")
  boolean noAdvance;

  @Option(
      names = "--commit",
      paramLabel = "CHECKPOINT",
      description = "Mark a batch as dealt with.")
  @Nullable String commit;

  @Option(names = "--watcher", paramLabel = "NAME", description = "Use a cursor of your own.")
  @Nullable String watcher;

  private final MailCommands account;

  PollCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() {
    Poll poll = new Poll(folder, limit, !noAdvance, commit, watcher);
    return account.output().show(account.mail().poll(poll), this::show);
  }

  private void show(PollResult result) {
    Terminal terminal = account.output().terminal();
    if (result.note() != null) {
      terminal.line(result.note());
    } else if (result.messages().isEmpty() && result.skipped().isEmpty()) {
      terminal.line("No new mail.");
    }
    RowLayout.print(result.messages(), result.skipped(), account.output());
    if (result.more()) {
      terminal.line("More new mail is waiting.");
    }
    if (noAdvance && !(result.messages().isEmpty() && result.skipped().isEmpty())) {
      account
          .output()
          .suggest(
              "When these are dealt with, add --commit " + ShellWords.quote(result.checkpoint()));
    }
  }
}
