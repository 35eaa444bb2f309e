package dev.protontool.safety.shared.text;

import java.util.List;
import java.util.stream.Collectors;

/** Spells a command so that pasting it into a shell runs that command and nothing else. */
public enum Shell {
  POSIX,
  POWERSHELL;

  /** The one that this system's terminal starts. */
  public static final Shell HERE =
      System.getProperty("os.name").startsWith("Windows") ? POWERSHELL : POSIX;

  public String quote(String word) {
    if (this == POSIX) {
      return word.matches("[\\p{L}\\p{N}@%+=:,./_-]+")
          ? word
          : "'" + word.replace("'", "'\\''") + "'";
    }
    // A dash with a dot or colon after it is taken apart.
    return word.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}@+=:./\\\\_-]*|-[\\w-]*")
        ? word
        : literal(word);
  }

  /** In PowerShell curly quotes end a string too. */
  private static String literal(String word) {
    return "'" + word.replaceAll("['‘’‚‛]", "$0$0") + "'";
  }

  public String join(List<String> words) {
    return words.stream().map(this::quote).collect(Collectors.joining(" "));
  }

  /** A program's path, as the start of a command. */
  public String run(String program) {
    return (this == POWERSHELL && !quote(program).equals(program) ? "& " : "") + quote(program);
  }

  /** What goes before a command to give it a variable. */
  public String setting(String name, String value) {
    return this == POSIX
        ? name + "=" + quote(value) + " "
        : "$env:" + name + "=" + literal(value) + "; ";
  }
}
