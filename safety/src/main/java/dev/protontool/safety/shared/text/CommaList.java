package dev.protontool.safety.shared.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Names separated by commas. A name in double quotes keeps its own, and doubles a quote. */
public final class CommaList {
  private static final int MOST_PIECES_IN_A_NAME = 8;

  /** Pasted text has no-break spaces, which {@code strip} leaves. */
  private static final Pattern OUTER_SPACE = Pattern.compile("(?U)^\\s+|(?<!\\s)\\s++$");

  private CommaList() {}

  public static List<String> split(String text) {
    return split(text, name -> false);
  }

  /** A name that {@code exists} keeps its commas without quotes. */
  public static List<String> split(String text, Predicate<String> exists) {
    List<String> pieces = pieces(text);
    List<String> names = new ArrayList<>();
    int from = 0;
    while (from < pieces.size()) {
      int to = Math.min(pieces.size(), from + MOST_PIECES_IN_A_NAME);
      while (to > from + 1 && !exists.test(name(pieces.subList(from, to)))) {
        to--;
      }
      names.add(name(pieces.subList(from, to)));
      from = to;
    }
    names.removeIf(String::isEmpty);
    return names;
  }

  /** What {@link #split(String)} reads back as these names. */
  public static String join(List<String> names) {
    return names.stream()
        .map(name -> name.contains(",") || name.contains("\"") ? quoted(name) : name)
        .collect(Collectors.joining(", "));
  }

  public static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  private static List<String> pieces(String text) {
    List<String> pieces = new ArrayList<>();
    boolean quoted = false;
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) == '"') {
        quoted = !quoted;
      } else if (text.charAt(at) == ',' && !quoted) {
        pieces.add(text.substring(start, at));
        start = at + 1;
      }
    }
    pieces.add(text.substring(start));
    return pieces;
  }

  private static String name(List<String> pieces) {
    String text = OUTER_SPACE.matcher(String.join(",", pieces)).replaceAll("");
    String inside =
        text.length() < 2 ? "" : text.substring(1, text.length() - 1).replace("\"\"", "\"");
    return quoted(inside).equals(text) ? inside : text;
  }
}
