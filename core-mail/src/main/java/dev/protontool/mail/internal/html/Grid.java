package dev.protontool.mail.internal.html;

import java.util.Arrays;

/** Finds the column of each cell of one table, where cells span columns and rows. */
final class Grid {
  /** Bounds what one short tag can add to the text. */
  private static final int MOST_COLUMNS = 100;

  /** For each column, the first row that no cell from above reaches. */
  private int[] takenUntil = new int[0];

  private int row = -1;
  private int column;
  private int nextColumn;
  private int filledCells;
  private boolean holdsData;

  void startRow() {
    row++;
    column = 0;
    nextColumn = 0;
    holdsData |= filledCells > 1;
    filledCells = 0;
  }

  /** Gives how many column borders lie between the row's last cell, or its start, and this one. */
  int place(boolean heading, int columns, int rows) {
    int before = column;
    column = nextColumn;
    while (column < takenUntil.length && takenUntil[column] > row) {
      column++;
    }
    holdsData |= heading;
    nextColumn = column + Math.max(1, Math.min(columns, MOST_COLUMNS - column));
    if (rows != 1 && nextColumn <= MOST_COLUMNS) {
      takenUntil = Arrays.copyOf(takenUntil, Math.max(takenUntil.length, nextColumn));
      Arrays.fill(takenUntil, column, nextColumn, rows == 0 ? Integer.MAX_VALUE : row + rows);
    }
    return column - before;
  }

  void noteFilledCell() {
    filledCells++;
  }

  /** In a table that only lays out a page, an empty cell at the start of a row is a margin. */
  boolean holdsData() {
    return holdsData;
  }
}
