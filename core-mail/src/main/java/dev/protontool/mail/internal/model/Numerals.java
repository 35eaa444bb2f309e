package dev.protontool.mail.internal.model;

import java.util.List;
import java.util.Locale;

/** The numbers of a list's items. */
public final class Numerals {
  private static final int[] VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
  private static final List<String> ROMAN =
      List.of("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i");
  private static final int LARGEST_ROMAN = 3999;

  private Numerals() {}

  /** The style is how it writes one: 1, 01, a, A, i or I. After z comes aa, and then ab. */
  public static String of(int number, String style) {
    if (number < 1 || number > LARGEST_ROMAN) {
      return Integer.toString(number);
    }
    return switch (style) {
      case "a" -> letters(number);
      case "i" -> roman(number);
      case "A", "I" -> of(number, style.toLowerCase(Locale.ROOT)).toUpperCase(Locale.ROOT);
      default -> (style.equals("01") && number < 10 ? "0" : "") + number;
    };
  }

  private static String letters(int number) {
    return number == 0 ? "" : letters((number - 1) / 26) + (char) ('a' + (number - 1) % 26);
  }

  private static String roman(int number) {
    StringBuilder text = new StringBuilder();
    for (int at = 0, left = number; left > 0; left %= VALUES[at++]) {
      text.append(ROMAN.get(at).repeat(left / VALUES[at]));
    }
    return text.toString();
  }
}
