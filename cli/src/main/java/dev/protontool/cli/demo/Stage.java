package dev.protontool.cli.demo;

import dev.protontool.cli.mail.MailCommands;
import dev.protontool.cli.pass.PassCommands;
import dev.protontool.cli.service.ServiceCommands;
import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Output.Audience;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Row;
import dev.protontool.mail.SearchResult;
import dev.protontool.mail.WorkDone;
import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.json.Rendering;
import dev.protontool.safety.shared.text.Shell;
import dev.protontool.sandbox.SandboxMessage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine;

/** Shows a command and then runs that very command, so the demo cannot drift from the product. */
final class Stage implements AutoCloseable {
  private final DemoAccount account;
  private final Map<String, String> environment;
  private final Terminal terminal;
  private final MailCommands commands;

  /** Plays the owner, so that the demo never asks the person who watches it. */
  private final Approver owner = Approver.of(this::answer);

  private final Deque<Approver.Answer> answers = new ArrayDeque<>();

  Stage(DemoAccount account, Terminal terminal) {
    this.account = account;
    environment = account.environment();
    this.terminal = terminal;
    commands = new MailCommands(environment, new Output(terminal, Audience.SPECTATOR), owner);
  }

  void play(List<Chapter> chapters) {
    terminal.line("These commands run on a stand-in for Proton Mail Bridge, with made-up mail.");
    int number = 1;
    for (Chapter chapter : chapters) {
      terminal.blankLine();
      terminal.heading(number++ + ". " + chapter.question());
      chapter.play(this);
    }
    say("To ask your own assistant about this mailbox and vault: proton-tool demo --serve");
  }

  void say(String words) {
    terminal.blankLine();
    terminal.lines(words);
  }

  /** Runs {@code proton-tool mail} with these words, and gives its result. */
  Object mail(String... words) {
    return run(commands.commandLine(), List.of(words));
  }

  /** Runs a subcommand on messages of one folder. */
  Object mail(String subcommand, List<Row> rows, String... options) {
    List<String> words = new ArrayList<>(List.of(subcommand));
    rows.forEach(row -> words.add(Long.toString(row.ref().uid())));
    String folder = rows.get(0).ref().folder();
    if (!folder.equals(MessageRef.INBOX)) {
      words.addAll(List.of("--folder", folder));
    }
    words.addAll(List.of(options));
    return mail(words.toArray(String[]::new));
  }

  /** What the service does each minute, and any running mail server too. */
  WorkDone runWhatIsDue() {
    Output output = new Output(terminal, Audience.SPECTATOR);
    return (WorkDone)
        run(ServiceCommands.commandLine(environment, output), List.of("run", "--once"));
  }

  /** The {@code pass} commands on the demo's vault. */
  PassCommands passCommands() {
    return new PassCommands(environment, new Output(terminal, Audience.SPECTATOR), owner);
  }

  Object pass(PassCommands session, List<String> words) {
    return run(session.commandLine(), words);
  }

  private Object run(CommandLine group, List<String> words) {
    terminal.blankLine();
    terminal.note("$ proton-tool " + group.getCommandName() + " " + Shell.HERE.join(words));
    Callable<?> command =
        group.parseArgs(words.toArray(String[]::new)).asCommandLineList().get(1).getCommand();
    try {
      return command.call();
    } catch (Exception e) {
      throw Rendering.asToolException(e);
    }
  }

  void arrives(SandboxMessage message) {
    account.deliver(message);
  }

  /** What the owner says to the next question. */
  void ownerWillSay(Approver.Answer answer) {
    answers.add(answer);
  }

  private CompletableFuture<Approver.Answer> answer(Approver.Question question) {
    Approver.Answer answer = answers.remove();
    terminal.line("The owner is asked, where the assistant cannot answer:");
    question.text().lines().forEach(line -> terminal.line("    " + line));
    terminal.line(
        switch (answer) {
          case YES -> "They approve.";
          case YES_AND_REMEMBER -> "They approve, and tick \"%s\".".formatted(question.offer());
          case NO, UNANSWERED -> "They decline.";
        });
    return CompletableFuture.completedFuture(answer);
  }

  /** Shows the refusal that an attempt must meet. */
  void refused(Runnable attempt) {
    try {
      attempt.run();
    } catch (ToolException refusal) {
      say("Refused (%s): %s".formatted(refusal.code(), refusal.getMessage()));
      return;
    }
    throw new ToolException(ErrorCode.FAILED, "The demo expected a refusal. Please report this.");
  }

  List<Row> search(String... criteria) {
    List<String> words = new ArrayList<>(List.of("search"));
    words.addAll(List.of(criteria));
    return ((SearchResult) mail(words.toArray(String[]::new))).messages();
  }

  @Override
  public void close() {
    commands.close();
  }
}
