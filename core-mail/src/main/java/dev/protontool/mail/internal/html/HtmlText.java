package dev.protontool.mail.internal.html;

import dev.protontool.mail.internal.model.Link;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Node;
import org.jsoup.select.NodeTraversor;

/**
 * HTML as the plain text that a person at a desktop mail client would see. Nothing is fetched.
 *
 * @param hiddenTextRemoved the page holds words that its styles hide
 * @param links those that show their targets and whose words could name a host
 */
public record HtmlText(String text, boolean hiddenTextRemoved, List<Link> links) {
  public static HtmlText of(String html) {
    return of(html, true, source -> "");
  }

  /** {@code embedded} gives what to say of the picture at an address, or nothing. */
  public static HtmlText of(String html, boolean linkTargets, UnaryOperator<String> embedded) {
    return of(Pages.parse(html, false), linkTargets, embedded, seen -> {});
  }

  static HtmlText of(
      Document page, boolean linkTargets, UnaryOperator<String> embedded, Consumer<Node> seen) {
    Renderer renderer = new Renderer(StyleSheet.of(page), linkTargets, embedded, seen);
    NodeTraversor.filter(renderer, page);
    return renderer.result();
  }
}
