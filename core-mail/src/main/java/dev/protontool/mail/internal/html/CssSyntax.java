package dev.protontool.mail.internal.html;

import java.util.ArrayList;
import java.util.List;

/** Finds the marks that give CSS its structure. As in a browser, none counts in a string or URL. */
final class CssSyntax {
  private static final String OPENING = "({[";
  private static final String CLOSING = ")}]";

  private CssSyntax() {}

  static String withoutComments(String css) {
    if (!css.contains("/*")) {
      return css;
    }
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (int at = 0; at < css.length(); ) {
      if (css.startsWith("/*", at)) {
        out.append(css, copied, at).append(' ');
        int close = css.indexOf("*/", at + 2);
        at = close < 0 ? css.length() : close + 2;
        copied = at;
      } else {
        at = afterToken(css, at);
      }
    }
    return out.append(css, copied, css.length()).toString();
  }

  /** Where the first of these marks stands outside brackets, or else the length. */
  static int find(String css, int from, String marks) {
    StringBuilder awaited = new StringBuilder();
    for (int at = from; at < css.length(); at = afterToken(css, at)) {
      char c = css.charAt(at);
      if (c >= 'a' && c <= 'z') {
        continue;
      }
      if (awaited.isEmpty() && marks.indexOf(c) >= 0) {
        return at;
      }
      int bracket = OPENING.indexOf(c);
      if (bracket >= 0 && !opensBareUrl(css, at)) {
        awaited.append(CLOSING.charAt(bracket));
      } else if (!awaited.isEmpty() && awaited.charAt(awaited.length() - 1) == c) {
        awaited.setLength(awaited.length() - 1);
      }
    }
    return css.length();
  }

  static List<String> split(String css, String mark) {
    List<String> pieces = new ArrayList<>();
    for (int start = 0; start <= css.length(); ) {
      int end = find(css, start, mark);
      pieces.add(css.substring(start, end));
      start = end + 1;
    }
    return pieces;
  }

  /** Past an escape, a string, an unquoted URL, or else one character. */
  private static int afterToken(String css, int at) {
    return switch (css.charAt(at)) {
      case '\\' -> at + 2;
      case '"' -> after(css, at + 1, "\"\n\r\f");
      case '\'' -> after(css, at + 1, "'\n\r\f");
      case '(' -> opensBareUrl(css, at) ? after(css, at + 1, ")") : at + 1;
      default -> at + 1;
    };
  }

  private static int after(String css, int from, String ends) {
    int at = from;
    while (at < css.length() && ends.indexOf(css.charAt(at)) < 0) {
      at += css.startsWith("\\\r\n", at) ? 3 : css.charAt(at) == '\\' ? 2 : 1;
    }
    return at + 1;
  }

  private static boolean opensBareUrl(String css, int at) {
    if (!css.regionMatches(true, at - 3, "url(", 0, 4)) {
      return false;
    }
    int first = at + 1;
    while (first < css.length() && css.charAt(first) <= ' ') {
      first++;
    }
    return !css.startsWith("\"", first) && !css.startsWith("'", first);
  }
}
