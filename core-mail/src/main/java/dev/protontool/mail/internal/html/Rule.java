package dev.protontool.mail.internal.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One selector of a style sheet, with what it declares. It is matched here because the work of
 * jsoup's own matching cannot be counted, and grows with the square of a page's size.
 *
 * @param key a tag, {@code .class} or {@code #id} that every matching element has, else {@link
 *     #ANY}
 */
record Rule(Step subject, String key, int specificity, int order, Declarations declarations) {
  static final Comparator<Rule> WEAKEST_FIRST =
      Comparator.comparingInt(Rule::specificity).thenComparingInt(Rule::order);
  static final String ANY = "*";

  private static final int MAX_LENGTH = 200;
  private static final Pattern TOKEN =
      Pattern.compile("(" + Conditions.PIECE.pattern() + ")|\\s*+([>+])\\s*+|\\s++");

  /** What one element must meet, and how it stands to the one that {@code before} describes. */
  record Step(List<Predicate<Place>> conditions, char combinator, @Nullable Step before) {}

  private enum Outcome {
    MATCH,
    NOT_HERE,
    NOR_FURTHER_UP
  }

  /** Null for a selector that is not understood. */
  static @Nullable Rule of(String written, int order, Declarations declarations, Budget budget) {
    String selector = written.strip().toLowerCase(Locale.ROOT);
    if (selector.length() > MAX_LENGTH) {
      return null;
    }
    Step step = new Step(new ArrayList<>(), ' ', null);
    String key = ANY;
    int specificity = 0;
    Matcher token = TOKEN.matcher(selector);
    for (int at = 0; at < selector.length(); at = token.end()) {
      budget.spend(50);
      if (!token.region(at, selector.length()).lookingAt()) {
        return null;
      }
      String piece = token.group(1);
      if (piece == null) {
        if (step.conditions.isEmpty()) {
          return null;
        }
        step =
            new Step(
                new ArrayList<>(), token.group(2) == null ? ' ' : token.group(2).charAt(0), step);
        key = ANY;
        continue;
      }
      Predicate<Place> condition = Conditions.of(piece, budget);
      if (condition == null) {
        return null;
      }
      step.conditions.add(condition);
      char kind = piece.charAt(0);
      specificity += kind == '#' ? 10_000 : ".:[".indexOf(kind) >= 0 ? 100 : kind == '*' ? 0 : 1;
      key = ":[".indexOf(kind) < 0 ? piece : key;
    }
    return step.conditions.isEmpty() ? null : new Rule(step, key, specificity, order, declarations);
  }

  boolean matches(Place place, Budget budget) {
    return match(subject, place, budget) == Outcome.MATCH;
  }

  private static Outcome match(Step step, Place place, Budget budget) {
    for (int i = 0; i < step.conditions.size(); i++) {
      budget.spend(1);
      if (!step.conditions.get(i).test(place)) {
        return Outcome.NOT_HERE;
      }
    }
    Step before = step.before;
    if (before == null) {
      return Outcome.MATCH;
    }
    if (step.combinator == '+') {
      return place.previous == null ? Outcome.NOT_HERE : match(before, place.previous, budget);
    }
    for (Place above = place.parent; above != null; above = above.parent) {
      Outcome outcome = match(before, above, budget);
      if (outcome != Outcome.NOT_HERE || step.combinator == '>') {
        return outcome;
      }
    }
    return Outcome.NOR_FURTHER_UP;
  }
}
