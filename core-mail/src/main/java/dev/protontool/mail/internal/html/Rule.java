package dev.protontool.mail.internal.html;

import java.util.Comparator;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;

/** One selector of a style sheet, with what it declares. */
final class Rule {
  static final Comparator<Rule> WEAKEST_FIRST =
      Comparator.<Rule>comparingInt(rule -> rule.specificity).thenComparingInt(rule -> rule.order);
  static final String ANY = "*";

  private static final int MAX_LENGTH = 200;
  private static final Pattern NAME = Pattern.compile("[#.]?[\\w-]++");
  private static final Pattern PIECE = Pattern.compile("[#.:]?[\\w-]++|\\[[^]]*+]|\\([^)]*+\\)");

  /** States such as hover, and jsoup's own extensions, some of which run regular expressions. */
  private static final Pattern UNSUPPORTED =
      Pattern.compile("~|:(?!first-child|last-child|nth-child|not\\(|root)");

  private final String selector;
  private final int order;
  private final Declarations declarations;
  private final boolean keySuffices;
  private String key = ANY;
  private String ancestorClass = "";
  private int pieces;
  private int specificity;
  private boolean compiled;
  private @Nullable Evaluator evaluator;

  private Rule(String selector, int order, Declarations declarations) {
    this.selector = selector;
    this.order = order;
    this.declarations = declarations;
    keySuffices = selector.equals(ANY) || NAME.matcher(selector).matches();
    int subject = 0;
    for (char combinator : new char[] {' ', '\n', '\t', '>', '+'}) {
      subject = Math.max(subject, selector.lastIndexOf(combinator) + 1);
    }
    Matcher piece = PIECE.matcher(selector);
    while (piece.find()) {
      pieces++;
      char kind = selector.charAt(piece.start());
      specificity += kind == '#' ? 10_000 : ".:[".indexOf(kind) >= 0 ? 100 : kind == '(' ? 0 : 1;
      if (piece.start() >= subject && ":[(".indexOf(kind) < 0) {
        key = piece.group().toLowerCase(Locale.ROOT);
      } else if (kind == '.' && !selector.contains("+")) {
        ancestorClass = piece.group().substring(1);
      }
    }
  }

  static @Nullable Rule of(String written, int order, Declarations declarations) {
    String selector = written.replace(":link", "[href]").strip();
    boolean usable =
        !selector.isEmpty()
            && selector.length() <= MAX_LENGTH
            && !UNSUPPORTED.matcher(selector).find();
    return usable ? new Rule(selector, order, declarations) : null;
  }

  /** A tag, {@code .class} or {@code #id} that every matching element has, else {@link #ANY}. */
  String key() {
    return key;
  }

  Declarations declarations() {
    return declarations;
  }

  /**
   * For an element that has the key. Most rules are never asked, so they are compiled late.
   *
   * @param spend is told roughly how many steps each stage takes, before it runs
   */
  boolean matches(Element element, int depth, IntConsumer spend) {
    spend.accept(keySuffices ? 5 : depth);
    if (keySuffices) {
      return true;
    }
    if (!ancestorClass.isEmpty() && !isInsideAncestorClass(element)) {
      return false;
    }
    spend.accept(20 + 4 * depth * pieces);
    if (!compiled) {
      compiled = true;
      evaluator = compile(selector);
    }
    return evaluator != null && element.is(evaluator);
  }

  /** Rules out most elements at a fraction of what the evaluator costs. */
  private boolean isInsideAncestorClass(Element element) {
    Element ancestor = element.parent();
    while (ancestor != null && !ancestor.hasClass(ancestorClass)) {
      ancestor = ancestor.parent();
    }
    return ancestor != null;
  }

  private static @Nullable Evaluator compile(String selector) {
    try {
      return Selector.evaluatorOf(selector);
    } catch (Selector.SelectorParseException | IllegalArgumentException invalid) {
      return null;
    }
  }
}
