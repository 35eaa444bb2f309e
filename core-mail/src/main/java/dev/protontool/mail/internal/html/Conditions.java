package dev.protontool.mail.internal.html;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;

/** The pieces of a selector that each test one element, such as {@code .a} or {@code [href]}. */
final class Conditions {
  static final Pattern PIECE =
      Pattern.compile("\\*|[#.]?[\\w\\P{ASCII}-]++|\\[[^]]*+]|:[\\w-]++(?:\\([^()]*+\\))?");

  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\[ *+([\\w-]++) *+(?:[$^*]?=[^]]*+)?]");
  private static final Pattern NTH =
      Pattern.compile(":nth-child\\((?:([+-]?)(\\d{0,6})n)?([+-]?\\d{1,6})?\\)");

  private Conditions() {}

  /** Null for what is not understood, and for states such as hover. */
  static @Nullable Predicate<Place> of(String piece, Budget budget) {
    if (piece.startsWith("[")) {
      return attribute(piece, budget);
    }
    if (piece.startsWith(":not(")) {
      String inner = piece.substring(":not(".length(), piece.length() - 1).strip();
      Predicate<Place> negated = PIECE.matcher(inner).matches() ? of(inner, budget) : null;
      return negated == null ? null : negated.negate();
    }
    return switch (piece) {
      case "*" -> place -> true;
      case ":root" -> place -> place.element.nameIs("html");
      case ":link" -> place -> place.element.hasAttr("href");
      case ":first-child" -> place -> place.position == 1;
      case ":last-child" -> place -> place.last;
      default -> piece.startsWith(":") ? nthChild(piece) : place -> place.names.contains(piece);
    };
  }

  private static @Nullable Predicate<Place> attribute(String piece, Budget budget) {
    Matcher attribute = ATTRIBUTE.matcher(piece);
    if (!attribute.matches()) {
      return null;
    }
    String name = attribute.group(1);
    budget.spend(200);
    try {
      Evaluator test = Selector.evaluatorOf(piece);
      return place -> {
        budget.spend(2 + place.element.attributesSize() + place.element.attr(name).length() / 4);
        return test.matches(place.element, place.element);
      };
    } catch (Selector.SelectorParseException | IllegalArgumentException invalid) {
      return null;
    }
  }

  private static @Nullable Predicate<Place> nthChild(String piece) {
    Matcher nth = NTH.matcher(piece.replace(" ", "").replace("odd", "2n+1").replace("even", "2n"));
    if (!nth.matches()) {
      return null;
    }
    int first = nth.group(3) == null ? 0 : Integer.parseInt(nth.group(3));
    if (nth.group(2) == null) {
      return place -> place.position == first;
    }
    int step = Integer.parseInt(nth.group(1) + (nth.group(2).isEmpty() ? "1" : nth.group(2)));
    return place -> {
      int distance = place.position - first;
      return step == 0 ? distance == 0 : distance % step == 0 && distance / step >= 0;
    };
  }
}
