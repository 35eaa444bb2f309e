package dev.protontool.cli.terminal;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps a stranger's text from moving the cursor, recolouring or reordering what is shown. */
final class SafeText {
  private static final String BIDI =
      "\\x{061C}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}";
  private static final Pattern DIRECTION = Pattern.compile("[" + BIDI + "]");
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");
  private static final Pattern UNSAFE_IN_JSON =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}" + BIDI + "]");

  private SafeText() {}

  /** Keeps line breaks and tabs. Other control characters leave a visible mark. */
  static String lines(String text) {
    String plain = LINE_BREAK.matcher(DIRECTION.matcher(text).replaceAll("")).replaceAll("\n");
    return CONTROL.matcher(plain).replaceAll("\uFFFD");
  }

  static String oneLine(String text) {
    return lines(text).replace('\n', ' ').replace('\t', ' ');
  }

  /** The same JSON value. In compact JSON these characters can only be inside strings. */
  static String json(String compact) {
    return UNSAFE_IN_JSON
        .matcher(compact)
        .replaceAll(match -> Matcher.quoteReplacement(escaped(match.group())));
  }

  private static String escaped(String text) {
    return text.chars().mapToObj(unit -> "\\u%04x".formatted(unit)).collect(joining());
  }
}
