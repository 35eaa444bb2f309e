package dev.protontool.safety.shared.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** This process's variables, as they were typed. */
public final class ProcessEnvironment {
  private ProcessEnvironment() {}

  /** Clients start servers with no locale, and Java then loses every byte that is not ASCII. */
  public static Map<String, String> read() {
    Map<String, String> variables = new HashMap<>(System.getenv());
    Path raw = Path.of("/proc/self/environ");
    if (variables.values().stream().anyMatch(ProcessEnvironment::isDamaged)
        && Files.isReadable(raw)) {
      try {
        for (String entry : new String(Files.readAllBytes(raw), UTF_8).split("\0", -1)) {
          String[] halves = entry.split("=", 2);
          variables.computeIfPresent(
              halves[0], (name, value) -> isDamaged(value) ? halves[1] : value);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return variables;
  }

  private static boolean isDamaged(String value) {
    return value.indexOf('\uFFFD') >= 0;
  }
}
