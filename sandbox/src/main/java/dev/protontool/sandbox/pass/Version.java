package dev.protontool.sandbox.pass;

import java.util.Arrays;
import java.util.regex.Pattern;

/** A release of pass-cli, such as 2.2.1. */
record Version(String text) {
  boolean before(String other) {
    return Arrays.compare(numbers(text), numbers(other)) < 0;
  }

  private static int[] numbers(String version) {
    return Pattern.compile("\\.").splitAsStream(version).mapToInt(Integer::parseInt).toArray();
  }
}
