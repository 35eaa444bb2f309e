package dev.protontool.mail.internal.compose.verbatim;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Invisible;
import java.util.ArrayList;
import java.util.List;

/** Keeps what a caller types to text: invisible characters could carry data past the owner. */
public final class TypedText {
  private static final int ZERO_WIDTH_SPACE = 0x200B;
  private static final int REACH_OF_A_DIRECTION_MARK = 80;

  private TypedText() {}

  /** Gives the text back, without the mark with which a file may begin. */
  public static String checked(String argument, String text) {
    String typed = text.startsWith("\uFEFF") ? text.substring(1) : text;
    requireNoMore(argument, "", typed);
    return typed;
  }

  /** For a change to a text that may already hold some. */
  public static void requireNoMore(String argument, String before, String after) {
    List<Integer> found = needless(after);
    if (found.size() > needless(before).size()) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          "%s holds the invisible character U+%04X, which its script does not need. Write it without invisible characters."
              .formatted(argument, found.get(0)));
    }
  }

  private static List<Integer> needless(String text) {
    List<Integer> found = new ArrayList<>();
    for (int at = 0; at < text.length(); at += Invisible.unitLength(text, at)) {
      if (Invisible.is(text.codePointAt(at)) && !isNeeded(text, at)) {
        found.add(text.codePointAt(at));
      }
    }
    return found;
  }

  private static boolean isNeeded(String text, int at) {
    int c = text.codePointAt(at);
    int before = at == 0 ? ' ' : text.codePointBefore(at);
    if (c == ZERO_WIDTH_SPACE) {
      return isWrittenWithoutSpaces(before);
    }
    if (c == 0x200E || c == 0x200F || c == 0x061C) {
      return !Invisible.is(before) && isNearRightToLeft(text, at);
    }
    return Invisible.shapesItsNeighbours(text, at);
  }

  private static boolean isWrittenWithoutSpaces(int c) {
    return !Invisible.is(c)
        && switch (Character.UnicodeScript.of(c)) {
          case THAI, LAO, KHMER, MYANMAR, TIBETAN -> true;
          default -> false;
        };
  }

  private static boolean isNearRightToLeft(String text, int at) {
    return text.substring(
            Math.max(0, at - REACH_OF_A_DIRECTION_MARK),
            Math.min(text.length(), at + REACH_OF_A_DIRECTION_MARK))
        .codePoints()
        .filter(Character::isLetter)
        .map(Character::getDirectionality)
        .anyMatch(
            direction ->
                direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                    || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC);
  }
}
