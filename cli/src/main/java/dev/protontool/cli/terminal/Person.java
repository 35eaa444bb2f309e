package dev.protontool.cli.terminal;

import dev.protontool.safety.Approver;
import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.CommandWindow;
import dev.protontool.safety.shared.approval.OwnTerminal;
import dev.protontool.safety.shared.approval.ProposalText;
import dev.protontool.safety.shared.approval.Window;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whoever sits at an interactive terminal. Every y/N question goes through here, and none can be
 * answered from a pipe, a file or a flag.
 */
public final class Person {
  private final Terminal screen;

  private Person(Terminal screen) {
    this.screen = screen;
  }

  /** Empty unless both standard input and standard output are a terminal. */
  public static Optional<Person> at(Output output) {
    Terminal terminal = output.terminal();
    if (!terminal.isInteractive() || output.audience() == Output.Audience.SPECTATOR) {
      return Optional.empty();
    }
    boolean stdoutIsJson = output.audience() == Output.Audience.SCRIPT;
    return Optional.of(new Person(stdoutIsJson ? terminal.diagnostics() : terminal));
  }

  /** For a decision that is the owner's alone. */
  public static Person required(Output output) {
    return at(output)
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_PERMITTED,
                    "Nothing was done. Only the owner can decide this, by running it at an interactive terminal."));
  }

  /** Where to show what the question is about. */
  public Terminal screen() {
    return screen;
  }

  /** Only y or yes agrees. */
  public boolean agrees(String question) {
    return isYes(answerTo(question));
  }

  /** Asks here where the settings call for approval, and with no terminal in a window. */
  public static Approver approver(Output output, Map<String, String> environment) {
    return at(output)
        .<Approver>map(
            person ->
                new OwnTerminal(question -> person.decides(question.proposal(), question.offer())))
        .orElseGet(() -> new CommandWindow(Window.approver(environment)));
  }

  /** One question, with the offer as a third answer. */
  public Answer decides(Proposal proposal, @Nullable String offer) {
    for (ProposalText.Row row : ProposalText.rows(proposal)) {
      switch (row.tone()) {
        case STRONG -> screen.heading(row.text());
        case ALARM -> screen.alarm(row.text());
        case QUIET -> screen.note(row.text());
        case PLAIN -> screen.line(row.text());
      }
    }
    if (offer != null) {
      screen.note("Type a in place of y for: " + offer);
    }
    String typed = answerTo("Approve?");
    if (offer != null && typed.matches("(?i)a|always")) {
      return Answer.YES_AND_REMEMBER;
    }
    return isYes(typed) ? Answer.YES : Answer.NO;
  }

  public void requireYes(String question) {
    if (!agrees(question)) {
      throw new ToolException(ErrorCode.CONFIRMATION_REQUIRED, "Nothing was done.");
    }
  }

  private String answerTo(String question) {
    return screen.ask(question + " [y/N] ").strip();
  }

  private static boolean isYes(String typed) {
    return typed.matches("(?i)y|yes");
  }
}
