package dev.protontool.sandbox.pass;

import java.util.List;
import java.util.Map;

/** One run of the stand-in, as it saw it. */
public record PassCall(long pid, List<String> arguments, Map<String, String> environment) {
  /** The words before the options, such as {@code item view}; or {@code --version}. */
  public String command() {
    List<String> words = arguments.stream().takeWhile(word -> !word.startsWith("-")).toList();
    return String.join(" ", words.isEmpty() ? arguments : words);
  }
}
