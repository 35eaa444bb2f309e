package dev.protontool.mail.internal.html;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** Someone else's page, to go below the owner's words without reaching into them. */
public final class QuotedHtml {
  static final String BAR = "margin:0 0 0 .8ex;border-left:1px solid #ccc;padding-left:1ex";

  /** The class by which Proton Mail folds a quotation away. */
  private static final String OPENING = "<div class=\"protonmail_quote\">";

  private static final String STARTS =
      ".protonmail_quote, .gmail_quote, .yahoo_quoted, .moz-cite-prefix, .moz-forward-container,"
          + " #appendonsend, #divRplyFwdMsg, blockquote[type=cite]";
  private static final Pattern WHOLE_PAGE =
      Pattern.compile("(?i)^(?:(?:html|body|:root)\\b[\\s>]*+)++");

  private QuotedHtml() {}

  /** Remote pictures give way to their descriptions, since they tell their sender who reads. */
  public static String inReply(String attribution, String html) {
    return OPENING
        + Markdown.ofPlain(attribution)
        + "<blockquote type=\"cite\" style=\""
        + BAR
        + "\">"
        + confined(html, false)
        + "</blockquote></div>";
  }

  public static String forwarded(String headers, String html) {
    return OPENING + Markdown.ofPlain(headers) + confined(html, true) + "</div>";
  }

  /** The quotation with which a draft ends; empty if it has none. */
  public static String in(String draft) {
    Document page = Pages.parse(draft, false);
    Element start = page.body().selectFirst(STARTS);
    if (start == null) {
      return "";
    }
    Element before = start.previousElementSibling();
    if (start.nameIs("blockquote") && before != null && before.text().endsWith(":")) {
      start = before;
    }
    for (Node at = start; at != null && !at.nameIs("body"); at = at.parent()) {
      for (Node earlier = at.previousSibling(); earlier != null; earlier = at.previousSibling()) {
        earlier.remove();
      }
    }
    page.outputSettings().prettyPrint(false);
    // It may be another program's, with rules that reach further.
    return page.body().select("[class^=quoted-]").isEmpty() && !page.select("style").isEmpty()
        ? confined(page.outerHtml(), true)
        : page.body().html();
  }

  private static String confined(String html, boolean remotePictures) {
    Document page = Pages.parse(html, false);
    page.select("script, iframe, frameset, object, embed, link, meta, base, title, noscript")
        .remove();
    page.select("plaintext, xmp").tagName("pre");
    page.select("form").tagName("div");
    for (Element element : page.getAllElements()) {
      element.attributes().asList().stream()
          .map(Attribute::getKey)
          .filter(
              key ->
                  key.startsWith("on")
                      || element.attr(key).strip().regionMatches(true, 0, "javascript:", 0, 11))
          .forEach(element::removeAttr);
      if (!remotePictures
          && element.nameIs("img")
          && !element.attr("src").matches("(?is)(cid|data):.*")) {
        element.removeAttr("src").removeAttr("srcset");
      }
    }
    String name = "quoted-" + Integer.toHexString(html.hashCode());
    Element body = page.body();
    Element box = new Element("div").addClass(name).attr("style", body.attr("style"));
    body.classNames().forEach(box::addClass);
    if (body.hasAttr("bgcolor")) {
      box.attr("style", "background-color:" + body.attr("bgcolor") + ";" + body.attr("style"));
    }
    if (body.hasAttr("dir")) {
      box.attr("dir", body.attr("dir"));
    }
    for (Element style : page.select("style")) {
      String rules =
          scoped(
              CssSyntax.withoutComments(style.data())
                  .replace("<!--", " ")
                  .replace("-->", " ")
                  .replace("<", ""),
              "." + name);
      box.appendChild(style.empty().appendChild(new DataNode(rules)));
    }
    box.appendChildren(body.childNodes());
    page.outputSettings().prettyPrint(false);
    return body.appendChild(box).html();
  }

  /** Each selector below the scope. Of the rules that start with an at sign only media stay. */
  private static String scoped(String css, String scope) {
    StringBuilder out = new StringBuilder();
    int start = 0;
    for (int at = 0; at < css.length(); ) {
      char c = css.charAt(at++);
      if (c == '{') {
        String prelude = css.substring(start, at - 1).strip();
        if (prelude.regionMatches(true, 0, "@media", 0, 6)) {
          out.append(prelude).append('{');
        } else {
          int end = CssSyntax.find(css, at, "}");
          String declarations = css.substring(at, end);
          if (!prelude.startsWith("@") && !declarations.contains("{")) {
            out.append(
                    Stream.of(prelude.split(",", -1))
                        .map(
                            selector ->
                                scope + " " + WHOLE_PAGE.matcher(selector.strip()).replaceFirst(""))
                        .collect(Collectors.joining(",")))
                .append('{')
                .append(declarations)
                .append("}\n");
          }
          at = Math.min(css.length(), end + 1);
        }
        start = at;
      } else if (c == '}' || c == ';') {
        out.append(c == '}' ? "}" : "");
        start = at;
      }
    }
    return out.toString();
  }
}
