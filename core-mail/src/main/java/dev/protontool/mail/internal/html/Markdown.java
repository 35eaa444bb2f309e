package dev.protontool.mail.internal.html;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;

/** The owner's words as HTML, in which nothing is fetched and nothing is out of sight. */
public final class Markdown {
  private static final int DEEPEST = 50;
  private static final Pattern FOLLOWABLE = Pattern.compile("(?i)(https?://|mailto:|tel:).+");
  private static final Map<String, String> LOOKS =
      Map.of(
          "table", "border-collapse:collapse",
          "th,td", "border:1px solid #ccc;padding:4px 10px",
          "blockquote", QuotedHtml.BAR,
          "pre", "white-space:pre-wrap");

  private Markdown() {}

  public static String asHtml(String markdown) {
    List<Extension> extensions =
        List.of(
            TablesExtension.create(),
            StrikethroughExtension.builder().requireTwoTildes(true).build());
    String html =
        HtmlRenderer.builder()
            .extensions(extensions)
            .escapeHtml(true)
            // In a letter a new line is meant, as under a greeting.
            .softbreak("<br>\n")
            .build()
            .render(
                Parser.builder()
                    .extensions(extensions)
                    .maxOpenBlockParsers(DEEPEST)
                    .maxInlineNesting(DEEPEST)
                    .build()
                    .parse(markdown));
    Document page = Pages.parse(html, false);
    for (Element picture : page.select("img")) {
      picture.replaceWith(
          new Element("a").attr("href", picture.attr("src")).text(picture.attr("alt")));
    }
    page.select("[title], [class]").removeAttr("title").removeAttr("class");
    for (Element link : page.select("a")) {
      String target = link.attr("href");
      if (!FOLLOWABLE.matcher(target).matches()) {
        link.appendText(target.isEmpty() ? "" : " (" + target + ")").unwrap();
      } else if (link.text().isBlank()) {
        link.text(target);
      }
    }
    LOOKS.forEach((tags, style) -> page.select(tags).attr("style", style));
    page.outputSettings().prettyPrint(false);
    return page.body().html();
  }

  /** Plain text, with its lines and its spaces. */
  public static String ofPlain(String text) {
    return text.isBlank()
        ? ""
        : text.stripTrailing()
            .lines()
            .map(line -> Entities.escape(line).replaceAll("^ |(?<= ) ", "&nbsp;"))
            .collect(Collectors.joining("<br>\n", "<p>", "</p>\n"));
  }
}
