package dev.protontool.mail.internal.documents.pdf;

import dev.protontool.mail.internal.model.Strikes;
import java.util.List;

/**
 * A word on a page, with the spaces that follow it. Places are in points, from the top left.
 *
 * @param order when it was drawn; negative for what was filled in afterwards
 */
record PdfWord(
    String text, float left, float right, float baseline, float size, boolean struck, int order) {
  static String joined(List<PdfWord> line) {
    StringBuilder text = new StringBuilder();
    Strikes strikes = new Strikes();
    for (PdfWord word : line) {
      if (word.struck) {
        strikes.append(text, word.text);
      } else {
        text.append(word.text);
      }
    }
    return text.toString().stripTrailing();
  }
}
