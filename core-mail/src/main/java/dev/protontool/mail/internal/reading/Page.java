package dev.protontool.mail.internal.reading;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.shared.intake.Excerpt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a long text.
 *
 * @param nextOffset null when it reaches the end
 */
record Page(String text, @Nullable Integer nextOffset) {
  static final int LENGTH = 20_000;

  /** A cut can halve an address, so this much on each side of it counts as shown. */
  private static final int SEAM = 600;

  static Page of(String whole, int offset, int length, MessageRef source, MailView view) {
    Require.between("offset", offset, 0, whole.length());
    int start = onCharacter(whole, offset);
    int end = start;
    // Counted as in JSON, where a line end or a quote takes two.
    for (int left = length; end < whole.length() && left > 0; end++) {
      char c = whole.charAt(end);
      left -= c < ' ' || c == '"' || c == '\\' ? 2 : 1;
    }
    end = onCharacter(whole, end);
    for (int cut : new int[] {start, end}) {
      if (cut > 0 && cut < whole.length()) {
        view.implies(
            new Excerpt(
                source,
                List.of(
                    whole.substring(
                        Math.max(0, cut - SEAM), Math.min(whole.length(), cut + SEAM)))));
      }
    }
    return new Page(whole.substring(start, end), end < whole.length() ? end : null);
  }

  private static int onCharacter(String text, int index) {
    boolean splitsPair =
        index > 0 && index < text.length() && Character.isLowSurrogate(text.charAt(index));
    return splitsPair ? index - 1 : index;
  }
}
