package dev.protontool.safety.shared.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs a short program of the system's, found on a given PATH, with no shell and no secret. */
public final class SystemProgram {
  private static final Duration PATIENCE = Duration.ofSeconds(20);
  private static final int LONGEST_OUTPUT = 4096;

  /** How a program ended, and the start of what it printed. */
  public record Ended(int status, String output) {}

  private SystemProgram() {}

  public static Ended run(Map<String, String> environment, List<String> command)
      throws IOException {
    List<String> words = new ArrayList<>(command);
    words.set(
        0,
        find(command.get(0), environment)
            .orElseThrow(() -> new IOException(command.get(0) + " is not on the PATH")));
    ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.environment().keySet().removeIf(name -> name.matches("(?i)PROTON_.*"));
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
        throw new IOException(command.get(0) + " does not answer");
      }
      // No more than is there, as a child of the program may keep the pipe open.
      InputStream output = process.getInputStream();
      byte[] printed = output.readNBytes(Math.min(LONGEST_OUTPUT, output.available()));
      return new Ended(process.exitValue(), new String(printed, UTF_8).strip());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the call was cancelled");
    } finally {
      process.destroyForcibly();
    }
  }

  /** Java itself would search this process's PATH, and on Windows the working folder. */
  public static Optional<String> find(String program, Map<String, String> environment) {
    return environment.entrySet().stream()
        .filter(variable -> variable.getKey().equalsIgnoreCase("PATH"))
        .flatMap(path -> Stream.of(path.getValue().split(File.pathSeparator)))
        .map(folder -> new File(folder, program))
        .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
        .map(File::getPath)
        .findFirst();
  }
}
