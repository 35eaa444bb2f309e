package dev.protontool.benchmark;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Command lines that start the Java that the benchmark runs on. */
final class Java {
  static final String CLASS_PATH = System.getProperty("java.class.path");

  private Java() {}

  static List<String> plain(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return Stream.concat(Stream.of(java), Stream.of(arguments)).toList();
  }

  static List<String> withProductOptions(Path launcher, String... arguments) {
    List<String> start = plain("@" + library(launcher, "java.options"));
    return Stream.concat(start.stream(), Stream.of(arguments)).toList();
  }

  static Path library(Path launcher, String name) {
    return launcher.resolveSibling("../lib/" + name);
  }
}
