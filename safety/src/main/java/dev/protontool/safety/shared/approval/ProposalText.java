package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Proposal;
import dev.protontool.safety.Proposal.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A proposal as lines of text, for a client's dialog and for a terminal. Others' text never reaches
 * the margin, even by wrapping, so it cannot pass for a line of ours.
 */
public final class ProposalText {
  private static final int WIDTH = 78;
  private static final String MARGIN = "  | ";

  /** More than this may not fit on a screen, of which the end is what stays. */
  private static final int MOST_ROWS_AT_A_GLANCE = 20;

  /** How a terminal sets a row off. */
  public enum Tone {
    STRONG,
    ALARM,
    PLAIN,
    QUIET
  }

  public record Row(Tone tone, String text) {}

  private final List<Row> rows = new ArrayList<>();

  private ProposalText() {}

  public static String of(Proposal proposal) {
    return rows(proposal).stream().map(row -> row.text + "\n").collect(Collectors.joining());
  }

  public static List<Row> rows(Proposal proposal) {
    ProposalText text = new ProposalText();
    text.addHead(proposal);
    int head = text.rows.size();
    proposal.what().forEach(text::add);
    proposal.folded().forEach(text::add);
    if (text.rows.size() > MOST_ROWS_AT_A_GLANCE && text.rows.size() > head) {
      text.rows.add(new Row(Tone.PLAIN, ""));
      text.addHead(proposal);
    }
    return text.rows;
  }

  private void addHead(Proposal proposal) {
    wrap(Tone.STRONG, "", proposal.title());
    proposal.who().forEach(line -> wrap(Tone.STRONG, line.label() + ": ", line.value()));
    proposal.doubts().forEach(doubt -> wrap(Tone.ALARM, "Warning: ", doubt));
  }

  private void add(Line line) {
    switch (line.kind()) {
      case FACT -> wrap(Tone.PLAIN, line.label() + ": ", line.value());
      case ASIDE -> wrap(Tone.QUIET, line.label() + ": ", line.value());
      case HEADING -> {
        rows.add(new Row(Tone.PLAIN, ""));
        wrap(Tone.STRONG, "", line.label());
      }
      case TEXT -> {
        if (!line.label().isEmpty()) {
          wrap(Tone.PLAIN, "", line.label() + ":");
        }
        line.value().lines().forEach(words -> wrap(Tone.PLAIN, MARGIN, words));
      }
    }
  }

  private void wrap(Tone tone, String start, String value) {
    StringBuilder row = new StringBuilder(start);
    int column = start.length();
    int[] points = value.codePoints().toArray();
    for (int i = 0; i < points.length; i++) {
      boolean startsWord = i > 0 && points[i - 1] == ' ';
      if (points[i] != ' '
          && column + (startsWord ? roomForWord(points, i) : widthOf(points[i])) > WIDTH) {
        rows.add(new Row(tone, row.toString()));
        row = new StringBuilder(MARGIN);
        column = MARGIN.length();
      }
      row.appendCodePoint(points[i]);
      column += widthOf(points[i]);
    }
    rows.add(new Row(tone, row.toString()));
  }

  /** A word that fits on no row is cut where this one ends. */
  private static int roomForWord(int[] points, int start) {
    int room = 0;
    for (int i = start; i < points.length && points[i] != ' ' && room <= WIDTH; i++) {
      room += widthOf(points[i]);
    }
    return room <= WIDTH - MARGIN.length() ? room : widthOf(points[start]);
  }

  /** Counted as wide whenever a terminal might draw it so. */
  private static int widthOf(int c) {
    return c < 0x1100 ? 1 : 2;
  }
}
