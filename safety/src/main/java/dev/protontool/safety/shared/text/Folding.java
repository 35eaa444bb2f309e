package dev.protontool.safety.shared.text;

import java.text.Normalizer;

/** Reduces text to one spelling, so that a substring test ignores what a reader would. */
public final class Folding {
  private static final char FIRST_CJK = '\u2e80';
  private static final char DOT_ABOVE = '\u0307';

  private Folding() {}

  /** What searches compare: {@link #of}, and without accents. */
  public static String loosely(String text) {
    return Accents.removed(of(text));
  }

  /** Without letter case, compatibility forms, invisible characters or runs of white space. */
  public static String of(String text) {
    char[] folded = withoutCase(text);
    int length = 0;
    boolean gap = false;
    // In place, as no more is ever written than has been read.
    for (char c : folded) {
      if (c <= ' ' || (c > 0x7f && Character.isWhitespace(c))) {
        gap = length > 0;
      } else if (c < 0x80 || !isDotOfAnI(c, length == 0 ? ' ' : folded[length - 1])) {
        // Chinese and Japanese wrap lines, and space names, in the middle of what is one word.
        if (gap && !(isCjk(c) && isCjk(folded[length - 1]))) {
          folded[length++] = ' ';
        }
        gap = false;
        folded[length++] = c < 0x80 ? c : plain(c);
      }
    }
    return new String(folded, 0, length);
  }

  /** Whether a character is of a script whose words are as short as one or two characters. */
  public static boolean isCjk(char c) {
    return c >= FIRST_CJK && !Character.isSurrogate(c);
  }

  /** The trip through upper case is what joins ς to σ and ı to i. */
  private static char[] withoutCase(String text) {
    String normal =
        isAscii(text) ? text : Normalizer.normalize(Invisible.without(text), Normalizer.Form.NFKC);
    char[] chars = normal.replace("ß", "ss").replace("ẞ", "ss").toCharArray();
    for (int i = 0; i < chars.length; ) {
      char c = chars[i];
      if (c < 0x80) {
        chars[i++] = c >= 'A' && c <= 'Z' ? (char) (c + 'a' - 'A') : c;
      } else {
        int lower = Character.toLowerCase(Character.toUpperCase(Character.codePointAt(chars, i)));
        i += Character.toChars(lower, chars, i);
      }
    }
    return chars;
  }

  private static boolean isDotOfAnI(char c, char previous) {
    return c == DOT_ABOVE && previous == 'i';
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
