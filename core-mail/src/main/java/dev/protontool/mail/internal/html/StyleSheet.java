package dev.protontool.mail.internal.html;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A page's style rules, indexed so that an element is tried against few of them. */
final class StyleSheet {
  private static final int MAX_MATCHING_STEPS = 25_000_000;

  private final Map<String, List<Rule>> rulesByKey = new HashMap<>();

  /** Mail repeats the same style attribute on many elements. */
  private final Map<String, Declarations> attributes = new HashMap<>();

  private int rules;
  private int spent;

  private StyleSheet() {}

  static StyleSheet of(Document page) {
    StyleSheet sheet = new StyleSheet();
    for (Element style : page.getElementsByTag("style")) {
      if (Css.holdsOnScreen(style.attr("media").toLowerCase(Locale.ROOT))) {
        sheet.read(Css.withoutComments(style.data()).replace("<!--", " ").replace("-->", " "));
      }
    }
    return sheet;
  }

  /** The element's own properties after the cascade, without what it inherits. */
  Map<String, String> styleOf(Element element, int depth) {
    Declarations inline = attributes.computeIfAbsent(element.attr("style"), Declarations::parse);
    List<Rule> matching = rulesFor(element, depth);
    if (matching.isEmpty() && inline.important().isEmpty()) {
      return inline.normal();
    }
    Map<String, String> style = new HashMap<>();
    matching.forEach(rule -> style.putAll(rule.declarations().normal()));
    style.putAll(inline.normal());
    matching.forEach(rule -> style.putAll(rule.declarations().important()));
    style.putAll(inline.important());
    return style;
  }

  private List<Rule> rulesFor(Element element, int depth) {
    List<Rule> matching = new ArrayList<>();
    if (rules == 0 || element instanceof Document) {
      return matching;
    }
    collect(Rule.ANY, element, depth, matching);
    collect(element.normalName(), element, depth, matching);
    if (element.hasAttr("id")) {
      collect("#" + element.id().toLowerCase(Locale.ROOT), element, depth, matching);
    }
    if (element.hasAttr("class")) {
      for (String name : element.classNames()) {
        collect("." + name.toLowerCase(Locale.ROOT), element, depth, matching);
      }
    }
    matching.sort(Rule.WEAKEST_FIRST);
    return matching;
  }

  private void collect(String key, Element element, int depth, List<Rule> matching) {
    for (Rule rule : rulesByKey.getOrDefault(key, List.of())) {
      if (rule.matches(element, depth, this::spend)) {
        matching.add(rule);
      }
    }
  }

  /** Past the limit the page is refused, since ignoring rules would let hidden text through. */
  private void spend(int steps) {
    spent += steps;
    if (spent > MAX_MATCHING_STEPS) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "This HTML has too many style rules to tell what it shows. Open it in a mail client.");
    }
  }

  private void read(String css) {
    int start = 0;
    int at = 0;
    while (at < css.length()) {
      char c = css.charAt(at++);
      if (c == '{') {
        String prelude = css.substring(start, at - 1).strip();
        String lower = prelude.toLowerCase(Locale.ROOT);
        // The rules of a media block that holds are read as if they stood outside it.
        if (!lower.startsWith("@media") || !Css.holdsOnScreen(lower.substring("@media".length()))) {
          int end = endOfBlock(css, at);
          if (!prelude.startsWith("@")) {
            add(prelude, Declarations.parse(css.substring(at, end)));
          }
          at = end;
        }
        start = at;
      } else if (c == '}' || c == ';') {
        start = at;
      }
    }
  }

  private void add(String selectors, Declarations declarations) {
    if (declarations.isEmpty()) {
      return;
    }
    for (String selector : selectors.split(",", -1)) {
      Rule rule = Rule.of(selector, rules++, declarations);
      if (rule != null) {
        rulesByKey.computeIfAbsent(rule.key(), key -> new ArrayList<>()).add(rule);
      }
    }
  }

  private static int endOfBlock(String css, int from) {
    int depth = 1;
    for (int at = from; at < css.length(); at++) {
      depth += css.charAt(at) == '{' ? 1 : css.charAt(at) == '}' ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return css.length();
  }
}
