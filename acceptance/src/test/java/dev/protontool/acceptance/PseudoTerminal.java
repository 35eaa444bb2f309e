package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The built command at a real pseudo-terminal, which {@code script} provides. */
final class PseudoTerminal implements AutoCloseable {
  private static final String QUESTION = "[y/N] ";

  private final Process process;
  private final Reader screen;
  private final Writer keyboard;

  PseudoTerminal(Map<String, String> environment, String... args) throws IOException {
    this(BuiltJar.CLI.process(environment, args));
  }

  PseudoTerminal(ProcessBuilder cli) throws IOException {
    String line =
        cli.command().stream()
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(joining(" "));
    String script = OutsideProgram.require("script");
    boolean linux = System.getProperty("os.name").toLowerCase(Locale.ROOT).contains("linux");
    process =
        cli.command(
                linux
                    ? List.of(script, "-qec", line, "/dev/null")
                    : List.of(script, "-q", "/dev/null", "/bin/sh", "-c", line))
            .redirectErrorStream(true)
            .start();
    screen = process.inputReader(UTF_8);
    keyboard = process.outputWriter(UTF_8);
  }

  /** Waits for the next y/N question, answers it, and gives what was shown up to it. */
  String answer(String keys) throws IOException {
    StringBuilder shown = new StringBuilder();
    while (shown.indexOf(QUESTION, Math.max(0, shown.length() - QUESTION.length())) < 0) {
      int next = screen.read();
      assertThat(next).as("It ended with no question:%n%s", shown).isNotNegative();
      shown.append((char) next);
    }
    keyboard.write(keys + "\n");
    keyboard.flush();
    return shown.toString();
  }

  /** Waits for the end, and gives what was shown since the last question. */
  Finished finish() throws IOException, InterruptedException {
    StringWriter rest = new StringWriter();
    screen.transferTo(rest);
    return new Finished(process.waitFor(), rest.toString(), "");
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly();
  }
}
