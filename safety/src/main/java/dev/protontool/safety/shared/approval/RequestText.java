package dev.protontool.safety.shared.approval;

import dev.protontool.safety.shared.text.Invisible;

/**
 * What a person reads before approving. Others' text is always indented and never reaches the
 * margin, even by wrapping, so it cannot pass for a line of ours; what would be invisible is
 * spelled.
 */
public final class RequestText {
  private static final int WIDTH = 78;

  /** A longer word is cut where the line ends. */
  private static final int LONGEST_KEPT_WHOLE = 40;

  private final StringBuilder text = new StringBuilder();

  /** A line in our own words. */
  public RequestText say(String line) {
    text.append(line).append('\n');
    return this;
  }

  /** One value under a label of ours; nothing if it is empty. */
  public RequestText field(String label, String value) {
    if (!value.isEmpty()) {
      wrap(label + ": ", "  | ", value);
    }
    return this;
  }

  /** Many lines under a label of ours. */
  public RequestText block(String label, String value) {
    say(label + ":");
    value.replace("\t", "    ").lines().forEach(line -> wrap("  | ", "  | ", line));
    return this;
  }

  public RequestText then(RequestText more) {
    text.append(more.text);
    return this;
  }

  @Override
  public String toString() {
    return text.toString();
  }

  private void wrap(String first, String later, String value) {
    StringBuilder visible = new StringBuilder();
    value
        .codePoints()
        .forEach(
            c ->
                visible.append(needsSpelling(c) ? "<U+%04X>".formatted(c) : Character.toString(c)));
    text.append(first);
    int column = first.length();
    int[] points = visible.codePoints().toArray();
    for (int i = 0; i < points.length; i++) {
      boolean startsWord = i > 0 && points[i - 1] == ' ';
      if (column + (startsWord ? roomForWord(points, i) : widthOf(points[i])) > WIDTH) {
        text.append('\n').append(later);
        column = later.length();
      }
      text.appendCodePoint(points[i]);
      column += widthOf(points[i]);
    }
    text.append('\n');
  }

  private static int roomForWord(int[] points, int start) {
    int room = widthOf(points[start]);
    for (int i = start + 1;
        i < points.length && points[i - 1] != ' ' && room <= LONGEST_KEPT_WHOLE;
        i++) {
      room += widthOf(points[i]);
    }
    return room <= LONGEST_KEPT_WHOLE ? room : widthOf(points[start]);
  }

  /** Counted as wide whenever a terminal might draw it so. */
  private static int widthOf(int c) {
    return c < 0x1100 ? 1 : 2;
  }

  /** Also what breaks a line, or has no agreed picture. */
  private static boolean needsSpelling(int c) {
    return Invisible.is(c)
        || switch (Character.getType(c)) {
          case Character.CONTROL,
              Character.FORMAT,
              Character.LINE_SEPARATOR,
              Character.PARAGRAPH_SEPARATOR,
              Character.PRIVATE_USE,
              Character.UNASSIGNED ->
              true;
          default -> false;
        };
  }
}
