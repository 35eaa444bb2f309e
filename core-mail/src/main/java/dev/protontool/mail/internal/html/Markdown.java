package dev.protontool.mail.internal.html;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.strikethrough.StrikethroughExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.nodes.TextNode;

/** The owner's words as HTML, in which nothing is fetched and nothing is out of sight. */
public final class Markdown {
  private static final int DEEPEST = 50;
  private static final Pattern FOLLOWABLE = Pattern.compile("(?i)(https?://|mailto:|tel:).+");
  private static final Pattern ITEM_NUMBER = Pattern.compile("\\s*+(\\d{1,9})");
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
    String source = Literals.masked(markdown);
    Node parsed =
        Parser.builder()
            .extensions(extensions)
            .includeSourceSpans(IncludeSourceSpans.BLOCKS)
            .maxOpenBlockParsers(DEEPEST)
            .maxInlineNesting(DEEPEST)
            .build()
            .parse(source);
    showUnusedDefinitions(parsed, source);
    String html =
        HtmlRenderer.builder()
            .extensions(extensions)
            .escapeHtml(true)
            // In a letter a new line is meant, as under a greeting.
            .softbreak("<br>\n")
            .attributeProviderFactory(
                context -> (node, tag, attributes) -> keepNumber(node, source, attributes))
            .build()
            .render(parsed);
    Document page = Pages.parse(html, false);
    for (TextNode text : page.nodeStream(TextNode.class).toList()) {
      text.text(Literals.unmasked(text.getWholeText()));
      if (Objects.requireNonNull(text.parent()).closest("a, code") == null) {
        Literals.link(text);
      }
    }
    for (Element picture : page.select("img")) {
      Element link = new Element("a").attr("href", picture.attr("src"));
      TextNode description = new TextNode(Literals.unmasked(picture.attr("alt")));
      Element around = picture.closest("a");
      if (around == null) {
        picture.replaceWith(link.appendChild(description));
      } else {
        picture.replaceWith(description);
        around.after(link).after(new TextNode(" "));
      }
    }
    page.select("[title], [class]").removeAttr("title").removeAttr("class");
    for (Element link : page.select("a")) {
      String target = Literals.unmasked(link.attr("href"));
      link.attr("href", target);
      if (!FOLLOWABLE.matcher(target).matches()) {
        link.appendText(target.isEmpty() || target.equals(link.text()) ? "" : " (" + target + ")")
            .unwrap();
      } else if (link.text().isBlank()) {
        link.text(target);
      }
    }
    LOOKS.forEach((tags, style) -> page.select(tags).attr("style", style));
    page.outputSettings().prettyPrint(false);
    return page.body().html();
  }

  /** Markdown drops a line such as {@code [1]: https://…} even if no link refers to it. */
  private static void showUnusedDefinitions(Node document, String source) {
    Set<String> used = new HashSet<>();
    List<LinkReferenceDefinition> definitions = new ArrayList<>();
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Link link) {
            used.add(link.getDestination());
          }

          @Override
          public void visit(LinkReferenceDefinition definition) {
            definitions.add(definition);
          }
        });
    for (LinkReferenceDefinition definition : definitions) {
      if (!used.contains(definition.getDestination())) {
        Paragraph line = new Paragraph();
        line.appendChild(new Text(typed(definition.getSourceSpans(), source)));
        definition.insertAfter(line);
      }
    }
  }

  /** Markdown counts on from a list's first number, which would turn 12. May into 6. May. */
  private static void keepNumber(Node node, String source, Map<String, String> attributes) {
    if (node instanceof ListItem && node.getParent() instanceof OrderedList list) {
      Matcher typed = ITEM_NUMBER.matcher(typed(node.getSourceSpans(), source));
      // A list that says 1. throughout asks to be counted.
      if (typed.lookingAt() && !(typed.group(1).equals("1") && list.getMarkerStartNumber() == 1)) {
        attributes.put("value", typed.group(1));
      }
    }
  }

  private static String typed(List<SourceSpan> spans, String source) {
    return spans.stream()
        .map(
            span -> source.substring(span.getInputIndex(), span.getInputIndex() + span.getLength()))
        .collect(Collectors.joining(" "));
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
