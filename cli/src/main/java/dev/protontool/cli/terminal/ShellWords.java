package dev.protontool.cli.terminal;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Spells a command so that pasting it into a shell runs that command and nothing else. */
public final class ShellWords {
  private ShellWords() {}

  public static String join(List<String> words) {
    return words.stream().map(ShellWords::quote).collect(joining(" "));
  }

  public static String quote(String word) {
    return word.matches("[\\p{L}\\p{N}@%+=:,./_-]+")
        ? word
        : "'" + word.replace("'", "'\\''") + "'";
  }
}
