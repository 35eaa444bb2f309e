package dev.protontool.mail.internal.documents.pdf;

import dev.protontool.mail.internal.documents.reader.Worker;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Puts columns of running text one after the other, and leaves the rows of tables whole. */
final class PdfColumns {
  private static final int FEWEST_LINES = 3;
  private static final float NARROWEST_GUTTER = 9;

  /** Average characters of a column's line, if it was drawn as a column, and if not. */
  private static final int SHORT_LINE = 12;

  private static final int LONG_LINE = 20;
  private static final Pattern LABEL_OR_AMOUNT =
      Pattern.compile(".*(:|\\d[.,]\\d\\d\\W{0,3}\\p{Lu}{0,3}|[\\p{Sc}%])|[\\P{L}]*");

  private record Gutter(float left, float right) {
    /** The widest stretch of it that a line leaves free. */
    Gutter narrowedBy(List<PdfWord> line) {
      return gapsIn(line, left, right).stream()
          .max(Comparator.comparing(gap -> gap.right - gap.left))
          .orElse(new Gutter(0, 0));
    }

    boolean isOpen() {
      return right - left >= NARROWEST_GUTTER;
    }
  }

  private PdfColumns() {}

  static List<List<PdfWord>> inReadingOrder(List<List<PdfWord>> lines) {
    List<List<PdfWord>> ordered = new ArrayList<>();
    for (int at = 0; at < lines.size(); ) {
      Worker.stopIfAbandoned();
      int taken = takeColumns(lines.subList(at, lines.size()), ordered);
      if (taken == 0) {
        ordered.add(lines.get(at));
      }
      at += Math.max(1, taken);
    }
    return ordered;
  }

  /** Gives how many of the first lines stood in columns. */
  private static int takeColumns(List<List<PdfWord>> lines, List<List<PdfWord>> ordered) {
    // Columns need not share their baselines, so one line may not show the gutter.
    List<PdfWord> top =
        lines.stream()
            .limit(2)
            .flatMap(List::stream)
            .sorted(Comparator.comparing(PdfWord::left))
            .toList();
    for (Gutter gutter : gapsIn(top, top.get(0).left(), top.get(top.size() - 1).left())) {
      int end = 0;
      while (end < lines.size()
          && follows(lines, end)
          && gutter.narrowedBy(lines.get(end)).isOpen()) {
        gutter = gutter.narrowedBy(lines.get(end++));
      }
      float middle = (gutter.left + gutter.right) / 2;
      List<List<PdfWord>> left = side(lines.subList(0, end), word -> word.left() < middle);
      List<List<PdfWord>> right = side(lines.subList(0, end), word -> word.left() >= middle);
      if (areColumns(left, right)) {
        ordered.addAll(inReadingOrder(left));
        ordered.addAll(inReadingOrder(right));
        return end;
      }
    }
    return 0;
  }

  private static boolean follows(List<List<PdfWord>> lines, int at) {
    PdfWord first = lines.get(at).get(0);
    return at == 0 || first.baseline() - lines.get(at - 1).get(0).baseline() < 4 * first.size();
  }

  private static boolean areColumns(List<List<PdfWord>> left, List<List<PdfWord>> right) {
    if (Math.min(left.size(), right.size()) < FEWEST_LINES - 1
        || Math.max(left.size(), right.size()) < FEWEST_LINES) {
      return false;
    }
    IntSummaryStatistics first = drawn(left);
    IntSummaryStatistics second = drawn(right);
    boolean drawnApart = first.getMax() < second.getMin() || second.getMax() < first.getMin();
    return Math.min(first.getMin(), second.getMin()) >= 0
        && isRunningText(left, drawnApart)
        && isRunningText(right, drawnApart);
  }

  private static boolean isRunningText(List<List<PdfWord>> lines, boolean drawnApart) {
    List<String> cells = lines.stream().flatMap(line -> cellsOf(line).stream()).toList();
    double length = cells.stream().mapToInt(String::length).average().orElse(0);
    long valueLike = cells.stream().filter(LABEL_OR_AMOUNT.asMatchPredicate()).count();
    long runningOn =
        cells.stream()
            .filter(cell -> !cell.isEmpty() && Character.isLowerCase(cell.charAt(0)))
            .count();
    return 3 * valueLike < cells.size()
        && (drawnApart
            ? length >= SHORT_LINE
            : length >= LONG_LINE && 2 * runningOn >= cells.size());
  }

  private static List<String> cellsOf(List<PdfWord> line) {
    List<String> cells = new ArrayList<>();
    for (int start = 0, end = 1; end <= line.size(); end++) {
      if (end == line.size()
          || line.get(end).left() - line.get(end - 1).right() > 1.5 * line.get(end).size()) {
        cells.add(PdfWord.joined(line.subList(start, end)).strip());
        start = end;
      }
    }
    return cells;
  }

  private static IntSummaryStatistics drawn(List<List<PdfWord>> lines) {
    return lines.stream().flatMap(List::stream).mapToInt(PdfWord::order).summaryStatistics();
  }

  private static List<List<PdfWord>> side(List<List<PdfWord>> lines, Predicate<PdfWord> belongs) {
    return lines.stream()
        .map(line -> line.stream().filter(belongs).toList())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  private static List<Gutter> gapsIn(List<PdfWord> leftToRight, float from, float to) {
    List<Gutter> gaps = new ArrayList<>();
    float free = from;
    for (PdfWord word : leftToRight) {
      gaps.add(new Gutter(free, Math.min(word.left(), to)));
      free = Math.max(free, word.right());
    }
    gaps.add(new Gutter(free, to));
    return gaps.stream().filter(Gutter::isOpen).toList();
  }
}
