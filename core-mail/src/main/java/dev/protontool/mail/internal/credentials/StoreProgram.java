package dev.protontool.mail.internal.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.Secret;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Runs a system program that reaches a store. A password travels by pipe, in Base64. */
final class StoreProgram {
  /** The exit status of macOS's security, which the Windows script shares. */
  private static final int NO_SUCH_ENTRY = 44;

  /** The system may ask the user first. */
  private static final int PATIENCE_SECONDS = 45;

  private StoreProgram() {}

  /** What it printed, or nothing if the entry does not exist. */
  static Optional<String> run(List<String> command, String input) throws IOException {
    Process process = new ProcessBuilder(command).redirectError(Redirect.DISCARD).start();
    try {
      try (OutputStream in = process.getOutputStream()) {
        in.write(input.getBytes(UTF_8));
      }
      if (!process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        throw new IOException("it does not answer");
      }
      if (process.exitValue() == NO_SUCH_ENTRY) {
        return Optional.empty();
      }
      if (process.exitValue() != 0) {
        throw new IOException("it is locked, or refused access");
      }
      return Optional.of(new String(process.getInputStream().readAllBytes(), UTF_8).strip());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the call was cancelled");
    } finally {
      process.destroyForcibly();
    }
  }

  static Optional<Secret> read(List<String> command, String input) throws IOException {
    try {
      return run(command, input)
          .map(text -> new Secret(new String(Base64.getDecoder().decode(text), UTF_8)));
    } catch (IllegalArgumentException e) {
      // No cause, as its message quotes a character of the entry.
      throw new IOException("its entry was changed by another program");
    }
  }

  static String encoded(Secret password) {
    return Base64.getEncoder().encodeToString(password.reveal().getBytes(UTF_8));
  }
}
