package dev.protontool.safety.shared.text;

/**
 * Anyone's text as a person must see it before approving it: nothing is dropped but surplus blanks,
 * and what would not be drawn is spelled out. Doing it twice changes nothing more.
 */
public final class Legible {
  private static final int DEEPEST_INDENT = 8;
  private static final int LONGEST_UNCOUNTED_RUN = 3;

  /** No script needs more on one letter, and a taller stack is drawn over other lines. */
  private static final int MOST_MARKS = 4;

  private static final int BRAILLE_BLANK = 0x2800;

  private Legible() {}

  /** On one line, in which a line break is spelled too. */
  public static String line(String text) {
    StringBuilder out = new StringBuilder(text.length());
    int marks = 0;
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      int next = at + Invisible.unitLength(text, at);
      marks = isMark(c) ? marks + 1 : 0;
      if (isBlank(c)) {
        while (next < text.length() && isBlank(text.charAt(next))) {
          next++;
        }
        String run = text.substring(at, next);
        out.append(couldHoldData(run) ? " <" + run.length() + " blanks> " : " ");
      } else if (marks > MOST_MARKS || (isUndrawn(c) && !isSeenInItsNeighbours(text, at))) {
        out.append("<U+%04X>".formatted(c));
      } else {
        out.append(text, at, next);
      }
      at = next;
    }
    return out.toString().strip();
  }

  /** With its line breaks and some of its indentation, but never two empty lines in a row. */
  public static String text(String text) {
    StringBuilder out = new StringBuilder(text.length());
    String gap = "";
    for (String typed : (Iterable<String>) text.lines()::iterator) {
      String line = line(typed);
      if (line.isEmpty()) {
        gap = out.isEmpty() ? "" : "\n\n";
      } else {
        int indent = Math.min(DEEPEST_INDENT, typed.length() - typed.stripLeading().length());
        out.append(gap).append(" ".repeat(indent)).append(line);
        gap = "\n";
      }
    }
    return out.toString();
  }

  /** At most so many characters, of which the last says that there were more. */
  public static String cut(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }

  /** Spaces or tabs alone are layout. Other runs are padding, or a code. */
  private static boolean couldHoldData(String run) {
    return run.length() > LONGEST_UNCOUNTED_RUN && !run.matches(" ++|\t++");
  }

  private static boolean isBlank(int c) {
    return c == '\t' || c == BRAILLE_BLANK || Character.getType(c) == Character.SPACE_SEPARATOR;
  }

  private static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK;
  }

  /** Few fonts draw an ideograph's variants, and each of their selectors could carry a byte. */
  private static boolean isSeenInItsNeighbours(String text, int at) {
    return Invisible.shapesItsNeighbours(text, at)
        && !Character.isIdeographic(at == 0 ? ' ' : text.codePointBefore(at));
  }

  /** Also what breaks a line, or has no agreed picture. An emoji may be newer than this Java. */
  private static boolean isUndrawn(int c) {
    return Invisible.is(c)
        || switch (Character.getType(c)) {
          case Character.CONTROL,
              Character.FORMAT,
              Character.LINE_SEPARATOR,
              Character.PARAGRAPH_SEPARATOR,
              Character.PRIVATE_USE ->
              true;
          case Character.UNASSIGNED -> !Invisible.isEmoji(c);
          default -> false;
        };
  }
}
