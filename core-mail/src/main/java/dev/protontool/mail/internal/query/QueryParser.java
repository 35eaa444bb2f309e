package dev.protontool.mail.internal.query;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Gmail's search syntax, in which OR binds more tightly than the space between words. */
final class QueryParser {
  static final int DEEPEST = 20;

  private static final String QUOTES = "\"“”„";
  private static final Pattern OPERATOR = Pattern.compile("([A-Za-z][A-Za-z_-]*+):");

  /** What follows the colon of a URL, or of a word such as "Re:". */
  private static final Pattern NO_VALUE = Pattern.compile("(?U)//|\\\\|[\\s)}]|$");

  /** A term that a query rules out, and how it was written. */
  record Exclusion(String typed, Condition term) {}

  /** What a query rules out, and what it would find if it ruled out nothing. */
  record Exclusions(List<Exclusion> terms, Condition otherwise) {}

  private final String query;
  private final Operators operators;
  private final boolean liftsExclusions;
  private final List<Exclusion> exclusions = new ArrayList<>();
  private boolean negated;
  private int at;

  private QueryParser(String query, ZonedDateTime now, boolean liftsExclusions) {
    this.liftsExclusions = liftsExclusions;
    this.query = query;
    this.operators = new Operators(now);
  }

  static Condition parse(String query, ZonedDateTime now) {
    return new QueryParser(query, now, false).whole();
  }

  static Exclusions exclusions(String query, ZonedDateTime now) {
    QueryParser parser = new QueryParser(query, now, true);
    Condition otherwise = parser.whole();
    return new Exclusions(parser.exclusions.stream().distinct().toList(), otherwise);
  }

  private Condition whole() {
    List<Condition> parts = sequence("", 0);
    if (at < query.length()) {
      throw mistake(at, "this bracket was never opened.");
    }
    return new Condition.All(parts);
  }

  /** Up to a closing bracket or the end. Bare words get {@code operator}, as in from:(a OR b). */
  private List<Condition> sequence(String operator, int depth) {
    List<Condition> parts = new ArrayList<>();
    while (!atEndOfGroup()) {
      if (!keyword("AND") && !keyword("-")) {
        List<Condition> choices = new ArrayList<>(List.of(term(operator, depth)));
        while (keyword("OR") || keyword("|")) {
          choices.add(term(operator, depth));
        }
        parts.add(choices.size() == 1 ? choices.get(0) : new Condition.Any(choices));
      }
    }
    return parts;
  }

  private Condition term(String operator, int depth) {
    boolean missing = atEndOfGroup();
    int start = at;
    if (missing || keyword("OR") || keyword("|")) {
      throw mistake(start, "a word is missing here.");
    }
    if (depth > DEEPEST) {
      throw mistake(start, "brackets and minus signs nest at most " + DEEPEST + " deep.");
    }
    if (keyword("NOT") || sign('-')) {
      negated = !negated;
      Condition part = term(operator, depth + 1);
      negated = !negated;
      return new Condition.Not(part);
    }
    Matcher named = OPERATOR.matcher(query).region(at, query.length());
    if (named.lookingAt()) {
      String name = named.group(1).toLowerCase(Locale.ROOT);
      if (Operators.NAMES.contains(name)) {
        at = named.end();
        if (atEndOfGroup()) {
          throw mistake(start, name + ": needs a value.");
        }
        return value(name, start, depth);
      }
      if (!name.matches("mailto|tel")
          && !NO_VALUE.matcher(query).region(named.end(), query.length()).lookingAt()) {
        throw mistake(
            start,
            "there is no operator %s:. Use %s:, or put the words in quotes."
                .formatted(name, String.join(": ", Operators.NAMES)));
      }
    }
    return value(operator, start, depth);
  }

  private Condition value(String operator, int start, int depth) {
    int opening = at;
    if (sign('(') || sign('{')) {
      boolean all = query.charAt(opening) == '(';
      List<Condition> parts = sequence(operator, depth + 1);
      if (!sign(all ? ')' : '}')) {
        throw mistake(opening, "this bracket is never closed.");
      }
      if (parts.isEmpty()) {
        throw mistake(opening, "these brackets are empty.");
      }
      return all ? new Condition.All(parts) : new Condition.Any(parts);
    }
    boolean quoted = isQuote(at);
    String text = quoted ? phrase() : word();
    try {
      Condition meaning = operators.meaning(operator, text, quoted);
      if (!negated || !liftsExclusions) {
        return meaning;
      }
      exclusions.add(
          new Exclusion(
              "-" + (operator.isEmpty() ? "" : operator + ":") + query.substring(opening, at),
              meaning));
      return new Condition.Any(List.of());
    } catch (ToolException e) {
      throw new ToolException(e.code(), placed(start, String.valueOf(e.getMessage())), e);
    }
  }

  private String phrase() {
    int opening = at++;
    while (!isQuote(at)) {
      if (at++ >= query.length()) {
        throw mistake(opening, "this quote is never closed.");
      }
    }
    return query.substring(opening + 1, at++);
  }

  /** Brackets that open inside a word, as in scan(1).pdf, belong to it. */
  private String word() {
    int start = at;
    for (int open = 0; at < query.length() && !isSpace(at); at++) {
      open += "({".indexOf(query.charAt(at)) >= 0 ? 1 : isClosing(at) ? -1 : 0;
      if (open < 0) {
        break;
      }
    }
    return query.substring(start, at);
  }

  private boolean keyword(String word) {
    skipSpace();
    int end = at + word.length();
    boolean found =
        query.startsWith(word, at)
            && (end == query.length()
                || isSpace(end)
                || (!word.equals("-")
                    && (query.charAt(end) == '(' || isQuote(end) || isClosing(end))));
    at = found ? end : at;
    return found;
  }

  private boolean sign(char sign) {
    boolean found = at < query.length() && query.charAt(at) == sign;
    at += found ? 1 : 0;
    return found;
  }

  private boolean atEndOfGroup() {
    skipSpace();
    return at == query.length() || isClosing(at);
  }

  private void skipSpace() {
    while (at < query.length() && isSpace(at)) {
      at++;
    }
  }

  private boolean isSpace(int place) {
    return Character.isWhitespace(query.charAt(place))
        || Character.isSpaceChar(query.charAt(place));
  }

  private boolean isClosing(int place) {
    return ")}".indexOf(query.charAt(place)) >= 0;
  }

  private boolean isQuote(int place) {
    return place < query.length() && QUOTES.indexOf(query.charAt(place)) >= 0;
  }

  private ToolException mistake(int place, String problem) {
    return new ToolException(ErrorCode.BAD_ARGUMENT, placed(place, problem));
  }

  private String placed(int place, String problem) {
    return "query, at character %s: %s"
        .formatted(query.codePointCount(0, Math.min(place, query.length())) + 1, problem);
  }
}
