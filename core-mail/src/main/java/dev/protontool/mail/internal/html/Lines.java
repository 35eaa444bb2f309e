package dev.protontool.mail.internal.html;

import dev.protontool.mail.internal.model.Strikes;

/** Collects text. Spaces, breaks and marks are held back until words follow them. */
final class Lines {
  private static final int MAX_INDENT = 8;

  /** A cell with more text than this is a column of the page, not a value in a table. */
  private static final int MAX_CELL_LENGTH = 300;

  private final StringBuilder out = new StringBuilder();
  private final Strikes strikes = new Strikes();
  private int breaks;
  private int cellBorders;
  private boolean space;
  private String mark = "";
  private int quotes;
  private int lists;
  private int cellStart;
  private int leadingCells;

  int length() {
    return out.length();
  }

  String since(int start) {
    return out.substring(start);
  }

  boolean endsInDigit() {
    return !out.isEmpty()
        && !space
        && breaks + cellBorders == 0
        && Character.isDigit(out.charAt(out.length() - 1));
  }

  void write(String text, boolean preformatted) {
    write(text, preformatted, false);
  }

  void write(String text, boolean preformatted, boolean struck) {
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at);
      int next = at + 1;
      if (isBlank(c) && !preformatted) {
        space = true;
      } else if (c == '\n') {
        lineBreak();
      } else if (isBlank(c) && c != '\r') {
        flush();
        out.append(c == '\u00A0' ? ' ' : c);
      } else if (c != '\r') {
        next = endOfWords(text, at);
        flush();
        if (struck) {
          strikes.append(out, text.substring(at, next));
        } else {
          out.append(text.substring(at, next));
        }
      }
      at = next;
    }
  }

  /** Words with single spaces between them, which is most text, are copied in one piece. */
  private static int endOfWords(String text, int start) {
    int end = start + 1;
    for (int at = end; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!isBlank(c)) {
        end = at + 1;
      } else if (c != ' ' || at > end) {
        break;
      }
    }
    return end;
  }

  private static boolean isBlank(char c) {
    return c <= ' ' ? c == ' ' || c == '\t' || c == '\n' || c == '\r' || c == '\f' : c == '\u00A0';
  }

  /** Adds a word to the text written since {@code start}, ahead of any break that followed it. */
  void append(String word, int start) {
    if (out.length() > start) {
      out.append(' ').append(word);
    } else {
      write(" " + word + " ", false);
    }
  }

  /** One break starts a new line, and two a new paragraph. */
  void separate(int wanted) {
    breaks = Math.max(breaks, wanted);
  }

  void lineBreak() {
    breaks = Math.min(breaks + 1, 2);
  }

  /** A border outranks the breaks of blocks in the cells, so that a row stays on one line. */
  void startCell(int rowStart, int borders, boolean keepsColumns) {
    if (out.length() == rowStart) {
      leadingCells += keepsColumns ? borders : 0;
    } else if (out.length() - cellStart > MAX_CELL_LENGTH && breaks > 0) {
      return;
    } else {
      cellBorders += borders;
    }
    cellStart = out.length();
  }

  void endRow(int rowStart) {
    leadingCells = 0;
    if (out.length() > rowStart) {
      cellBorders = 0;
    }
  }

  void mark(String listMark) {
    mark = listMark;
  }

  void indent(int change) {
    lists += change;
  }

  void quote(int change) {
    quotes += change;
  }

  private void flush() {
    if (cellBorders > 0) {
      out.append(" |".repeat(cellBorders)).append(' ').append(mark);
    } else if (breaks > 0 || out.isEmpty()) {
      out.append("\n".repeat(out.isEmpty() ? 0 : breaks))
          .append("> ".repeat(Math.min(quotes, MAX_INDENT)))
          .append("  ".repeat(Math.min(Math.max(lists - 1, 0), MAX_INDENT)))
          .append("| ".repeat(leadingCells))
          .append(mark);
    } else if (space) {
      out.append(' ');
    }
    breaks = 0;
    cellBorders = 0;
    leadingCells = 0;
    space = false;
    mark = "";
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
