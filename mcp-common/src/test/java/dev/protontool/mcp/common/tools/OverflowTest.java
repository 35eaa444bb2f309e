package dev.protontool.mcp.common.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverflowTest {
  record Rows(List<String> rows, String body, boolean complete, String nextCursor) {}

  private final Overflow overflow = new Overflow();

  @ParameterizedTest
  @CsvSource({"0, 0", "5000, 0", "0, 100000", "900, 70000"})
  void nothingIsLostAndTheWayOnComesLast(int rows, int letters) {
    Rows whole =
        new Rows(
            IntStream.range(0, rows).mapToObj(row -> "row \"%s\" of many".formatted(row)).toList(),
            "a\"😀".repeat(letters / 4),
            true,
            "on");
    List<String> seenRows = new ArrayList<>();
    StringBuilder seenBody = new StringBuilder();

    JsonNode part = shown(Reply.of(whole));
    while (true) {
      part.path("rows").forEach(row -> seenRows.add(row.asText()));
      seenBody.append(part.path("body").asText());
      if (!part.has("more")) {
        break;
      }
      assertThat(part.path("complete").asBoolean()).isFalse();
      assertThat(part.has("next_cursor")).isFalse();
      part = shown(overflow.rest(part.path("more").asText()));
    }

    assertThat(
            new Rows(
                seenRows,
                seenBody.toString(),
                part.path("complete").asBoolean(),
                part.path("next_cursor").asText()))
        .isEqualTo(whole);
  }

  @Test
  void aPageShrinksInsteadOfBeingCut() {
    JsonNode page =
        shown(
            Reply.ofPage(
                200,
                limit ->
                    new Rows(
                        Collections.nCopies(limit, "x".repeat(500)), "", true, "after " + limit)));

    assertThat(page.has("more")).isFalse();
    assertThat(page.path("next_cursor").asText()).isEqualTo("after " + page.path("rows").size());
  }

  @Test
  void anUnknownTokenIsAnError() {
    assertThatThrownBy(() -> overflow.rest("x")).hasMessageContaining("no longer held");
  }

  private JsonNode shown(Reply reply) {
    JsonNode result = reply.toResult(overflow);
    assertThat(result.at("/content/0/text").asText().length()).isLessThan(30_000);
    return result.path("structuredContent");
  }
}
