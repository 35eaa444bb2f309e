package dev.protontool.mail.internal.html;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.select.NodeTraversor;

/**
 * HTML as the plain text that a person at a desktop mail client would see. Nothing is fetched.
 *
 * @param hiddenTextRemoved the page holds words that its styles hide
 */
public record HtmlText(String text, boolean hiddenTextRemoved) {
  private static final int MAX_TAGS = 200_000;

  public static HtmlText of(String html) {
    if (html.length() > MAX_TAGS && html.chars().filter(c -> c == '<').count() > MAX_TAGS) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "This HTML has more than %d tags. Open it in a mail client.".formatted(MAX_TAGS));
    }
    Document page = Jsoup.parse(html);
    Renderer renderer = new Renderer(StyleSheet.of(page));
    NodeTraversor.filter(renderer, page);
    return renderer.result();
  }
}
