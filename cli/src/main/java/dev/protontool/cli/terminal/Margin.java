package dev.protontool.cli.terminal;

import java.util.function.Consumer;

/**
 * Prints text behind a margin. It breaks long lines itself, since a line that the terminal wrapped
 * would reach the left edge, where it could pass for one of ours.
 */
public final class Margin {
  private static final int LEAST_ROOM = 10;

  /** Keeps the work on one endless line in proportion to its length. */
  private static final int MOST_CHARS_PER_CELL = 8;

  private final Consumer<String> printer;
  private final int width;

  public Margin(Terminal terminal) {
    this(terminal::line, terminal.width());
  }

  Margin(Consumer<String> printer, int width) {
    this.printer = printer;
    this.width = width;
  }

  /** One line, whatever it holds, continued under its start. */
  public void field(String label, String value) {
    print(label, " ".repeat(label.length()), SafeText.oneLine(value));
  }

  public void quote(String text) {
    SafeText.lines(text)
        .stripTrailing()
        .lines()
        .forEach(line -> print("| ", "| ", line.replace("\t", "    ")));
  }

  private void print(String firstMargin, String laterMargin, String line) {
    int room = Math.max(LEAST_ROOM, width - firstMargin.length());
    String margin = firstMargin;
    int at = 0;
    do {
      int reach = (int) Math.min(line.length(), at + (long) room * MOST_CHARS_PER_CELL);
      String piece = Cells.start(line.substring(at, reach), room);
      int space = piece.lastIndexOf(' ');
      if (at + piece.length() < line.length() && space > 0) {
        piece = piece.substring(0, space + 1);
      }
      printer.accept((margin + piece).stripTrailing());
      at += piece.length();
      margin = laterMargin;
    } while (at < line.length());
  }
}
