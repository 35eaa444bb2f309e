package dev.protontool.cli.terminal;

import java.util.regex.Pattern;

/** Measures text in terminal cells. Java 17 does not know Unicode's East Asian Width. */
final class Cells {
  private static final Pattern NONE =
      Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}\\x{1160}-\\x{11FF}&&[^\\x{AD}]]");
  private static final Pattern TWO =
      Pattern.compile(
          """
          [\\x{1100}-\\x{115F}\\x{2E80}-\\x{303E}\\x{3041}-\\x{A4CF}\\x{A960}-\\x{A97F}\
          \\x{AC00}-\\x{D7A3}\\x{F900}-\\x{FAFF}\\x{FE10}-\\x{FE19}\\x{FE30}-\\x{FE6F}\
          \\x{FF01}-\\x{FF60}\\x{FFE0}-\\x{FFE6}\\x{20000}-\\x{3FFFD}\
          \\x{1F191}-\\x{1F19A}\\x{1F200}-\\x{1F320}\\x{1F32D}-\\x{1F64F}\\x{1F680}-\\x{1F6FF}\
          \\x{1F7E0}-\\x{1F7F0}\\x{1F90C}-\\x{1F9FF}\\x{1FA70}-\\x{1FAFF}\
          ⌚⌛⏩-⏬⏰⏳☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕]""");

  private Cells() {}

  static int width(String text) {
    return text.codePoints().map(Cells::width).sum();
  }

  private static int width(int codePoint) {
    String character = Character.toString(codePoint);
    if (NONE.matcher(character).matches()) {
      return 0;
    }
    return TWO.matcher(character).matches() ? 2 : 1;
  }

  /** Exactly {@code cells} wide: padded, or cut with an ellipsis. */
  static String fit(String text, int cells) {
    String shown = width(text) <= cells ? text : start(text, cells - 1) + "…";
    return shown + " ".repeat(cells - width(shown));
  }

  /** As much of the text as fits. */
  static String start(String text, int cells) {
    int end = 0;
    int used = 0;
    while (end < text.length()) {
      used += width(text.codePointAt(end));
      if (used > cells) {
        break;
      }
      end = text.offsetByCodePoints(end, 1);
    }
    return text.substring(0, end);
  }
}
