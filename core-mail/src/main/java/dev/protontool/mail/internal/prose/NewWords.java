package dev.protontool.mail.internal.prose;

import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.safety.Address;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a thread from its start, and gives of each message what has not been said before. A line
 * goes only for repeating an earlier message in order and in place, so an answer typed into a
 * quotation stays.
 */
public final class NewWords {
  /** These bound the work. A repeat of what lies beyond them is kept. */
  private static final int MOST_REMEMBERED = 300_000;

  private static final int MOST_PASSAGES = 500;
  private static final int MOST_MATCHES = 200_000;
  private static final int LONGEST_CUE = 60;

  /** Newest first. */
  private final Deque<Passage> passages = new ArrayDeque<>();

  private final LeadIns leadIns = new LeadIns();
  private int remembered;
  private int matchesLeft;

  public static boolean quotesAnything(String text) {
    return Line.allOf(text).stream().anyMatch(Line::mayRepeat);
  }

  /**
   * Takes the next message, and marks each cut.
   *
   * @param people its sender and recipients
   */
  public String of(String text, Stream<Address> people, String subject) {
    leadIns.meet(people, subject);
    matchesLeft = MOST_MATCHES;
    List<Line> lines = Line.allOf(text);
    List<String> words = lines.stream().map(line -> Words.of(line.text())).toList();
    List<Section> sections = Section.allOf(lines);
    BitSet cut = new BitSet();
    boolean picksOut = false;
    // From the end, since a lead-in goes only with what follows it.
    for (int at = sections.size() - 1; at >= 0; at--) {
      Section section = sections.get(at);
      Optional<Passage.Repeat> repeat = repeatIn(section.body(lines), section.body(words));
      repeat.ifPresent(
          found -> found.lines().stream().forEach(line -> cut.set(section.bodyStart + line)));
      picksOut |= repeat.filter(found -> !found.isWhole()).isPresent();
      int next = section.bodyStart;
      while (next < lines.size() && words.get(next).isEmpty() && !cut.get(next)) {
        next++;
      }
      boolean quoted = lines.get(section.start).isMarked() || at > 1;
      if (cut.get(next) && leadIns.saysNothingNew(section.leadIn(lines), quoted)) {
        cut.set(section.start, section.bodyStart);
      }
    }
    for (Section section : sections) {
      leadIns.remember(section.leadIn(lines));
      if (IntStream.range(section.bodyStart, section.end)
          .anyMatch(at -> !cut.get(at) && !words.get(at).isEmpty())) {
        remember(section.body(lines));
      }
    }
    return LongLinks.shortened(joined(lines, words, cut, picksOut));
  }

  /** A lead-in, if there is one, and the lines up to the next or to a signature. */
  private record Section(int start, int bodyStart, int end) {
    static List<Section> allOf(List<Line> lines) {
      List<Section> all = new ArrayList<>();
      for (int start = 0, end = 1; start < lines.size(); start = end++) {
        while (end < lines.size() && !lines.get(end).opens()) {
          end++;
        }
        int body = start;
        while (body < end && lines.get(body).voice() == Line.Voice.LEAD_IN) {
          body++;
        }
        all.add(new Section(start, body, end));
      }
      return all;
    }

    List<Line> leadIn(List<Line> lines) {
      return lines.subList(start, bodyStart);
    }

    <T> List<T> body(List<T> lines) {
      return lines.subList(bodyStart, end);
    }
  }

  /** Of one passage only, or an answer could pass for a repeat of another. */
  private Optional<Passage.Repeat> repeatIn(List<Line> lines, List<String> words) {
    List<String> quoted =
        IntStream.range(0, lines.size())
            .mapToObj(at -> lines.get(at).mayRepeat() ? words.get(at) : "")
            .toList();
    if (quoted.stream().allMatch(String::isEmpty)) {
      return Optional.empty();
    }
    return passages.stream()
        .map(passage -> passage.in(quoted, () -> matchesLeft-- > 0))
        .filter(repeat -> repeat.length() > 0)
        .filter(repeat -> repeat.lines().stream().allMatch(at -> suffices(repeat, lines.get(at))))
        .max(Comparator.comparingInt(repeat -> repeat.length() * (repeat.isWhole() ? 2 : 1)));
  }

  /** The less a line looks quoted, the more of the earlier passage has to be there. */
  private static boolean suffices(Passage.Repeat repeat, Line line) {
    return line.isMarked()
        || repeat.isWhole()
        || (line.voice() == Line.Voice.BORROWED && 2 * repeat.length() >= repeat.of().length());
  }

  private void remember(List<Line> lines) {
    Passage passage =
        new Passage(
            Fitting.within(MOST_REMEMBERED, lines.stream().map(Line::text).toList(), line -> line));
    passages.push(passage);
    remembered += passage.length();
    while (remembered > MOST_REMEMBERED || passages.size() > MOST_PASSAGES) {
      remembered -= passages.removeLast().length();
    }
  }

  /** Between answers, or after a part that was picked out, a mark keeps the end of its question. */
  private static String joined(List<Line> lines, List<String> words, BitSet cut, boolean picksOut) {
    IntPredicate wordless = at -> at < words.size() && words.get(at).isEmpty();
    List<String> out = new ArrayList<>();
    Map<Integer, String> answered = new HashMap<>();
    int cuts = 0;
    for (int at = 0; at < lines.size(); at++) {
      if (!cut.get(at)) {
        out.add(lines.get(at).text());
        continue;
      }
      while (!out.isEmpty() && Words.of(out.get(out.size() - 1)).isEmpty()) {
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
    if (cuts > 1 || picksOut) {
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
}
