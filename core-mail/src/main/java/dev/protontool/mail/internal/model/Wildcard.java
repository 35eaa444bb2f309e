package dev.protontool.mail.internal.model;

import dev.protontool.safety.shared.text.Folding;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A term in which each star stands for any run of characters. An end without a star is the end of a
 * word, so {@code *.doc} finds no docx file, and {@code *@acme.example} nobody at {@code
 * acme.example.net}.
 *
 * @param pieces the folded text around the stars
 * @param spansWords whether a star may cover spaces. None covers a line break
 */
public record Wildcard(List<String> pieces, boolean spansWords) {
  /** Later scripts join their words, or put prefixes on them. */
  private static final char FIRST_WITHOUT_WORD_ENDS = '\u0590';

  public static Wildcard of(String typed, boolean spansWords) {
    return new Wildcard(
        Stream.of(typed.split("\\*+", -1)).map(Folding::loosely).toList(), spansWords);
  }

  /** Every match holds this. */
  public String longestPiece() {
    return Collections.max(pieces, Comparator.comparingInt(String::length));
  }

  public boolean isIn(String text) {
    String clue = longestPiece();
    for (int at = text.indexOf(clue); at >= 0 && at < text.length(); ) {
      int start = at;
      int end = at;
      while (start > 0 && !stopsStar(text.charAt(start - 1))) {
        start--;
      }
      while (end < text.length() && !stopsStar(text.charAt(end))) {
        end++;
      }
      if (fits(text.substring(start, end))) {
        return true;
      }
      at = text.indexOf(clue, end + 1);
    }
    return false;
  }

  /** The earliest place for a piece leaves the most room for the rest, so none is tried twice. */
  private boolean fits(String line) {
    int from = 0;
    for (int i = 0; i < pieces.size(); i++) {
      String piece = pieces.get(i);
      int at = line.indexOf(piece, from);
      while (at >= 0
          && !piece.isEmpty()
          && ((i == 0 && isInsideWord(line, at))
              || (i == pieces.size() - 1 && goesOn(line, at + piece.length(), piece)))) {
        at = line.indexOf(piece, at + 1);
      }
      if (at < 0) {
        return false;
      }
      from = at + piece.length();
    }
    return true;
  }

  private boolean stopsStar(char c) {
    return c == '\n' || (c == ' ' && !spansWords);
  }

  /** A domain or a file name also goes on past a dot or a hyphen. */
  private static boolean goesOn(String line, int end, String piece) {
    return isInsideWord(line, end)
        || (piece.contains(".")
            && (line.startsWith(".", end) || line.startsWith("-", end))
            && isWordAt(line, end + 1));
  }

  private static boolean isInsideWord(String line, int at) {
    return isWordAt(line, at - 1) && isWordAt(line, at);
  }

  private static boolean isWordAt(String line, int at) {
    return at >= 0
        && at < line.length()
        && line.charAt(at) < FIRST_WITHOUT_WORD_ENDS
        && Character.isLetterOrDigit(line.charAt(at));
  }
}
