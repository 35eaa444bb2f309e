package dev.protontool.mail.internal.html;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An opaque colour, or {@link #CLEAR}, or {@link #UNKNOWN} for any that cannot be told. */
record Colour(int rgb) {
  static final Colour UNKNOWN = new Colour(-1);
  static final Colour CLEAR = new Colour(-2);
  static final Colour BLACK = new Colour(0);
  static final Colour WHITE = new Colour(0xFFFFFF);

  /** The largest difference in one channel that the eye misses. */
  private static final int UNNOTICED = 8;

  private static final Map<String, Colour> NAMED =
      Map.ofEntries(
          Map.entry("transparent", CLEAR),
          Map.entry("none", CLEAR),
          Map.entry("black", BLACK),
          Map.entry("white", WHITE),
          Map.entry("snow", new Colour(0xFFFAFA)),
          Map.entry("ghostwhite", new Colour(0xF8F8FF)),
          Map.entry("whitesmoke", new Colour(0xF5F5F5)),
          Map.entry("silver", new Colour(0xC0C0C0)),
          Map.entry("gray", new Colour(0x808080)),
          Map.entry("grey", new Colour(0x808080)),
          Map.entry("red", new Colour(0xFF0000)),
          Map.entry("green", new Colour(0x008000)),
          Map.entry("blue", new Colour(0x0000FF)),
          Map.entry("navy", new Colour(0x000080)),
          Map.entry("yellow", new Colour(0xFFFF00)));
  private static final Pattern FUNCTION =
      Pattern.compile(
          "(rgb|hsl)a?\\( *+([^ ,]++)[ ,]++([^ ,]++)[ ,]++([^ ,/)]++)[ ,/]*+([^ )]*+) *+\\)");

  static Colour parse(String value) {
    if (value.startsWith("#")) {
      return hex(value.substring(1));
    }
    Matcher function = FUNCTION.matcher(value);
    if (!function.matches()) {
      return NAMED.getOrDefault(value, UNKNOWN);
    }
    double alpha = function.group(5).isEmpty() ? 1 : Css.fraction(function.group(5));
    if (function.group(1).equals("hsl")) {
      double lightness = Css.fraction(function.group(4));
      return withAlpha(lightness >= 0.99 ? WHITE : lightness <= 0.01 ? BLACK : UNKNOWN, alpha);
    }
    int rgb = 0;
    for (int i = 2; i <= 4; i++) {
      double channel = Css.pixels(function.group(i), Double.NaN, 255);
      if (Double.isNaN(channel)) {
        return UNKNOWN;
      }
      rgb = (rgb << 8) | (int) Math.max(0, Math.min(255, channel));
    }
    return withAlpha(new Colour(rgb), alpha);
  }

  /** Attributes such as {@code bgcolor} may leave out the number sign. */
  static Colour parseAttribute(String attribute) {
    String value = attribute.strip().toLowerCase(Locale.ROOT);
    Colour colour = value.isEmpty() ? CLEAR : parse(value);
    return colour.equals(UNKNOWN) && value.length() == 6 ? hex(value) : colour;
  }

  boolean vanishesOn(Colour paper) {
    if (rgb < 0 || paper.rgb < 0) {
      return equals(CLEAR);
    }
    for (int shift = 0; shift <= 16; shift += 8) {
      if (Math.abs(((rgb >> shift) & 0xFF) - ((paper.rgb >> shift) & 0xFF)) > UNNOTICED) {
        return false;
      }
    }
    return true;
  }

  private static Colour hex(String digits) {
    StringBuilder full = new StringBuilder();
    for (int i = 0; i < digits.length(); i++) {
      char digit = digits.charAt(i);
      if (!HexFormat.isHexDigit(digit)) {
        return UNKNOWN;
      }
      full.append(digit).append(digits.length() <= 4 ? String.valueOf(digit) : "");
    }
    if (full.length() != 6 && full.length() != 8) {
      return UNKNOWN;
    }
    double alpha = full.length() == 6 ? 1 : HexFormat.fromHexDigits(full, 6, 8) / 255.0;
    return withAlpha(new Colour(HexFormat.fromHexDigits(full, 0, 6)), alpha);
  }

  private static Colour withAlpha(Colour colour, double alpha) {
    return alpha <= 0.05 ? CLEAR : alpha >= 0.95 ? colour : UNKNOWN;
  }
}
