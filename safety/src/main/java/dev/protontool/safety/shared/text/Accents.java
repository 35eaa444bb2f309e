package dev.protontool.safety.shared.text;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes off the marks that people leave out when they type, and none that make another letter. */
public final class Accents {
  private static final Set<UnicodeScript> DECORATED =
      Set.of(UnicodeScript.LATIN, UnicodeScript.GREEK);

  /** Each character as it is met. Threads that race come to the same value. */
  private static final @Nullable String[] BARE = new String[0x2000];

  private Accents() {}

  /** Takes composed text in lower case. */
  public static String removed(String text) {
    StringBuilder bare = null;
    int copied = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c >= 0xC0 && c < BARE.length) {
        String known = BARE[c];
        String plain = known != null ? known : learn(c);
        if (plain.length() != 1 || plain.charAt(0) != c) {
          bare =
              (bare == null ? new StringBuilder(text.length()) : bare)
                  .append(text.substring(copied, at))
                  .append(plain);
          copied = at + 1;
        }
      }
    }
    return bare == null ? text : bare.append(text.substring(copied)).toString();
  }

  private static String learn(char c) {
    String bare =
        isOptionalMark(c)
            ? ""
            : spelledOut(
                DECORATED.contains(UnicodeScript.of(c))
                    ? Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFD).charAt(0)
                    : c);
    BARE[c] = bare;
    return bare;
  }

  /** Loose accents, the vowel points of Hebrew and Arabic, and Arabic's stretching stroke. */
  private static boolean isOptionalMark(char c) {
    boolean inReach =
        (c >= 0x300 && c <= 0x36F)
            || (c >= 0x591 && c <= 0x5C7)
            || (c >= 0x64B && c <= 0x652)
            || c == 0x670;
    return c == 0x640 || (inReach && Character.getType(c) == Character.NON_SPACING_MARK);
  }

  /** Unicode does not take these apart, or not in a script whose other marks matter. */
  private static String spelledOut(char c) {
    return switch (c) {
      case 'ł' -> "l";
      case 'ø' -> "o";
      case 'đ', 'ð' -> "d";
      case 'ħ' -> "h";
      case 'æ' -> "ae";
      case 'œ' -> "oe";
      case 'þ' -> "th";
      case 'ё' -> "е";
      case '\u0622', '\u0623', '\u0625' -> "\u0627";
      default -> String.valueOf(c);
    };
  }
}
