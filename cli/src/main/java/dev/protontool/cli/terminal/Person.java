package dev.protontool.cli.terminal;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Optional;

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
    return screen.ask(question + " [y/N] ").strip().matches("(?i)y|yes");
  }

  /** Asks here where the settings call for approval. With no terminal, nobody approves. */
  public static Approver approver(Output output) {
    return (request, patience) -> at(output).map(person -> person.approves(request)).orElse(false);
  }

  public boolean approves(String request) {
    screen.lines(request);
    return agrees("Approve?");
  }

  public void requireYes(String question) {
    if (!agrees(question)) {
      throw new ToolException(ErrorCode.CONFIRMATION_REQUIRED, "Nothing was done.");
    }
  }
}
