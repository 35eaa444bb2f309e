package dev.protontool.cli.doctor;

import dev.protontool.safety.ToolException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One finding.
 *
 * @param status {@code ok}, {@code failed}, or {@code skipped} for what is not in use
 * @param message for a failure, its cause and its fix
 */
record Check(String name, String status, @Nullable String error, String message) {

  /** Passes with what {@code test} says, unless it throws. */
  static Check of(String name, Supplier<String> test) {
    try {
      return new Check(name, "ok", null, test.get());
    } catch (ToolException e) {
      return new Check(name, "failed", e.code().toString(), e.getMessage());
    }
  }

  static Check skipped(String name, String why) {
    return new Check(name, "skipped", null, why);
  }

  boolean failed() {
    return error != null;
  }
}
