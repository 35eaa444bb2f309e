package dev.protontool.mail.internal.prose;

import dev.protontool.safety.shared.text.Folding;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Reads a thread from its start, and gives of each message what has not been said before. A line
 * goes for being a repeat, never for looking like a quotation, so an answer inside one stays.
 */
public final class NewWords {
  /** A shorter line, such as "Yes", is a repeat only together with a neighbour. */
  private static final int LONG_ENOUGH_ALONE = 24;

  /** This bounds the work. A repeat of what lies beyond it is kept. */
  private static final int MOST_REMEMBERED = 300_000;

  private static final int LONGEST_CUE = 60;

  /** Every word so far, each followed by a space, so that lines may be wrapped anew. */
  private final StringBuilder said = new StringBuilder(" ");

  public static boolean quotesAnything(String text) {
    return Line.allOf(text).stream().anyMatch(line -> line.voice() == Line.Voice.BORROWED);
  }

  /** Takes the next message, and marks each cut. */
  public String of(String text) {
    List<Line> lines = Line.allOf(text);
    List<String> words = lines.stream().map(line -> words(line.text())).toList();
    int[] worded =
        IntStream.range(0, words.size()).filter(at -> !words.get(at).isEmpty()).toArray();
    BitSet cut = new BitSet();
    for (int n = worded.length - 1; n >= 0; n--) {
      int at = worded[n];
      int next = n + 1 < worded.length ? worded[n + 1] : at;
      int previous = n > 0 ? worded[n - 1] : at;
      Line.Voice voice = lines.get(at).voice();
      if (voice == Line.Voice.LEAD_IN
          ? cut.get(next) && lines.get(next).voice() != Line.Voice.OWN
          : voice == Line.Voice.BORROWED && isRepeat(lines, words, previous, at, next)) {
        cut.set(at);
      }
    }
    remember(lines, words, worded, cut);
    return LongLinks.shortened(joined(lines, words, cut));
  }

  private boolean isRepeat(List<Line> lines, List<String> words, int previous, int at, int next) {
    String own = words.get(at);
    boolean known = wasSaid(own);
    if (!known || own.length() >= LONG_ENOUGH_ALONE) {
      return known;
    }
    boolean alone =
        IntStream.of(previous, next)
            .noneMatch(other -> other != at && lines.get(other).voice() == Line.Voice.BORROWED);
    return alone
        || (previous != at && wasSaid(words.get(previous) + own))
        || (next != at && wasSaid(own + words.get(next)));
  }

  private boolean wasSaid(String words) {
    return said.indexOf(" " + words) >= 0;
  }

  /** New lines, each stretch with the line before it, by which a short one is known again. */
  private void remember(List<Line> lines, List<String> words, int[] worded, BitSet cut) {
    IntPredicate isNew =
        n ->
            n < worded.length
                && (!cut.get(worded[n]) || lines.get(worded[n]).voice() == Line.Voice.LEAD_IN);
    for (int n = 0; n < worded.length; n++) {
      String line = words.get(worded[n]);
      if ((isNew.test(n) || !cut.get(worded[Math.min(n + 1, worded.length - 1)]))
          && said.length() + line.length() <= MOST_REMEMBERED) {
        said.append(line);
      }
    }
  }

  /** Between answers, a mark keeps the end of its question. */
  private static String joined(List<Line> lines, List<String> words, BitSet cut) {
    IntPredicate wordless = at -> at < words.size() && words.get(at).isEmpty();
    List<String> out = new ArrayList<>();
    Map<Integer, String> answered = new HashMap<>();
    int cuts = 0;
    for (int at = 0; at < lines.size(); at++) {
      if (!cut.get(at)) {
        out.add(lines.get(at).text());
        continue;
      }
      while (!out.isEmpty() && words(out.get(out.size() - 1)).isEmpty()) {
        out.remove(out.size() - 1);
      }
      int last = at;
      while (cut.get(at + 1) || wordless.test(at + 1)) {
        last = cut.get(++at) ? at : last;
      }
      if (at + 1 < lines.size()) {
        answered.put(out.size(), Line.bare(lines.get(last).text()));
      }
      out.add("[repeated text left out]");
      cuts++;
    }
    if (cuts > 1) {
      answered.forEach(
          (at, question) ->
              out.set(at, "[repeated text left out, ending: " + endOf(question) + "]"));
    }
    return String.join("\n", out).strip();
  }

  private static String endOf(String line) {
    int length = line.codePointCount(0, line.length());
    if (length <= LONGEST_CUE) {
      return line;
    }
    int start = line.offsetByCodePoints(0, length - LONGEST_CUE);
    return "…" + line.substring(Math.max(start, line.indexOf(' ', start) + 1));
  }

  /** Programs differ in how they write a quotation's links, bullets and emphasis. */
  private static String words(String line) {
    StringBuilder words = new StringBuilder();
    Folding.of(LongLinks.withoutTargets(Line.bare(line)))
        .concat(" ")
        .codePoints()
        .forEach(
            c -> {
              boolean alone =
                  Character.getType(c) == Character.OTHER_SYMBOL
                      || (Character.isLetter(c)
                          && Character.isBmpCodePoint(c)
                          && Folding.isCjk((char) c));
              boolean inWord = !alone && (Character.isDigit(c) || Character.isAlphabetic(c));
              if (!inWord && !words.isEmpty() && words.charAt(words.length() - 1) != ' ') {
                words.append(' ');
              }
              if (alone || inWord) {
                words.appendCodePoint(c).append(alone ? " " : "");
              }
            });
    // A line of signs alone, such as "?", may be someone's answer.
    return words.isEmpty() && !Line.bare(line).matches("[-_=* ]*+")
        ? Line.bare(line) + " "
        : words.toString();
  }
}
