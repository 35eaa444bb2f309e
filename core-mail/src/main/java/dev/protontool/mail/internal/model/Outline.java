package dev.protontool.mail.internal.model;

import org.jspecify.annotations.Nullable;

/** A BODYSTRUCTURE without its numbers, which most messages have in common with many others. */
final class Outline implements Envelope.Shared {
  private static final char GAP = '\0';

  /** A shorter run within a word, as in base64, is seldom what tells two structures apart. */
  private static final int SHORTEST_WITHIN_A_WORD = 3;

  private final String text;
  final Envelope.Decoder decoder;

  /** Appends each number that it takes out to {@code numbers}, and a space. */
  Outline(String wire, StringBuilder numbers, Envelope.Decoder decoder) {
    this.text = wire.indexOf(GAP) < 0 ? withGaps(wire, numbers) : wire;
    this.decoder = decoder;
  }

  /** The structure as it was. */
  String filledWith(String numbers) {
    StringBuilder wire = new StringBuilder(text.length() + numbers.length());
    int copied = 0;
    for (int start = 0; start < numbers.length(); ) {
      int gap = text.indexOf(GAP, copied);
      int end = numbers.indexOf(' ', start);
      wire.append(text, copied, gap).append(numbers, start, end);
      copied = gap + 1;
      start = end + 1;
    }
    return wire.append(text, copied, text.length()).toString();
  }

  @Override
  public int bytes() {
    return 24 + Footprint.of(text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Outline outline && text.equals(outline.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  private static String withGaps(String wire, StringBuilder numbers) {
    char[] chars = wire.toCharArray();
    int kept = 0;
    for (int at = 0; at < chars.length; ) {
      int end = at;
      while (end < chars.length && chars[end] >= '0' && chars[end] <= '9') {
        end++;
      }
      if (end > at && (end - at >= SHORTEST_WITHIN_A_WORD || wire.startsWith(" ", at - 1))) {
        numbers.append(wire, at, end).append(' ');
        chars[kept++] = GAP;
        at = end;
      } else {
        chars[kept++] = chars[at++];
      }
    }
    return new String(chars, 0, kept);
  }
}
