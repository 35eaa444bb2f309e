package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.shared.text.Invisible;
import java.util.List;

/** Leaves out the characters that a model reads and a person does not see. */
public final class Visible {
  private static final int NON_JOINER = 0x200C;
  private static final int JOINER = 0x200D;
  private static final int BLACK_FLAG = 0x1F3F4;
  private static final int FIRST_TAG = 0xE0000;

  /** The only emoji that are spelled with tag characters. */
  private static final List<String> FLAGS = List.of(flag("gbeng"), flag("gbsct"), flag("gbwls"));

  private Visible() {}

  public static PlainText of(String text) {
    StringBuilder out = new StringBuilder(text.length());
    boolean removed = false;
    int copied = 0;
    int at = 0;
    while (at < text.length()) {
      char unit = text.charAt(at);
      if ((unit >= ' ' && unit < 0x7F) || unit == '\n' || unit == '\t') {
        at++;
        continue;
      }
      int c = text.codePointAt(at);
      int next = at + (c == BLACK_FLAG ? flagLength(text, at) : Character.charCount(c));
      if (isLineEnd(c)) {
        out.append(text, copied, at).append(c == '\r' && text.startsWith("\n", next) ? "" : "\n");
        copied = next;
      } else if (Invisible.is(c) && !shapesItsNeighbours(text, at, next)) {
        out.append(text, copied, at);
        copied = next;
        removed |= at > 0 || c != 0xFEFF;
      }
      at = next;
    }
    return new PlainText(
        copied == 0 ? text : out.append(text, copied, text.length()).toString(), removed);
  }

  private static boolean isLineEnd(int c) {
    return c == '\r' || c == '\f' || c == 0x0B || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  /** One joiner or selector can change how a character is drawn. A run of them only holds data. */
  private static boolean shapesItsNeighbours(String text, int at, int next) {
    int c = text.codePointAt(at);
    int before = at == 0 ? ' ' : text.codePointBefore(at);
    int after = next == text.length() ? ' ' : text.codePointAt(next);
    if (c == 0xFE0E || c == 0xFE0F) {
      return after == 0x20E3 || (before > 0xA0 && !Invisible.is(before));
    }
    if (Invisible.isMongolianSelector(c)) {
      return within(before, 0x1820, 0x18AF);
    }
    if (Invisible.isVariationSelector(c)) {
      return Character.isIdeographic(before);
    }
    if (c == JOINER && (isEmoji(before) || before == 0xFE0F) && isEmoji(after)) {
      return true;
    }
    return (c == JOINER || c == NON_JOINER) && isInJoiningScript(before);
  }

  private static boolean isEmoji(int c) {
    return within(c, 0x2190, 0x2BFF) || within(c, 0x1F000, 0x1FAFF);
  }

  /** Arabic to Sinhala, Myanmar, Khmer and Mongolian. */
  private static boolean isInJoiningScript(int c) {
    return within(c, 0x0600, 0x0DFF) || within(c, 0x1000, 0x109F) || within(c, 0x1780, 0x18AF);
  }

  private static int flagLength(String text, int at) {
    return FLAGS.stream()
        .filter(flag -> text.startsWith(flag, at))
        .mapToInt(String::length)
        .findFirst()
        .orElse(Character.charCount(BLACK_FLAG));
  }

  private static String flag(String region) {
    StringBuilder flag = new StringBuilder().appendCodePoint(BLACK_FLAG);
    region.chars().forEach(letter -> flag.appendCodePoint(FIRST_TAG + letter));
    return flag.appendCodePoint(FIRST_TAG + 0x7F).toString();
  }

  private static boolean within(int c, int first, int last) {
    return c >= first && c <= last;
  }
}
