package dev.protontool.safety;

import dev.protontool.safety.shared.text.Legible;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a person is asked to approve, in four parts that are to be shown in this order. The title
 * and the labels are proton-tool's words. The values are anyone's, and are plain text: runs of
 * blanks are collapsed, and whatever would be invisible is spelled out.
 *
 * @param who whom or what it reaches: bare addresses, a plan's query and count, an item of Pass
 * @param doubts only what should make a careful person stop
 * @param what the subject, the new text, the links and the files
 * @param folded what needs no reading, such as a quotation that the recipients already have
 */
public record Proposal(
    String title, List<Line> who, List<String> doubts, List<Line> what, List<Line> folded) {
  /** Longer than any address. Nothing longer may stand among the parts that stay in sight. */
  private static final int LONGEST_IN_SIGHT = 300;

  /** How a line is laid out. */
  public enum Kind {
    /** One value beside its label. */
    FACT,
    /** Many lines below their label, which may be empty. */
    TEXT,
    /** Starts one of several things that share a question. It has only a label. */
    HEADING,
    /** A fact in small print. */
    ASIDE
  }

  /** One labelled value. */
  public record Line(Kind kind, String label, String value) {
    public Line {
      label = Legible.line(label);
      value = kind == Kind.TEXT ? Legible.text(value) : Legible.line(value);
    }

    private Line repeated(int times) {
      return times == 1 ? this : new Line(kind, label, "%s (%s times)".formatted(value, times));
    }
  }

  public Proposal {
    title = Legible.line(title);
    who = List.copyOf(who);
    doubts = doubts.stream().map(Legible::line).distinct().toList();
    what = List.copyOf(what);
    folded = List.copyOf(folded);
  }

  /** Starts one, to which each part can be added in any order. An empty value adds nothing. */
  public static Proposal of(String title) {
    return new Proposal(title, List.of(), List.of(), List.of(), List.of());
  }

  /**
   * Several under one yes. Everyone whom any of them reaches, and every doubt, comes first.
   *
   * @param noun what one of them is called in its heading, such as "Mail"
   */
  public static Proposal ofAll(String title, String noun, List<Proposal> each) {
    List<Line> what = new ArrayList<>();
    for (int at = 0; at < each.size(); at++) {
      Proposal one = each.get(at);
      what.add(new Line(Kind.HEADING, "%s %s of %s".formatted(noun, at + 1, each.size()), ""));
      Stream.of(one.who, one.what, one.folded).forEach(what::addAll);
    }
    Map<Line, Integer> times = new LinkedHashMap<>();
    each.forEach(one -> one.who.forEach(line -> times.merge(line, 1, Integer::sum)));
    List<String> labels = times.keySet().stream().map(Line::label).distinct().toList();
    return new Proposal(
        title,
        times.keySet().stream()
            .sorted(Comparator.comparingInt(line -> labels.indexOf(line.label)))
            .map(line -> line.repeated(times.getOrDefault(line, 1)))
            .toList(),
        each.stream().flatMap(one -> one.doubts.stream()).toList(),
        what,
        List.of());
  }

  public Proposal titled(String another) {
    return new Proposal(another, who, doubts, what, folded);
  }

  /** A value that could push the others out of sight is cut here, and given whole further down. */
  public Proposal who(String label, String value) {
    String whole = Legible.line(value);
    String cut = Legible.cut(whole, LONGEST_IN_SIGHT);
    return new Proposal(title, plus(who, Kind.FACT, label, cut), doubts, what, folded)
        .fact(label + " in full", cut.equals(whole) ? "" : whole);
  }

  /** Our own words come first in it, as a long one is cut. */
  public Proposal doubt(String doubt) {
    String cut = Legible.cut(Legible.line(doubt), LONGEST_IN_SIGHT);
    return cut.isEmpty()
        ? this
        : new Proposal(
            title, who, Stream.concat(doubts.stream(), Stream.of(cut)).toList(), what, folded);
  }

  public Proposal fact(String label, String value) {
    return new Proposal(title, who, doubts, plus(what, Kind.FACT, label, value), folded);
  }

  public Proposal text(String label, String lines) {
    return new Proposal(title, who, doubts, plus(what, Kind.TEXT, label, lines), folded);
  }

  public Proposal folded(String label, String value) {
    return new Proposal(title, who, doubts, what, plus(folded, Kind.ASIDE, label, value));
  }

  private static List<Line> plus(List<Line> lines, Kind kind, String label, String value) {
    Line line = new Line(kind, label, value);
    return line.value.isEmpty() ? lines : Stream.concat(lines.stream(), Stream.of(line)).toList();
  }
}
