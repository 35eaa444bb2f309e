package dev.protontool.mail.internal.documents.pdf;

import dev.protontool.mail.internal.model.Symbols;
import java.text.Bidi;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.pdfbox.text.TextPosition;

/** The words of one page, line by line. */
final class PdfLines {
  private static final Pattern FONT_NAME = Pattern.compile("^[A-Z]{6}\\+|(?:-Regular|,.*)$");
  private static final Pattern LIGATURE = Pattern.compile("[\\uFB00-\\uFB06]");
  private static final float FIELD_SIZE = 11;

  private final List<List<PdfWord>> lines = new ArrayList<>();
  private final Map<String, String> families = new HashMap<>();
  private List<PdfWord> line = new ArrayList<>();

  /** Takes a stretch of a line, which has no gap unless it has a space there. */
  void add(
      String text,
      List<TextPosition> letters,
      Predicate<TextPosition> struck,
      ToIntFunction<TextPosition> order) {
    // Only the library's own text of it is in the order of writing.
    boolean rightToLeft = Bidi.requiresBidi(text.toCharArray(), 0, text.length());
    for (int start = 0, end; start < letters.size(); start = end) {
      TextPosition first = letters.get(start);
      boolean isStruck = struck.test(first);
      StringBuilder word = new StringBuilder();
      float right = first.getXDirAdj();
      for (end = start; end < letters.size(); end++) {
        TextPosition letter = letters.get(end);
        if (!letter.getUnicode().isBlank()) {
          if (!rightToLeft
              && end > start
              && (letters.get(end - 1).getUnicode().isBlank() || struck.test(letter) != isStruck)) {
            break;
          }
          right = letter.getXDirAdj() + letter.getWidthDirAdj();
        }
        word.append(shown(letter));
      }
      String written =
          rightToLeft
              ? text
              : LIGATURE
                  .matcher(word)
                  .replaceAll(one -> Normalizer.normalize(one.group(), Normalizer.Form.NFKC));
      if (!written.isBlank()) {
        line.add(
            new PdfWord(
                written + (end == letters.size() && !written.endsWith(" ") ? " " : ""),
                first.getXDirAdj(),
                right,
                first.getYDirAdj(),
                Math.max(Math.abs(first.getYScale()), first.getHeightDir()),
                isStruck,
                order.applyAsInt(first)));
      }
    }
  }

  void endLine() {
    if (!line.isEmpty()) {
      lines.add(line);
      line = new ArrayList<>();
    }
  }

  /** Puts words on the line that runs through the top of their box, or else on one of their own. */
  void fillIn(String text, float left, float top, float height) {
    endLine();
    float baseline = top + Math.min(height, 2 * FIELD_SIZE) / 2 + FIELD_SIZE / 3;
    PdfWord word = new PdfWord(text + " ", left, left, baseline, FIELD_SIZE, false, -1);
    Function<List<PdfWord>, Float> distance = other -> Math.abs(other.get(0).baseline() - baseline);
    Optional<List<PdfWord>> beside =
        lines.stream()
            .min(Comparator.comparing(distance))
            .filter(near -> distance.apply(near) < 0.75 * FIELD_SIZE);
    if (beside.isPresent()) {
      beside
          .get()
          .add((int) beside.get().stream().filter(other -> other.left() <= left).count(), word);
    } else {
      lines.add(
          (int) lines.stream().takeWhile(other -> other.get(0).baseline() < baseline).count(),
          new ArrayList<>(List.of(word)));
    }
  }

  static String inOrderDrawn(List<TextPosition> letters) {
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < letters.size(); at++) {
      boolean newLine =
          at > 0 && Math.abs(letters.get(at).getYDirAdj() - letters.get(at - 1).getYDirAdj()) > 2;
      text.append(newLine ? " " : "").append(letters.get(at).getUnicode());
    }
    return text.toString();
  }

  @Override
  public String toString() {
    endLine();
    return PdfColumns.inReadingOrder(lines).stream()
        .map(PdfWord::joined)
        .collect(Collectors.joining("\n"));
  }

  /** A font that says what its signs mean has been believed already. */
  private String shown(TextPosition letter) {
    String family =
        families.computeIfAbsent(
            Objects.toString(letter.getFont().getName(), ""),
            name -> FONT_NAME.matcher(name).replaceAll("").replace("SymbolMT", "Symbol"));
    String text = letter.getUnicode();
    boolean unexplained =
        text.length() == 1
            && (Character.getType(text.charAt(0)) == Character.PRIVATE_USE
                || (text.charAt(0) < 0x100 && family.contains("dings")));
    return unexplained ? Symbols.shown(text, family) : text;
  }
}
