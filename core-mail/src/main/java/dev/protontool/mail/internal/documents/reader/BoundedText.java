package dev.protontool.mail.internal.documents.reader;

import dev.protontool.mail.internal.model.Strikes;

/** Text that a small file cannot blow up, as it could by naming one long string many times. */
public final class BoundedText {
  private static final int MAX_CHARACTERS = 5_000_000;

  private final StringBuilder text = new StringBuilder();

  private final Strikes strikes = new Strikes();

  public BoundedText add(String more) {
    return add(more, false);
  }

  public BoundedText add(String more, boolean struck) {
    if (text.length() + more.length() > MAX_CHARACTERS) {
      throw Refusals.tooLarge("holds more than " + MAX_CHARACTERS + " characters");
    }
    if (struck) {
      strikes.append(text, more);
    } else {
      text.append(more);
    }
    return this;
  }

  public int length() {
    return text.length();
  }

  /** Takes back what was added since the text had this length. */
  public String cutFrom(int start) {
    String cut = text.substring(start);
    text.setLength(start);
    return cut;
  }

  /** Adds lines under a title, unless there are none. */
  public void addTitled(String title, String lines) {
    if (!lines.isBlank()) {
      add("\n[").add(title).add("]\n").add(lines.stripTrailing()).add("\n");
    }
  }

  /** Adds a row of a table as one line, unless it is empty. */
  public void addRow(Iterable<String> cells) {
    int borders = -1;
    boolean written = false;
    for (String cell : cells) {
      borders++;
      if (!cell.isBlank()) {
        String gap = " |".repeat(borders);
        add(written ? gap : gap.stripLeading()).add(borders > 0 ? " " : "");
        add(cell.strip().replace('\r', ' ').replace('\n', ' '));
        borders = 0;
        written = true;
      }
    }
    add(written ? "\n" : "");
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
