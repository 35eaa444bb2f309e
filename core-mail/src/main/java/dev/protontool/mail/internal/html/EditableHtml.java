package dev.protontool.mail.internal.html;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.nodes.TextNode;

/** The visible words of a page, each of which can be changed where it stands in the source. */
public final class EditableHtml {
  private record Piece(TextNode node, int start) {}

  private final String html;
  private final StringBuilder text = new StringBuilder();
  private final List<Piece> pieces = new ArrayList<>();

  public EditableHtml(String html) {
    this.html = html;
    HtmlText unused =
        HtmlText.of(
            Pages.parse(html, true),
            false,
            source -> "",
            node -> {
              if (node instanceof TextNode words && words.sourceRange().isTracked()) {
                pieces.add(new Piece(words, text.length()));
                text.append(words.getWholeText());
              } else if (node instanceof Element element
                  && (Boxes.isBlock(element) || element.normalName().matches("br|td|th"))) {
                text.append('\n');
              }
            });
  }

  public String text() {
    return text.toString();
  }

  /** The page with a stretch of {@link #text} replaced. New words look like the first old one. */
  public String replacing(int start, int end, String words) {
    StringBuilder page = new StringBuilder(html);
    List<Piece> touched =
        pieces.stream()
            .filter(
                piece ->
                    start == end
                        ? piece.start <= start && start <= endOf(piece)
                        : piece.start < end && start < endOf(piece))
            .limit(start == end ? 1 : pieces.size())
            .toList();
    if (touched.isEmpty()
        || (start < end && text.substring(start, end).isBlank() && endOf(touched.get(0)) < end)) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          "An edit cannot join lines of an HTML draft. Give a new body instead.");
    }
    // From the last, so that the places of the others hold.
    for (Piece piece :
        touched.stream()
            .sorted(Comparator.comparingInt(one -> -one.node.sourceRange().startPos()))
            .toList()) {
      String old = piece.node.getWholeText();
      page.replace(
          piece.node.sourceRange().startPos(),
          piece.node.sourceRange().endPos(),
          Entities.escape(old.substring(0, Math.max(0, start - piece.start)))
              + (piece.equals(touched.get(0)) ? Entities.escape(words).replace("\n", "<br>") : "")
              + Entities.escape(old.substring(Math.min(old.length(), end - piece.start))));
    }
    return page.toString();
  }

  private static int endOf(Piece piece) {
    return piece.start + piece.node.getWholeText().length();
  }
}
