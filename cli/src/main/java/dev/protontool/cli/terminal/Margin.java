package dev.protontool.cli.terminal;

/**
 * Prints text behind a margin. It breaks long lines itself, since a line that the terminal wrapped
 * would reach the left edge, where it could pass for one of ours.
 */
public final class Margin {
  private static final int LEAST_ROOM = 10;

  private final Terminal terminal;
  private final int width;

  public Margin(Terminal terminal) {
    this.terminal = terminal;
    this.width = terminal.width();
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
    String rest = line;
    do {
      String piece = Cells.start(rest, room);
      int space = piece.lastIndexOf(' ');
      if (piece.length() < rest.length() && space > 0) {
        piece = piece.substring(0, space + 1);
      }
      terminal.line((margin + piece).stripTrailing());
      rest = rest.substring(piece.length());
      margin = laterMargin;
    } while (!rest.isEmpty());
  }
}
