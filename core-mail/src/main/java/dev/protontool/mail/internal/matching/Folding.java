package dev.protontool.mail.internal.matching;

import java.text.Normalizer;
import java.util.Locale;

/** Reduces text to one spelling, so that a substring test ignores what a reader would. */
public final class Folding {
  private static final char FIRST_CJK = '\u2e80';
  private static final char DOT_ABOVE = '\u0307';

  private Folding() {}

  /** Without letter case, compatibility forms, invisible characters or runs of white space. */
  public static String of(String text) {
    String cased = isAscii(text) ? text.toLowerCase(Locale.ROOT) : withoutCase(text);
    char[] folded = new char[cased.length()];
    int length = 0;
    boolean gap = false;
    for (int i = 0; i < cased.length(); i++) {
      char c = cased.charAt(i);
      if (c <= ' ' || (c > 0x7f && Character.isWhitespace(c))) {
        gap = length > 0;
      } else if (c < 0x80 || !isIgnored(c, length == 0 ? ' ' : folded[length - 1])) {
        // Chinese and Japanese wrap lines, and space names, in the middle of what is one word.
        if (gap && !(isCjk(c) && isCjk(folded[length - 1]))) {
          folded[length++] = ' ';
        }
        gap = false;
        folded[length++] = plain(c);
      }
    }
    return new String(folded, 0, length);
  }

  /** Whether a character is of a script whose words are as short as one or two characters. */
  public static boolean isCjk(char c) {
    return c >= FIRST_CJK && !Character.isSurrogate(c);
  }

  /** The trip through upper case is what joins ς to σ and ı to i. */
  private static String withoutCase(String text) {
    String normal = Normalizer.normalize(text, Normalizer.Form.NFKC);
    StringBuilder cased = new StringBuilder(normal.length());
    for (int i = 0; i < normal.length(); ) {
      int c = normal.codePointAt(i);
      i += Character.charCount(c);
      int lower = Character.toLowerCase(Character.toUpperCase(c));
      if (lower == 'ß') {
        cased.append("ss");
      } else {
        cased.appendCodePoint(lower);
      }
    }
    return cased.toString();
  }

  private static boolean isIgnored(char c, char previous) {
    return Character.getType(c) == Character.FORMAT
        || (c >= '\ufe00' && c <= '\ufe0f')
        || (c == DOT_ABOVE && previous == 'i');
  }

  /** Editors curl the quotes that people type straight. */
  private static char plain(char c) {
    return switch (c) {
      case '‘', '’' -> '\'';
      case '“', '”' -> '"';
      case '‐' -> '-';
      default -> c;
    };
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7f) {
        return false;
      }
    }
    return true;
  }
}
