package dev.protontool.mail.internal.model;

import java.util.List;
import java.util.Locale;

/** The numbers of a list's items. */
public final class Numerals {
  private static final int[] VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
  private static final List<String> ROMAN =
      List.of("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i");
  private static final int LARGEST_ROMAN = 3999;

  /** Each is the style of its first sign. */
  private static final List<String> ALPHABETS =
      List.of(
          "абвгдежзиклмнопрстуфхцчшщыэюя",
          "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЫЭЮЯ",
          "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
          "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン",
          "가나다라마바사아자차카타파하");

  private static final String CHINESE_DIGITS = "〇一二三四五六七八九";

  private Numerals() {}

  /**
   * The style is how it writes one, such as 1, 01, 1st, a, I or 一. After z comes aa, and then ab;
   * in the styles aa and AA, which are Word's, bb.
   */
  public static String of(int number, String style) {
    if (number < 0 || number > LARGEST_ROMAN || (number == 0 && !style.matches("01|1st"))) {
      return Integer.toString(number);
    }
    return switch (style) {
      case "a" -> letters(number);
      case "aa" -> letters((number - 1) % 26 + 1).repeat((number + 25) / 26);
      case "i" -> roman(number);
      case "A", "AA", "I" -> of(number, style.toLowerCase(Locale.ROOT)).toUpperCase(Locale.ROOT);
      case "01" -> (number < 10 ? "0" : "") + number;
      case "1st" -> number + ordinalEnding(number);
      case "一" -> chinese(number);
      default ->
          ALPHABETS.stream()
              .filter(signs -> signs.substring(0, 1).equals(style) && number <= signs.length())
              .map(signs -> signs.substring(number - 1, number))
              .findFirst()
              .orElse(Integer.toString(number));
    };
  }

  private static String ordinalEnding(int number) {
    return number % 100 / 10 == 1 || number % 10 > 3
        ? "th"
        : List.of("th", "st", "nd", "rd").get(number % 10);
  }

  /** From 100 on, Chinese and Japanese differ. */
  private static String chinese(int number) {
    if (number >= 100) {
      return Integer.toString(number);
    }
    return (number >= 20 ? String.valueOf(CHINESE_DIGITS.charAt(number / 10)) : "")
        + (number >= 10 ? "十" : "")
        + (number % 10 > 0 ? String.valueOf(CHINESE_DIGITS.charAt(number % 10)) : "");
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
