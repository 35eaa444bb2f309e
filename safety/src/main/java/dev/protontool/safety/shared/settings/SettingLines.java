package dev.protontool.safety.shared.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Several lines in one setting. Many places that set a variable take only one line, so there a
 * backslash and an n start a new one, unless a second backslash comes first. A value with real line
 * breaks is taken as it is.
 */
public final class SettingLines {
  private static final Pattern ESCAPE = Pattern.compile("(\\\\)?\\\\n");

  private SettingLines() {}

  public static String read(String value) {
    return value.contains("\n")
        ? value.replace("\r", "")
        : ESCAPE
            .matcher(value)
            .replaceAll(found -> found.group(1) == null ? "\n" : Matcher.quoteReplacement("\\n"));
  }

  /** The value that {@link #read} gives back as this text. */
  public static String write(String text) {
    return text.contains("\n") ? text : onOneLine(text);
  }

  public static String onOneLine(String text) {
    return text.replace("\\n", "\\\\n").replace("\n", "\\n");
  }
}
