package dev.protontool.safety.internal.approval;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a person reads before approving. Others' text is always indented and never reaches the
 * margin, even by wrapping, so it cannot pass for a line of ours; what would be invisible is
 * spelled.
 */
public final class RequestText {
  private static final int WIDTH = 70;
  private static final Pattern UNSEEN =
      Pattern.compile(
          "[\\p{C}\\p{Zl}\\p{Zp}\\x{34f}\\x{115f}\\x{1160}\\x{3164}\\x{ffa0}\\x{e0100}-\\x{e01ef}]");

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

  @Override
  public String toString() {
    return text.toString();
  }

  private void wrap(String first, String later, String value) {
    String visible =
        UNSEEN
            .matcher(value)
            .replaceAll(
                unseen ->
                    Matcher.quoteReplacement("<U+%04X>".formatted(unseen.group().codePointAt(0))));
    text.append(first);
    int column = first.length();
    for (int c : visible.codePoints().toArray()) {
      // Counted as wide whenever a terminal might draw it so. Late spaces are the better breaks.
      int width = c < 0x1100 ? 1 : 2;
      if (column + width > WIDTH + 8 || (c == ' ' && column > WIDTH - 6)) {
        text.append('\n').append(later);
        column = later.length();
      }
      text.appendCodePoint(c);
      column += width;
    }
    text.append('\n');
  }
}
