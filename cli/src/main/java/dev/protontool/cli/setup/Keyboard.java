package dev.protontool.cli.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Invisible;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads answers from the terminal or, where there is none, a line each from stdin. */
final class Keyboard {
  private final BufferedReader piped = new BufferedReader(new InputStreamReader(System.in, UTF_8));
  private final Terminal terminal;
  private final Supplier<String> soFar;

  /** {@code soFar} says what was saved, should the input end. */
  Keyboard(Terminal terminal, Supplier<String> soFar) {
    this.soFar = soFar;
    this.terminal = terminal;
  }

  String ask(String prompt) throws IOException {
    if (terminal.isInteractive()) {
      return answered(
          console().readLine("%s: ", Invisible.without(prompt).replaceAll("\\p{Cc}", "?")));
    }
    terminal.diagnostics().line(prompt + ":");
    return answered(piped.readLine());
  }

  String askHidden(String prompt) throws IOException {
    if (!terminal.isInteractive()) {
      return ask(prompt + " (it shows if you type it)");
    }
    char[] typed = console().readPassword("%s: ", prompt);
    return answered(typed == null ? null : new String(typed));
  }

  private static Console console() {
    return Objects.requireNonNull(System.console(), "an interactive terminal has a console");
  }

  private String answered(@Nullable String line) {
    if (line == null) {
      throw new ToolException(ErrorCode.FAILED, "Setup was left unfinished. " + soFar.get());
    }
    return line;
  }
}
