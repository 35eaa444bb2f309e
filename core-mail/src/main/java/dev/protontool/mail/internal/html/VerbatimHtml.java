package dev.protontool.mail.internal.html;

import dev.protontool.mail.internal.model.Link;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeTraversor;
import org.jsoup.select.NodeVisitor;

/**
 * Every word of a page and every link's target, whether or not a mail program would show it. Unlike
 * {@link HtmlText}, it takes no notice of styles and leaves invisible characters in.
 */
public record VerbatimHtml(String text, List<Link> links) {
  private static final Pattern LAYOUT = Pattern.compile("[ \\t\\r\\n]+");
  private static final Pattern PARAGRAPH = Pattern.compile("p|h[1-6]|pre|table|blockquote|hr");
  private static final int DEEPEST_QUOTE = 10;

  public static VerbatimHtml of(String html) {
    Writer writer = new Writer();
    NodeTraversor.traverse(writer, Pages.parse(html, false));
    return new VerbatimHtml(writer.text.toString(), List.copyOf(writer.links));
  }

  private static final class Writer implements NodeVisitor {
    private final StringBuilder text = new StringBuilder();
    private final List<Link> links = new ArrayList<>();
    private final Deque<Integer> linkStarts = new ArrayDeque<>();
    private final Deque<Long> numbers = new ArrayDeque<>();
    private int breaks;
    private int quotes;
    private int preformatted;
    private String marker = "";

    @Override
    public void head(Node node, int depth) {
      if (node instanceof TextNode words) {
        write(words.getWholeText());
      } else if (node instanceof Element element) {
        separate(element);
        switch (element.normalName()) {
          case "br" -> breaks++;
          case "a" -> linkStarts.push(text.length());
          case "img" -> picture(element);
          case "blockquote" -> quotes++;
          case "pre" -> preformatted++;
          case "ol" -> numbers.push(number(element.attr("start"), 1));
          case "li" -> marker += markerOf(element);
          case "td", "th" -> append(breaks == 0 && !text.isEmpty() ? " | " : "");
          default -> {}
        }
      }
    }

    @Override
    public void tail(Node node, int depth) {
      if (node instanceof Element element) {
        switch (element.normalName()) {
          case "a" -> link(text.substring(linkStarts.pop()).strip(), element.attr("href"));
          case "blockquote" -> quotes--;
          case "pre" -> preformatted--;
          case "ol" -> numbers.pop();
          case "li" -> append(marker.isEmpty() ? "" : " ");
          default -> {}
        }
        separate(element);
      }
    }

    private void separate(Element element) {
      if (Boxes.isBlock(element) || element.nameIs("tr")) {
        breaks = Math.max(breaks, PARAGRAPH.matcher(element.normalName()).matches() ? 2 : 1);
      }
    }

    private String markerOf(Element item) {
      Element list = item.parent();
      if (list == null || !list.nameIs("ol")) {
        return "- ";
      }
      long number = number(item.attr("value"), numbers.pop());
      numbers.push(number + 1);
      return number + ". ";
    }

    private static long number(String given, long otherwise) {
      return given.matches("\\d{1,18}") ? Long.parseLong(given) : otherwise;
    }

    private void picture(Element picture) {
      String source = picture.attr("src");
      append("[" + ("picture " + picture.attr("alt")).strip() + "]");
      append(source.matches("(?is)|(cid|data):.*") ? "" : " <" + source + ">");
    }

    private void link(String words, String target) {
      if (!target.isEmpty() && !target.equals(words) && !target.equals("mailto:" + words)) {
        links.add(new Link(words, target));
        append(" <" + target + ">");
      }
    }

    private void write(String words) {
      if (preformatted == 0) {
        String flowing = LAYOUT.matcher(words).replaceAll(" ");
        append(
            (breaks > 0 || text.isEmpty()) && flowing.startsWith(" ")
                ? flowing.substring(1)
                : flowing);
        return;
      }
      String[] lines = words.split("\\r?\\n", -1);
      for (int at = 0; at < lines.length; at++) {
        breaks += at == 0 ? 0 : 1;
        append(lines[at]);
      }
    }

    private void append(String words) {
      if (words.isEmpty()) {
        return;
      }
      if (breaks > 0 || text.isEmpty()) {
        text.append("\n".repeat(text.isEmpty() ? 0 : Math.min(2, breaks)));
        text.append("> ".repeat(Math.min(DEEPEST_QUOTE, quotes)));
      }
      text.append(marker).append(words);
      breaks = 0;
      marker = "";
    }
  }
}
