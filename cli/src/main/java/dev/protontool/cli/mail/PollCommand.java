package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Poll;
import dev.protontool.mail.PollResult;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Shell;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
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

  @Option(
      names = {"--wait", "--wait-seconds"},
      paramLabel = "SECONDS",
      description = "Wait for mail if none is new, at most " + Poll.MAX_WAIT_SECONDS + ".")
  int waitSeconds;

  @Option(names = "--follow", description = "Print mail as it comes, until Ctrl-C.")
  boolean follow;

  private final MailCommands account;

  PollCommand(MailCommands account) {
    this.account = account;
  }

  @Override
  public Record call() throws InterruptedException {
    Poll poll =
        Poll.of(folder)
            .withLimit(limit)
            .withAdvance(!noAdvance)
            .withCommit(commit)
            .withWatcher(watcher);
    RefOptions.require(
        !(follow && noAdvance), "--follow would print one batch for ever with --no-advance.");
    PollResult result =
        account
            .output()
            .show(
                account.mail().poll(poll, Duration.ofSeconds(follow ? 0 : waitSeconds)),
                this::show);
    while (follow && !account.output().terminal().hasNoReader()) {
      result = next(poll);
      if (!result.messages().isEmpty() || !result.skipped().isEmpty() || result.rebased()) {
        account.output().show(result, this::show);
      }
    }
    if (account.output().terminal().hasNoReader()) {
      account.mail().unpoll(poll, result);
    }
    return result;
  }

  /** Outwaits a restart of Bridge, or a night with the lid closed. */
  private PollResult next(Poll poll) throws InterruptedException {
    for (boolean told = false; ; told = true) {
      try {
        return account.mail().poll(poll, Duration.ofSeconds(Poll.MAX_WAIT_SECONDS));
      } catch (ToolException e) {
        if (e.code() != ErrorCode.UNREACHABLE && e.code() != ErrorCode.TIMEOUT) {
          throw e;
        }
        if (!told) {
          account.output().terminal().diagnostics().line(e.getMessage() + " Still trying.");
        }
        TimeUnit.SECONDS.sleep(5);
      }
    }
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
              "When these are dealt with, add --commit " + Shell.HERE.quote(result.checkpoint()));
    }
  }
}
