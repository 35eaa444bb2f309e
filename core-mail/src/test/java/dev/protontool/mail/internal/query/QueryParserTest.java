package dev.protontool.mail.internal.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.mail.internal.model.MatchSoFar;
import dev.protontool.mail.internal.store.cache.Phrase;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryParserTest {
  private static final ZonedDateTime NOW = ZonedDateTime.parse("2026-07-01T12:00Z");
  private static final List<String> WORDS = List.of("ant", "bee", "cat", "dog");

  private record Written(String query, Predicate<Set<String>> meaning) {}

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a form:bob;3: there is no operator form:",
        "a (b OR c;3: this bracket is never closed",
        "a b);4: this bracket was never opened",
        "a \"b c;3: this quote is never closed",
        "a OR;5: a word is missing",
        "OR a;1: a word is missing",
        "a from:;3: from: needs a value",
        "is:big;1: is: takes",
        "a larger:huge;3: a size",
        "newer_than:7;1: an age",
        "after:soon;1: after:",
        "();1: these brackets are empty",
        "😀 \"\";3: there is nothing"
      })
  void aMistakeIsNamedWithItsPlace(String query, String message) {
    assertThatThrownBy(() -> QueryParser.parse(query, NOW))
        .hasMessageContaining("at character " + message)
        .isInstanceOfSatisfying(
            ToolException.class, e -> assertThat(e.code()).isEqualTo(ErrorCode.BAD_ARGUMENT));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "10:30",
        "https://a.example/x?y=1:2",
        "mailto:a@b.example",
        "Re:",
        "scan(1).pdf",
        "e-mail",
        "or",
        "C:\\temp"
      })
  void whatOnlyLooksLikeSyntaxIsAWord(String word) {
    assertThat(QueryParser.parse(word, NOW).leaves(true))
        .containsExactly(new Condition.Words(Condition.Field.ANYWHERE, new Phrase(word)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "a b OR c;a (b OR c)",
        "FROM: “Ada O”;from:\"ada o\"",
        "a AND NOT b;a -b",
        "{a b};a OR b",
        "a - b;a b",
        "larger:1.5MB;larger:1536k",
        "older_than:1w;older_than:7d"
      })
  void spellingsOfOneQueryAgree(String one, String other) {
    assertThat(
            QueryParser.parse(one, NOW)
                .toString()
                .replace("All[parts=[Any[parts=[", "Any[parts=[")
                .replace("]", ""))
        .isEqualTo(
            QueryParser.parse(other, NOW)
                .toString()
                .replace("All[parts=[Any[parts=[", "Any[parts=[")
                .replace("]", ""));
  }

  @Test
  void nestingHasALimit() {
    assertThat(QueryParser.parse("(".repeat(20) + "a" + ")".repeat(20), NOW).leaves(true))
        .hasSize(1);
    for (String sign : List.of("(", "-", "from:(")) {
      assertThatThrownBy(() -> QueryParser.parse(sign.repeat(100) + "a", NOW))
          .hasMessageContaining("at most 20 deep");
    }
  }

  @Property(seed = "1", tries = 3000)
  void anyTextIsAQueryOrAMistakeWithAPlace(@ForAll long seed) {
    List<String> pieces =
        List.of(
            "(", ")", "{", "}", "\"", "-", " ", " ", "OR", "AND", "NOT", "from:", "is:", "after:",
            "x:", "a", "7d", "😀", "|");
    String query =
        new Random(seed)
            .ints(Math.floorMod(seed, 12), 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(Collectors.joining());
    try {
      assertThat(QueryParser.parse(query, NOW).given(leaf -> MatchSoFar.YES))
          .isNotEqualTo(MatchSoFar.UNKNOWN);
    } catch (ToolException e) {
      assertThat(e).hasMessageStartingWith("query, at character ");
    }
  }

  @Property(seed = "1", tries = 1000)
  void aQueryMeansWhatWasWrittenAndAnEarlyVerdictIsNeverWrong(@ForAll long seed) {
    Random random = new Random(seed);
    Written written = any(random, 4);
    Set<String> held =
        WORDS.stream().filter(unused -> random.nextBoolean()).collect(Collectors.toSet());
    String unknown = WORDS.get(random.nextInt(WORDS.size()));
    Condition parsed = QueryParser.parse(written.query(), NOW);
    MatchSoFar expected = MatchSoFar.of(written.meaning().test(held));

    assertThat(parsed.given(leaf -> MatchSoFar.of(held.contains(word(leaf)))))
        .as(written.query())
        .isEqualTo(expected);
    assertThat(
            parsed.given(
                leaf ->
                    word(leaf).equals(unknown)
                        ? MatchSoFar.UNKNOWN
                        : MatchSoFar.of(held.contains(word(leaf)))))
        .isIn(expected, MatchSoFar.UNKNOWN);
  }

  private static String word(Condition leaf) {
    return ((Condition.Words) leaf).phrase().toString();
  }

  private static Written any(Random random, int depth) {
    if (depth == 0 || random.nextInt(4) == 0) {
      String word = WORDS.get(random.nextInt(WORDS.size()));
      return new Written(
          List.of("%s", "\"%s\"", "subject:%s").get(random.nextInt(3)).replace("%s", word),
          held -> held.contains(word));
    }
    Written left = any(random, depth - 1);
    Written right = any(random, depth - 1);
    return switch (random.nextInt(3)) {
      case 0 -> new Written("-" + left.query(), left.meaning().negate());
      case 1 ->
          new Written(
              "(" + left.query() + " " + right.query() + ")", left.meaning().and(right.meaning()));
      default ->
          new Written(
              "(" + left.query() + " OR " + right.query() + ")",
              left.meaning().or(right.meaning()));
    };
  }

  @Test
  void exclusionsAreNamedOneByOneAndCanBeLifted() {
    QueryParser.Exclusions exclusions =
        QueryParser.exclusions("ant is:read -from:(bee OR \"c t\") NOT -dog", NOW);

    assertThat(exclusions.terms())
        .extracting(QueryParser.Exclusion::typed)
        .containsExactly("-from:bee", "-from:\"c t\"");
    assertThat(exclusions.otherwise().given(leaf -> MatchSoFar.of(leaf instanceof Condition.Words)))
        .isEqualTo(MatchSoFar.YES);
  }
}
