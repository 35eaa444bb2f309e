package dev.protontool.mail.internal.model;

/** Marks struck-out text as {@code ~~so~~}, with one pair of marks around neighbouring pieces. */
public final class Strikes {
  private static final String MARK = "~~";

  private int latestEnd = -1;

  public static String around(String text) {
    StringBuilder marked = new StringBuilder();
    new Strikes().append(marked, text);
    return marked.toString();
  }

  public void append(StringBuilder out, String text) {
    String words = text.strip();
    if (words.isEmpty()) {
      out.append(text);
      return;
    }
    int start = text.indexOf(words);
    out.append(text, 0, start);
    if (continuesLatest(out)) {
      out.delete(latestEnd - MARK.length(), latestEnd);
    } else {
      out.append(MARK);
    }
    latestEnd = out.append(words).append(MARK).length();
    out.append(text, start + words.length(), text.length());
  }

  private boolean continuesLatest(StringBuilder out) {
    int gap = out.length() - latestEnd;
    return latestEnd > 0
        && (gap == 0 || gap == 1)
        && out.substring(latestEnd - MARK.length()).equals(MARK + " ".repeat(gap));
  }
}
