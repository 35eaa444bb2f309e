package dev.protontool.mail.internal.prose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one person wrote in an earlier message, against which a quotation is laid. */
final class Passage {
  /** Anything shorter, such as "Yes", may be the same by chance. */
  private static final int LONG_ENOUGH = 24;

  private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.?!:])\\s++|(?<=[。？！])");

  /**
   * The lines of a quotation that repeat a passage.
   *
   * @param length how much of the passage they cover
   */
  record Repeat(BitSet lines, int length, Passage of) {
    boolean isWhole() {
      return length == of.length();
    }
  }

  /** A line at its place in the passage, which ends a chain of such lines in order. */
  private record Match(int line, int start, int end, int covered, @Nullable Match before) {}

  private final String words;

  /** Where its lines and sentences begin and end. */
  private final BitSet breaks = new BitSet();

  Passage(List<String> lines) {
    StringBuilder all = new StringBuilder(" ");
    breaks.set(0);
    for (String line : lines) {
      int at = all.length() - 1;
      all.append(Words.of(line));
      breaks.set(all.length() - 1);
      for (String sentence : SENTENCE_END.split(line, -1)) {
        at += Words.in(sentence).length();
        breaks.set(at);
      }
    }
    words = all.toString();
  }

  int length() {
    return words.length() - 1;
  }

  /**
   * Each word of the passage accounts for one word of the quotation at most, and in order. So an
   * answer that picks words from the question is left over.
   *
   * @param lines each as its {@link Words}; empty for one that cannot be a repeat
   * @param mayGoOn asked before each match, which bounds the work
   */
  Repeat in(List<String> lines, BooleanSupplier mayGoOn) {
    List<Match> chain = longestChain(lines, mayGoOn);
    int all = lines.stream().mapToInt(String::length).sum();
    BitSet repeated = new BitSet();
    int covered = 0;
    for (int next = 0; next < chain.size(); ) {
      int first = next++;
      while (next < chain.size() && chain.get(next).start == chain.get(next - 1).end) {
        next++;
      }
      List<Match> run = wholeSentences(chain.subList(first, next));
      int length = run.stream().mapToInt(match -> match.end - match.start).sum();
      if (length >= LONG_ENOUGH || (length == all && length == length())) {
        run.forEach(match -> repeated.set(match.line));
        covered += length;
      }
    }
    return new Repeat(repeated, covered, this);
  }

  private List<Match> longestChain(List<String> lines, BooleanSupplier mayGoOn) {
    // By their ends. Each covers more than all that end before it.
    TreeMap<Integer, Match> best = new TreeMap<>();
    for (int line = 0; line < lines.size(); line++) {
      int length = lines.get(line).length();
      if (length == 0 || length > length()) {
        continue;
      }
      String sought = " " + lines.get(line);
      List<Match> found = new ArrayList<>();
      for (int at = words.indexOf(sought);
          at >= 0 && mayGoOn.getAsBoolean();
          at = words.indexOf(sought, at + 1)) {
        Match before = valueOf(best.floorEntry(at));
        found.add(new Match(line, at, at + length, coveredBy(before) + length, before));
      }
      found.forEach(match -> offer(match, best));
    }
    List<Match> chain = new ArrayList<>();
    for (Match match = valueOf(best.lastEntry()); match != null; match = match.before) {
      chain.add(match);
    }
    Collections.reverse(chain);
    return chain;
  }

  private static void offer(Match match, NavigableMap<Integer, Match> best) {
    if (match.covered > coveredBy(valueOf(best.floorEntry(match.end)))) {
      Iterator<Match> later = best.tailMap(match.end, true).values().iterator();
      while (later.hasNext() && later.next().covered <= match.covered) {
        later.remove();
      }
      best.put(match.end, match);
    }
  }

  /** A line that begins or ends a run in the middle of a sentence may be an answer. */
  private List<Match> wholeSentences(List<Match> run) {
    int from = 0;
    int to = run.size();
    while (from < to && !breaks.get(run.get(from).start)) {
      from++;
    }
    while (from < to && !breaks.get(run.get(to - 1).end)) {
      to--;
    }
    return run.subList(from, to);
  }

  private static @Nullable Match valueOf(Map.@Nullable Entry<Integer, Match> entry) {
    return entry == null ? null : entry.getValue();
  }

  private static int coveredBy(@Nullable Match match) {
    return match == null ? 0 : match.covered;
  }
}
