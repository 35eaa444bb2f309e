package dev.protontool.mail.internal.html;

import java.util.List;

/** Spots, without parsing it, CSS that may name a symbol font or a list's numbering. */
final class StyleWords {
  private static final long FIVE = (1L << 40) - 1;
  private static final long SYMBOL = packed("ymbol");
  private static final long DINGS = packed("dings");
  private static final long DECIMAL = packed("cimal");
  private static final long ALPHA = packed("-alph");
  private static final long LATIN = packed("-lati");
  private static final long ROMAN = packed("-roma");

  /** Segoe UI Symbol is in many lists of fonts, and draws letters as letters. */
  private static final long UI_SYMBOL = packed("i symbol");

  private static final long HEADINGS = packed("headings");

  private static final long BACKSLASH = packed("\\");

  private static final List<String> HARMLESS = List.of("&quot;", "&#39;", "&#x27;", "&amp;");

  private StyleWords() {}

  /** Whether the page might show letters that its text lacks. An escape might spell anything. */
  static boolean mayAddText(String page, int start, int end, boolean inAttribute) {
    long latest = 0;
    for (int at = start; at < end; at++) {
      char c = page.charAt(at);
      latest = with(latest, c);
      long five = latest & FIVE;
      if ((five == SYMBOL && latest != UI_SYMBOL)
          || (five == DINGS && latest != HEADINGS)
          || five == DECIMAL
          || five == ALPHA
          || five == LATIN
          || five == ROMAN
          || ((latest >> 8 & 0xFF) == BACKSLASH && (c == '-' || Character.isLetterOrDigit(c)))
          || (c == '&' && inAttribute && !isHarmlessEntity(page, at))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isHarmlessEntity(String page, int at) {
    return HARMLESS.stream().anyMatch(entity -> page.startsWith(entity, at));
  }

  /** The last eight characters, a byte each and without letter case. */
  private static long with(long latest, char c) {
    return latest << 8 | Math.min(c | 0x20, 0x7F);
  }

  private static long packed(String letters) {
    return letters.chars().asLongStream().reduce(0, (latest, c) -> with(latest, (char) c));
  }
}
