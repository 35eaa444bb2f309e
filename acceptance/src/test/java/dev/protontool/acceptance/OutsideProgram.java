package dev.protontool.acceptance;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** A program that the build does not bring. */
final class OutsideProgram {
  private OutsideProgram() {}

  /** Its path. Where it is absent the test is skipped, except in CI, where it fails. */
  static String require(String name) {
    String missing = name + " is not installed; .ci/run installs it";
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv("PATH") + File.pathSeparator + "/usr/sbin")
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .map(Path::toString)
        .findFirst()
        .orElseGet(() -> System.getenv("CI") == null ? abort(missing) : fail(missing));
  }
}
