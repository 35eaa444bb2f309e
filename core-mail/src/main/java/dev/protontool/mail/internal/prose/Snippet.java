package dev.protontool.mail.internal.prose;

import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A line's worth of a text.
 *
 * @param surroundings enough on either side to hold an address that the cut has halved
 */
public record Snippet(String text, String surroundings) {
  private static final int LENGTH = 160;
  private static final int LEAD = 50;
  private static final int SEAM = 600;
  private static final int LONGEST_WORD = 20;
  private static final Pattern PICTURE = Pattern.compile("\\[image: [^\\[\\]]{0,300}+]");
  private static final Pattern GAP = Pattern.compile("[\\s|]++");

  /** From a body's own words, unless only its quotations hold a phrase or anything at all. */
  public static Snippet ofBody(String body, List<String> foldedPhrases) {
    List<Line> lines = Line.allOf(body);
    String own =
        flat(
            PICTURE
                .matcher(
                    lines.stream()
                        .filter(
                            line ->
                                line.voice() == Line.Voice.OWN || line.voice() == Line.Voice.UNSURE)
                        .map(Line::text)
                        .collect(Collectors.joining(" ")))
                .replaceAll(""));
    int match = find(own, foldedPhrases);
    if (match < 0) {
      String all =
          flat(lines.stream().map(line -> Line.bare(line.text())).collect(Collectors.joining(" ")));
      int quoted = find(all, foldedPhrases);
      if (quoted >= 0 || own.isEmpty()) {
        return around(all, quoted);
      }
    }
    return around(own, match);
  }

  public static Snippet ofDocument(String text, List<String> foldedPhrases) {
    String flat = flat(text);
    return around(flat, find(flat, foldedPhrases));
  }

  private static String flat(String text) {
    return GAP.matcher(LongLinks.shortened(text)).replaceAll(" ").strip();
  }

  /** Folding changes lengths, so the place is found by halving what is left to fold. */
  private static int find(String text, List<String> phrases) {
    String folded = phrases.isEmpty() ? "" : Folding.loosely(text);
    int left = phrases.stream().mapToInt(folded::indexOf).filter(at -> at >= 0).min().orElse(-1);
    if (left < 0) {
      return -1;
    }
    int start = 0;
    for (int step = text.length() / 2; step > 0; step /= 2) {
      while (start + step <= text.length()) {
        // The guards keep a space at either end from being stripped.
        int length =
            Folding.loosely(
                        guard(text, start - 1)
                            + text.substring(start, start + step)
                            + guard(text, start + step))
                    .length()
                - 2;
        if (length > left) {
          break;
        }
        left -= length;
        start += step;
      }
    }
    return start;
  }

  /** Of the same kind as the neighbour, since a space between two CJK characters folds away. */
  private static char guard(String text, int at) {
    return at >= 0 && at < text.length() && Folding.isCjk(text.charAt(at)) ? '一' : 'x';
  }

  private static Snippet around(String text, int match) {
    int start =
        match < LENGTH - LEAD
            ? 0
            : boundary(text, Math.max(0, Math.min(match - LEAD, text.length() - LENGTH)));
    int end = boundary(text, Math.min(text.length(), start + LENGTH));
    return new Snippet(
        (start > 0 ? "…" : "")
            + text.substring(start, end).strip()
            + (end < text.length() ? "…" : ""),
        text.substring(Math.max(0, start - SEAM), Math.min(text.length(), end + SEAM)));
  }

  /** The start of the word at that place, if it is near. */
  private static int boundary(String text, int at) {
    if (at == 0 || at == text.length()) {
      return at;
    }
    int space = text.lastIndexOf(' ', at);
    return space >= at - LONGEST_WORD && space >= 0
        ? space + 1
        : Character.isLowSurrogate(text.charAt(at)) ? at - 1 : at;
  }
}
