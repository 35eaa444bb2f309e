package dev.protontool.safety.shared.text;

import java.util.List;
import java.util.function.IntPredicate;

/** The characters that a model reads and a person does not see. Every guard means these. */
public final class Invisible {
  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;
  private static final int BLACK_FLAG = 0x1F3F4;
  private static final int FIRST_TAG = 0xE0000;
  private static final int INFORMATION_SIGN = 0x2139;

  /** The only emoji that are spelled with tag characters. */
  private static final List<String> FLAGS = List.of(flag("gbeng"), flag("gbsct"), flag("gbwls"));

  private Invisible() {}

  /**
   * Unicode's default-ignorable code points, other format and control characters, and halves of
   * surrogate pairs. Tabs and line ends are layout, and so are not among them.
   */
  public static boolean is(int c) {
    if (c < 0x7F) {
      return c < ' ' && (c < '\t' || c > '\r');
    }
    return switch (Character.getType(c)) {
      case Character.CONTROL -> c != 0x85;
      case Character.SURROGATE -> true;
      case Character.FORMAT -> !isPrintedSign(c);
      default ->
          isBlankFiller(c)
              || isVariationSelector(c)
              || c == 0x2065
              || within(c, 0xFFF0, 0xFFF8)
              || within(c, 0xE0000, 0xE0FFF);
    };
  }

  public static String without(String text) {
    return without(text, Invisible::is);
  }

  /** Also without white space, which is how a secret is compared. */
  public static String withoutLayout(String text) {
    return without(
        text, c -> c <= ' ' || (c >= 0x7F && (c == 0x85 || Character.isSpaceChar(c) || is(c))));
  }

  /** The chars of the character at this place, or of the whole flag that starts there. */
  public static int unitLength(String text, int at) {
    int c = text.codePointAt(at);
    return c != BLACK_FLAG
        ? Character.charCount(c)
        : FLAGS.stream()
            .filter(flag -> text.startsWith(flag, at))
            .mapToInt(String::length)
            .findFirst()
            .orElse(Character.charCount(c));
  }

  /** One joiner or selector can change how a character is drawn. A run of them only holds data. */
  public static boolean shapesItsNeighbours(String text, int at) {
    int c = text.codePointAt(at);
    int next = at + Character.charCount(c);
    int before = at == 0 ? ' ' : text.codePointBefore(at);
    int after = next == text.length() ? ' ' : text.codePointAt(next);
    if (c == 0xFE0E || c == 0xFE0F) {
      return after == 0x20E3
          || before == INFORMATION_SIGN
          || (before > 0xA0 && !is(before) && !Character.isLetter(before));
    }
    if (isMongolianSelector(c)) {
      return within(before, 0x1820, 0x18AF);
    }
    if (isVariationSelector(c)) {
      return Character.isIdeographic(before);
    }
    if (c == JOINER && (isEmoji(before) || before == 0xFE0F) && isEmoji(after)) {
      return true;
    }
    return (c == JOINER || c == NON_JOINER) && isInJoiningScript(before);
  }

  static boolean isEmoji(int c) {
    return within(c, 0x2190, 0x2BFF) || within(c, 0x1F000, 0x1FAFF);
  }

  /** Arabic to Sinhala, Myanmar, Khmer and Mongolian. */
  private static boolean isInJoiningScript(int c) {
    return !is(c)
        && (within(c, 0x0600, 0x0DFF) || within(c, 0x1000, 0x109F) || within(c, 0x1780, 0x18AF));
  }

  private static String flag(String region) {
    StringBuilder flag = new StringBuilder().appendCodePoint(BLACK_FLAG);
    region.chars().forEach(letter -> flag.appendCodePoint(FIRST_TAG + letter));
    return flag.appendCodePoint(FIRST_TAG + 0x7F).toString();
  }

  public static boolean isVariationSelector(int c) {
    return within(c, 0xFE00, 0xFE0F) || within(c, 0xE0100, 0xE01EF) || isMongolianSelector(c);
  }

  public static boolean isMongolianSelector(int c) {
    return within(c, 0x180B, 0x180D) || c == 0x180F;
  }

  private static String without(String text, IntPredicate unwanted) {
    StringBuilder kept = null;
    int copied = 0;
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      int next = at + Character.charCount(c);
      if (unwanted.test(c)) {
        kept = (kept == null ? new StringBuilder(text.length()) : kept).append(text, copied, at);
        copied = next;
      }
      at = next;
    }
    return kept == null ? text : kept.append(text, copied, text.length()).toString();
  }

  /** Arabic and Syriac number and verse signs are classed as format characters, but are drawn. */
  private static boolean isPrintedSign(int c) {
    return within(c, 0x0600, 0x0605) || c == 0x06DD || c == 0x070F || c == 0x08E2;
  }

  private static boolean isBlankFiller(int c) {
    return c == 0x034F
        || within(c, 0x115F, 0x1160)
        || within(c, 0x17B4, 0x17B5)
        || c == 0x3164
        || c == 0xFFA0;
  }

  private static boolean within(int c, int first, int last) {
    return c >= first && c <= last;
  }
}
