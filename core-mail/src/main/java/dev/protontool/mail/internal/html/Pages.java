package dev.protontool.mail.internal.html;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Iterator;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;

/** Parses HTML within limits that keep time and memory in proportion to its length. */
final class Pages {
  private static final int MAX_CHARACTERS = 20_000_000;
  private static final int MAX_TAGS = 200_000;

  /** Browsers flatten what lies deeper, and mail with unclosed tags does get there. */
  private static final int BROWSER_DEPTH = 512;

  /** The parser may search all open elements for each tag. */
  private static final int MAX_TAGS_TIMES_DEPTH = 8_000_000;

  /** A page with more may be refused for its size or its depth. */
  static final int USUAL_TAGS = MAX_TAGS_TIMES_DEPTH / BROWSER_DEPTH;

  /** Unclosed formatting is copied into each later paragraph, with its attributes. */
  private static final int MAX_COPIED_CHARACTERS = 5_000_000;

  private Pages() {}

  static Document parse(String html, boolean withPositions) {
    if (html.length() > MAX_CHARACTERS) {
      throw tooLarge("has more than " + MAX_CHARACTERS + " characters");
    }
    int tags = tagsIn(html);
    int maxDepth = Math.min(BROWSER_DEPTH, MAX_TAGS_TIMES_DEPTH / Math.max(tags, 1));
    try (StreamParser parser =
        new StreamParser(
            Parser.htmlParser().setMaxDepth(maxDepth).setTrackPosition(withPositions))) {
      int elements = 0;
      long attributes = 0;
      Iterator<Element> closed = parser.parse(withoutFalseEnds(html), "").iterator();
      while (closed.hasNext()) {
        Element element = closed.next();
        attributes += lengthOfAttributes(element);
        if (++elements > MAX_TAGS || attributes > html.length() + MAX_COPIED_CHARACTERS) {
          throw tooLarge("leaves too many tags unclosed");
        }
        // Flattening sooner than a browser would take text out of the box that hides it.
        if (maxDepth < BROWSER_DEPTH && depthOf(element) >= maxDepth) {
          throw tooLarge("nests its " + tags + " tags " + maxDepth + " or more deep");
        }
      }
      return parser.document();
    }
  }

  /** jsoup takes U+FFFF for the end of the page, and so would drop a tag that hides text. */
  static String withoutFalseEnds(String html) {
    return html.indexOf('\uFFFF') < 0 ? html : html.replace('\uFFFF', '\uFFFD');
  }

  static ToolException tooLarge(String reason) {
    return new ToolException(
        ErrorCode.TOO_LARGE, "This HTML " + reason + ". Open it in a mail client.");
  }

  private static int tagsIn(String html) {
    int tags = 0;
    for (int at = html.indexOf('<'); at >= 0; at = html.indexOf('<', at + 1)) {
      if (++tags > MAX_TAGS) {
        throw tooLarge("has more than " + MAX_TAGS + " tags");
      }
    }
    return tags;
  }

  private static int lengthOfAttributes(Element element) {
    int length = 0;
    if (element.attributesSize() > 0) {
      for (Attribute attribute : element.attributes()) {
        length += attribute.getKey().length() + attribute.getValue().length();
      }
    }
    return length;
  }

  private static int depthOf(Element element) {
    int depth = 0;
    for (Element above = element.parent(); above != null; above = above.parent()) {
      depth++;
    }
    return depth;
  }
}
