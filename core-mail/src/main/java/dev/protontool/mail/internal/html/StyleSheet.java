package dev.protontool.mail.internal.html;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** A page's style rules, indexed so that an element is tried against few of them. */
final class StyleSheet {
  private final Map<String, List<Rule>> rulesByKey = new HashMap<>();

  /** Mail repeats the same style attribute on many elements. */
  private final Map<String, Declarations> attributes = new HashMap<>();

  private final Deque<Place> path = new ArrayDeque<>();
  private final Budget budget = new Budget();
  private int rules;

  private StyleSheet() {}

  static StyleSheet of(Document page) {
    StyleSheet sheet = new StyleSheet();
    for (Element style : page.getElementsByTag("style")) {
      if (Css.holdsOnScreen(style.attr("media").toLowerCase(Locale.ROOT))) {
        String css = style.data();
        sheet.budget.spend(css.length());
        sheet.read(CssSyntax.withoutComments(css).replace("<!--", " ").replace("-->", " "));
      }
    }
    return sheet;
  }

  /**
   * The element's own properties after the cascade, without what it inherits. Elements are to be
   * asked about in the order of the page.
   */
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
    if (rulesByKey.isEmpty() || element instanceof Document) {
      return matching;
    }
    while (path.size() >= depth) {
      path.pop();
    }
    Place place = new Place(element, path.peek());
    path.push(place);
    collect(Rule.ANY, place, matching);
    for (String name : place.names) {
      collect(name, place, matching);
    }
    matching.sort(Rule.WEAKEST_FIRST);
    return matching;
  }

  private void collect(String key, Place place, List<Rule> matching) {
    for (Rule rule : rulesByKey.getOrDefault(key, List.of())) {
      if (rule.matches(place, budget)) {
        budget.spend(rule.declarations().stepsToApply());
        matching.add(rule);
      }
    }
  }

  private void read(String css) {
    for (int start = 0; start < css.length(); ) {
      int end = CssSyntax.find(css, start, "{};");
      if (css.startsWith("{", end)) {
        budget.spend(20);
        String prelude = css.substring(start, end).strip();
        String lower = prelude.toLowerCase(Locale.ROOT);
        // The rules of a media block that holds are read as if they stood outside it.
        if (!lower.startsWith("@media") || !Css.holdsOnScreen(lower.substring("@media".length()))) {
          int block = end + 1;
          end = CssSyntax.find(css, block, "}");
          if (!prelude.startsWith("@")) {
            add(prelude, Declarations.parse(css.substring(block, end)));
          }
        }
      }
      start = end + 1;
    }
  }

  private void add(String selectors, Declarations declarations) {
    if (declarations.isEmpty()) {
      return;
    }
    for (String selector : CssSyntax.split(selectors, ",")) {
      budget.spend(10);
      Rule rule = Rule.of(selector, rules++, declarations, budget);
      if (rule != null) {
        rulesByKey.computeIfAbsent(rule.key(), key -> new ArrayList<>()).add(rule);
      }
    }
  }
}
