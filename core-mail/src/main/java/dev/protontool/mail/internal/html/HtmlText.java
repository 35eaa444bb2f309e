package dev.protontool.mail.internal.html;

import org.jsoup.nodes.Document;
import org.jsoup.select.NodeTraversor;

/**
 * HTML as the plain text that a person at a desktop mail client would see. Nothing is fetched.
 *
 * @param hiddenTextRemoved the page holds words that its styles hide
 */
public record HtmlText(String text, boolean hiddenTextRemoved) {
  public static HtmlText of(String html) {
    return of(html, true);
  }

  public static HtmlText of(String html, boolean linkTargets) {
    Document page = Pages.parse(html);
    Renderer renderer = new Renderer(StyleSheet.of(page), linkTargets);
    NodeTraversor.filter(renderer, page);
    return renderer.result();
  }
}
