package dev.protontool.mail.internal.arguments;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Function;

/** Keeps results small, whatever their number and whatever a stranger wrote. */
public final class Fitting {
  private Fitting() {}

  /** The first of the items, as many as take no more than so many bytes of text. */
  public static <T> List<T> within(int bytes, List<T> items, Function<T, String> text) {
    int count = 0;
    for (int left = bytes; count < items.size(); count++) {
      left -= text.apply(items.get(count)).getBytes(UTF_8).length + 3;
      if (left < 0) {
        break;
      }
    }
    return List.copyOf(items.subList(0, count));
  }

  /** The start of a text, as much as takes no more than so many bytes of JSON. */
  public static String start(int bytes, String text) {
    int end = 0;
    for (int left = bytes; end < text.length(); ) {
      int c = text.codePointAt(end);
      left -= c < ' ' || c == '"' || c == '\\' ? 2 : Character.toString(c).getBytes(UTF_8).length;
      if (left < 0) {
        break;
      }
      end += Character.charCount(c);
    }
    return text.substring(0, end);
  }
}
