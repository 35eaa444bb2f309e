package dev.protontool.cli.demo;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Output.Audience;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.MailboxFile;
import dev.protontool.sandbox.SampleAccount;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Walks through the chapters, or keeps the sandbox up for a client of the user's own. */
@Command(
    name = "demo",
    description = "Walk through real tasks on a made-up mailbox and vault. Needs no account.")
public final class DemoCommand implements Callable<Boolean> {
  private static final List<Chapter> CHAPTERS =
      List.of(
          new NewestMail(),
          new InvoiceTotal(),
          new JapaneseSearch(),
          new SplitThread(),
          new BulkMove(),
          new Snooze(),
          new StandingRule(),
          new DraftReply(),
          new RememberedColleague(),
          new PhishingVerdicts(),
          new PlantedAddress(),
          new PasswordHandoff(),
          new SignUp(),
          new LeakedSecret());

  @Option(
      names = "--serve",
      description =
          "Keep the mailbox up, and print an MCP client configuration for it. With --json, print its environment variables instead.")
  boolean serve;

  @Option(
      names = "--mailbox",
      paramLabel = "FILE",
      description = "With --serve: load these JSON lines instead of the made-up mail.")
  @Nullable Path mailbox;

  private final Output output;

  public DemoCommand(Output output) {
    this.output = output;
  }

  @Override
  public Boolean call() throws IOException, InterruptedException {
    boolean json = output.audience() == Audience.SCRIPT;
    if (!serve && (json || mailbox != null)) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT, "In demo, --json and --mailbox need --serve. Add it.");
    }
    try (DemoAccount account = startAccount()) {
      if (serve) {
        new Invitation(account.environment()).print(output.terminal(), json);
        new CountDownLatch(1).await();
      } else {
        try (Stage stage = new Stage(account, output.terminal())) {
          stage.play(CHAPTERS);
        }
      }
    }
    return true;
  }

  private DemoAccount startAccount() throws IOException {
    if (mailbox == null) {
      return new DemoAccount(SampleAccount.messages(Instant.now()));
    }
    try {
      return new DemoAccount(MailboxFile.read(mailbox));
    } catch (IllegalArgumentException badFile) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT, String.valueOf(badFile.getMessage()), badFile);
    }
  }
}
