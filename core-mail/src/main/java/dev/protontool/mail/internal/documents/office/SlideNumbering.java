package dev.protontool.mail.internal.documents.office;

import java.util.Map;

/** The automatic numbers of one text box on a slide. */
final class SlideNumbering {
  private static final Map<String, String> STYLES =
      Map.of("alphaLc", "a", "alphaUc", "A", "romanLc", "i", "romanUc", "I");

  private final ListCounter counter = new ListCounter();

  /** The type is such as {@code alphaLcParenR}. */
  String next(int depth, String type, int start) {
    int level = Math.max(0, Math.min(depth, ListCounter.LEVELS - 2));
    String place = "%" + (level + 1);
    String pattern =
        type.endsWith("ParenBoth")
            ? "(" + place + ")"
            : place + (type.endsWith("ParenR") ? ")" : type.endsWith("Plain") ? "" : ".");
    String style =
        STYLES.getOrDefault(type.substring(0, Math.min(type.length(), "alphaLc".length())), "1");
    return counter.next(
        level,
        at ->
            at == level ? new ListCounter.Level(start, style, pattern) : ListCounter.Level.BULLET);
  }
}
