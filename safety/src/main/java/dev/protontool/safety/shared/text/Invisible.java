package dev.protontool.safety.shared.text;

import java.util.function.IntPredicate;

/** The characters that a model reads and a person does not see. Every guard means these. */
public final class Invisible {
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
