package dev.protontool.mail.internal.html;

/** CSS text and numbers. What cannot be read is NaN, which fails every comparison. */
final class Css {
  static final double EM_PIXELS = 16;

  private static final double SCREEN_PIXELS = 1024;

  private Css() {}

  /** Whether a media query holds on a desktop screen in light mode. */
  static boolean holdsOnScreen(String queries) {
    for (String query : queries.split(",", -1)) {
      boolean holds = true;
      for (String term : query.replace("only ", "").split("\\band\\b", -1)) {
        holds &= termHolds(term.replace("(", "").replace(")", "").strip());
      }
      if (holds) {
        return true;
      }
    }
    return false;
  }

  static double pixels(String length) {
    return pixels(length, EM_PIXELS, SCREEN_PIXELS);
  }

  /**
   * @param em the size of {@code 1em}
   * @param whole the size of {@code 100%}
   */
  static double pixels(String length, double em, double whole) {
    int end = 0;
    while (end < length.length() && "+-.0123456789".indexOf(length.charAt(end)) >= 0) {
      end++;
    }
    if (end == 0) {
      return Double.NaN;
    }
    double unit =
        switch (length.substring(end)) {
          case "", "px" -> 1;
          case "pt" -> 4.0 / 3;
          case "em" -> em;
          case "ex", "ch" -> em / 2;
          case "rem", "pc" -> EM_PIXELS;
          case "%" -> whole / 100;
          case "vw", "vh" -> SCREEN_PIXELS / 100;
          case "in" -> 96;
          case "cm" -> 37.8;
          case "mm" -> 3.78;
          default -> Double.NaN;
        };
    try {
      return Double.parseDouble(length.substring(0, end)) * unit;
    } catch (NumberFormatException notANumber) {
      return Double.NaN;
    }
  }

  /** Reads {@code 0.5} and {@code 50%} alike. */
  static double fraction(String value) {
    return pixels(value, Double.NaN, 1);
  }

  private static boolean termHolds(String term) {
    int colon = term.indexOf(':');
    String value = term.substring(colon + 1).strip();
    return switch (colon < 0 ? term : term.substring(0, colon).strip()) {
      case "", "all", "screen" -> true;
      case "min-width", "min-device-width" -> pixels(value) <= SCREEN_PIXELS;
      case "max-width", "max-device-width" -> pixels(value) >= SCREEN_PIXELS;
      case "prefers-color-scheme" -> value.equals("light");
      default -> false;
    };
  }
}
