package dev.protontool.mail.internal.model;

import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.poi.util.StringUtil;

/** What a symbol font draws in place of a letter. */
public final class Symbols {
  /** Symbol fonts also answer from here on, in the private use area. */
  private static final int PRIVATE = 0xF000;

  private static final Charset WESTERN = Charset.forName("windows-1252");

  /** Each run is a code in hexadecimal, and the signs from that code on. */
  private static final Map<String, Map<Integer, String>> PICTURES =
      Map.of(
          "wingdings",
          table(
              "21✏✂✁ 28☎✆✉✉ 36⌛⌨ 3F✍✍✌👌👍👎☜☞☝☟✋☺😐☹💣☠⚐ 51✈☼💧❄ 6C●❍■☐☐❑❒⬧⧫◆❖⬥☒ 80⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿"
                  + " 9E·•▪○○○◉◎○▪☐ AB★ D8➢ DF←→↑↓↖↗↙↘←→↑↓ EF⇦⇨⇧⇩⬄⇳ FB✗✓☒☑"),
          "wingdings2",
          table("2A☐ 4F✗✓☒☑☒☒ 97•● A2■☐"),
          "wingdings3",
          table("21←→↑↓ 70▲▼△▽◀▶"),
          "webdings",
          table("33◀▶▲▼ 61✓ 63☐ 67■ 6E● 72✗"));

  private Symbols() {}

  public static String checkBox(boolean ticked) {
    return ticked ? "☒" : "☐";
  }

  /** The text as it is, unless the font is Symbol, Webdings or one of the Wingdings. */
  public static String shown(String text, String font) {
    if (font.isEmpty()) {
      return text;
    }
    String name = font.toLowerCase(Locale.ROOT).replace(" ", "");
    Map<Integer, String> pictures = PICTURES.get(name);
    if (pictures == null && !name.equals("symbol")) {
      return text;
    }
    StringBuilder signs = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      int code = codeOf(c);
      if (code <= ' ' || c == '\u00A0') {
        signs.append(code == ' ' ? ' ' : c);
      } else if (pictures == null) {
        signs.append(StringUtil.mapMsCodepointString(Character.toString(PRIVATE + code)));
      } else {
        signs.append(pictures.getOrDefault(code, "[symbol]"));
      }
    }
    return signs.toString();
  }

  /** Negative for a character that the font does not have, and so leaves to another. */
  private static int codeOf(char c) {
    if (c < 0x100 || (c & 0xFF00) == PRIVATE) {
      return c & 0xFF;
    }
    int code = String.valueOf(c).getBytes(WESTERN)[0] & 0xFF;
    return code == '?' ? -1 : code;
  }

  private static Map<Integer, String> table(String runs) {
    Map<Integer, String> signs = new HashMap<>();
    for (String run : runs.split(" ", -1)) {
      int code = Integer.parseInt(run.substring(0, 2), 16);
      for (int sign : run.substring(2).codePoints().toArray()) {
        signs.put(code++, Character.toString(sign));
      }
    }
    return signs;
  }
}
