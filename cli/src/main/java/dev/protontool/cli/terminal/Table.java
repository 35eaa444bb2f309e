package dev.protontool.cli.terminal;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Items in aligned columns. A column that is empty in every row is left out. */
public final class Table<T> {
  private static final String GAP = "  ";
  private static final int LEAST_PROSE = 14;
  private static final int MOST_PROSE = 100;
  private static final int MOST_INDENT = 6;

  private enum Kind {
    NUMBER,
    EXACT,
    PROSE,
    ASIDE
  }

  private final List<T> items;
  private final List<Column> columns = new ArrayList<>();

  public Table(List<T> items) {
    this.items = items;
  }

  /** A column that is aligned to the right. */
  public Table<T> number(String heading, Function<T, Object> cell) {
    return add(heading, Kind.NUMBER, cell);
  }

  /** A column that is never cut, because people copy it into the next command. */
  public Table<T> exact(String heading, Function<T, Object> cell) {
    return add(heading, Kind.EXACT, cell);
  }

  /** A column that is cut to fit the terminal. */
  public Table<T> prose(String heading, Function<T, Object> cell) {
    return add(heading, Kind.PROSE, cell);
  }

  /** A column that moves to a line under its row when the terminal is too narrow. */
  public Table<T> aside(String heading, Function<T, Object> cell) {
    return add(heading, Kind.ASIDE, cell);
  }

  public void print(Terminal terminal) {
    print(terminal, terminal.width());
  }

  void print(Terminal terminal, int width) {
    List<Column> moved =
        columns.stream().filter(column -> column.kind == Kind.ASIDE && needed() > width).toList();
    columns.removeAll(moved);
    shrinkTo(width);

    terminal.heading(line(0));
    for (int row = 1; row <= items.size(); row++) {
      terminal.line(line(row));
      for (Column aside : moved) {
        if (!aside.cells.get(row).isBlank()) {
          String indent = " ".repeat(Math.min(columns.get(0).width, MOST_INDENT)) + GAP;
          new Margin(terminal::note, width)
              .field(indent + aside.cells.get(0) + " ", aside.cells.get(row));
        }
      }
    }
  }

  private Table<T> add(String heading, Kind kind, Function<T, Object> cell) {
    List<String> cells =
        items.stream().map(cell).map(Object::toString).map(SafeText::oneLine).toList();
    if (cells.stream().anyMatch(text -> !text.isBlank())) {
      columns.add(new Column(kind, Stream.concat(Stream.of(heading), cells.stream()).toList()));
    }
    return this;
  }

  private int needed() {
    return columns.stream().mapToInt(column -> column.width + GAP.length()).sum() - GAP.length();
  }

  private void shrinkTo(int width) {
    while (needed() > width) {
      Optional<Column> widest =
          columns.stream()
              .filter(column -> column.kind == Kind.PROSE && column.width > LEAST_PROSE)
              .max(Comparator.comparingInt(column -> column.width));
      if (widest.isEmpty()) {
        return;
      }
      widest.get().width--;
    }
  }

  private String line(int row) {
    return columns.stream().map(column -> column.cell(row)).collect(joining(GAP)).stripTrailing();
  }

  private static final class Column {
    private final Kind kind;
    private final List<String> cells;
    private int width;

    Column(Kind kind, List<String> cells) {
      this.kind = kind;
      this.cells = cells;
      int widest = cells.stream().mapToInt(Cells::width).max().orElse(0);
      width = kind == Kind.PROSE ? Math.min(widest, MOST_PROSE) : widest;
    }

    String cell(int row) {
      String text = cells.get(row);
      return kind == Kind.NUMBER
          ? " ".repeat(width - Cells.width(text)) + text
          : Cells.fit(text, width);
    }
  }
}
