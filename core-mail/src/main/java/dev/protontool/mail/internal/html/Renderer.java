package dev.protontool.mail.internal.html;

import dev.protontool.mail.internal.model.Link;
import dev.protontool.mail.internal.model.Numerals;
import dev.protontool.mail.internal.model.Symbols;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Walks a page without recursion, and writes what can be seen. */
final class Renderer implements NodeFilter {
  private static final Set<String> NEVER_TEXT = Set.of("head", "title", "style", "script");
  private static final Set<String> PARAGRAPHS =
      Set.of("p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "hr", "dl");
  private static final Pattern NO_TARGET = Pattern.compile("(?i)$|#|(javascript|data|cid):");
  private static final Pattern SCHEME = Pattern.compile("(?i)^(https?://|mailto:|tel:)|/$");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private static final int LONGEST_LINK_WORDS = 1000;

  /** An element that has been entered and not yet left. */
  private static final class Open {
    final TextStyle textStyle;
    final int breaks;
    final int start;
    final int picturesBefore;
    int nextItem = 1;
    int step = 1;
    String numbering = "";

    Open(TextStyle textStyle, int breaks, int start, int picturesBefore) {
      this.textStyle = textStyle;
      this.breaks = breaks;
      this.start = start;
      this.picturesBefore = picturesBefore;
    }
  }

  private final StyleSheet styles;
  private final boolean linkTargets;
  private final UnaryOperator<String> embedded;
  private final Consumer<Node> seen;
  private final Deque<Grid> tables = new ArrayDeque<>(List.of(new Grid()));
  private final List<Link> links = new ArrayList<>();
  private final Lines lines = new Lines();
  private final Deque<Open> open = new ArrayDeque<>();
  private int pictures;
  private boolean hiddenTextRemoved;

  /** {@code seen} hears of each visible text, and of each element as it begins and ends. */
  Renderer(
      StyleSheet styles, boolean linkTargets, UnaryOperator<String> embedded, Consumer<Node> seen) {
    this.embedded = embedded;
    this.seen = seen;
    this.linkTargets = linkTargets;
    this.styles = styles;
    open.push(new Open(TextStyle.PAGE, 0, 0, 0));
  }

  HtmlText result() {
    return new HtmlText(lines.toString(), hiddenTextRemoved, List.copyOf(links));
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode text) {
      write(text.getWholeText(), open.element().textStyle);
      if (open.element().textStyle.showsText()) {
        seen.accept(text);
      }
    } else if (node instanceof Element element) {
      Map<String, String> style = styles.styleOf(element, depth);
      if (NEVER_TEXT.contains(element.normalName())) {
        return FilterResult.SKIP_ENTIRELY;
      }
      if (Boxes.isOutOfSight(element, style)) {
        hiddenTextRemoved = hiddenTextRemoved || holdsWords(element.text());
        return FilterResult.SKIP_ENTIRELY;
      }
      if (element.nameIs("input") || element.nameIs("select")) {
        write(
            " " + Controls.shownBy(element) + " ", open.element().textStyle.inside(element, style));
        return FilterResult.SKIP_ENTIRELY;
      }
      seen.accept(element);
      enter(element, style);
    }
    return FilterResult.CONTINUE;
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      Open closed = open.pop();
      seen.accept(element);
      switch (element.normalName()) {
        case "a" -> linkTarget(element.attr("href").strip(), closed);
        case "table" -> tables.pop();
        case "tr" -> lines.endRow(closed.start);
        case "td", "th" -> {
          if (lines.length() > closed.start) {
            tables.element().noteFilledCell();
          }
        }
        case "li" -> lines.mark("");
        case "ul", "ol" -> lines.indent(-1);
        case "blockquote" -> lines.quote(-1);
        default -> {}
      }
      lines.separate(closed.breaks);
    }
    return FilterResult.CONTINUE;
  }

  private void enter(Element element, Map<String, String> style) {
    Open parent = open.element();
    Open entered =
        new Open(
            parent.textStyle.inside(element, style), breaks(element), lines.length(), pictures);
    open.push(entered);
    lines.separate(entered.breaks);
    switch (element.normalName()) {
      case "br" -> lines.lineBreak();
      case "table" -> tables.push(new Grid());
      case "tr" -> tables.element().startRow();
      case "td", "th" -> {
        Grid table = tables.element();
        int borders =
            table.place(
                element.nameIs("th"),
                number(element.attr("colspan"), 1),
                number(element.attr("rowspan"), 1));
        lines.startCell(parent.start, borders, table.holdsData());
      }
      case "ul", "ol" -> {
        lines.indent(1);
        boolean reversed = element.hasAttr("reversed");
        entered.step = reversed ? -1 : 1;
        entered.nextItem = number(element.attr("start"), reversed ? element.childrenSize() : 1);
        entered.numbering = Controls.numbering(element, style);
      }
      case "li" -> {
        int item = number(element.attr("value"), parent.nextItem);
        parent.nextItem = item + parent.step;
        lines.mark(parent.numbering.isEmpty() ? "- " : Numerals.of(item, parent.numbering) + ". ");
      }
      case "blockquote" -> lines.quote(1);
      case "img" -> picture(element, style, entered.textStyle);
      case "sup" -> {
        // Or a price of 19 with a raised 99 would read as 1999.
        if (lines.endsInDigit() && NUMBER.matcher(element.ownText()).lookingAt()) {
          write("^", entered.textStyle);
        }
      }
      default -> {}
    }
  }

  private static int breaks(Element element) {
    if (PARAGRAPHS.contains(element.normalName())) {
      // Word wraps the text of every table cell in a paragraph.
      Element parent = element.parent();
      boolean wholeCell =
          parent != null
              && (parent.nameIs("td") || parent.nameIs("th"))
              && element.previousElementSibling() == null
              && element.nextElementSibling() == null;
      return wholeCell ? 1 : 2;
    }
    return Boxes.isBlock(element) ? 1 : 0;
  }

  private void write(String text, TextStyle textStyle) {
    if (textStyle.showsText()) {
      lines.write(
          Symbols.shown(text, textStyle.font()), textStyle.preformatted(), textStyle.struck());
    } else {
      hiddenTextRemoved = hiddenTextRemoved || holdsWords(text);
      lines.write(text.isBlank() ? " " : "", false);
    }
  }

  /** Mail clients show the description while remote pictures are blocked. */
  private void picture(Element image, Map<String, String> style, TextStyle textStyle) {
    String description = image.attr("alt").strip();
    if (textStyle.invisible() || Boxes.isSpeck(image, style)) {
      hiddenTextRemoved = hiddenTextRemoved || holdsWords(description);
      return;
    }
    pictures++;
    String words = (description + " " + embedded.apply(image.attr("src").strip())).strip();
    if (!words.isEmpty()) {
      lines.write(" [image: " + words + "] ", false);
    }
  }

  private void linkTarget(String href, Open link) {
    boolean shows = lines.length() > link.start || pictures > link.picturesBefore;
    if (linkTargets && shows && !NO_TARGET.matcher(href).lookingAt() && !spellsOut(link, href)) {
      String target = href.replace("\n", "").replace("\r", "").replace("\t", "");
      String words = lines.since(Math.max(link.start, lines.length() - LONGEST_LINK_WORDS));
      if (words.contains(".")) {
        links.add(new Link(words, target));
      }
      lines.append("<" + target.replace(" ", "%20").replace(">", "%3E") + ">", link.start);
    }
  }

  private boolean spellsOut(Open link, String href) {
    int shown = lines.length() - link.start;
    return shown < href.length() + 16 && bare(lines.since(link.start)).equals(bare(href));
  }

  private static String bare(String target) {
    return SCHEME.matcher(target.strip()).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** Spacers are not worth a warning. */
  private static boolean holdsWords(String text) {
    return text.codePoints().anyMatch(c -> !Character.isSpaceChar(c) && !Character.isWhitespace(c));
  }

  private static int number(String text, int otherwise) {
    return !text.isEmpty() && NUMBER.matcher(text).matches() ? Integer.parseInt(text) : otherwise;
  }
}
