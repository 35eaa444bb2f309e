package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenizerTest {
  @Test
  void readsAtomsStringsLiteralsAndSections() {
    Fetched reply =
        new Fetched(
            parse(
                    "(BODY[HEADER.FIELDS (\"References\")] {4}\r\n)\"( FLAGS (\\Seen) body[1] \"a\\\"b\" BODY[1.1] NIL UID 7)")
                .at(0));

    assertThat(reply.uid()).isEqualTo(7);
    assertThat(reply.flags()).containsExactly("\\SEEN");
    assertThat(reply.section("HEADER.FIELDS (\"REFERENCES\")")).asString(UTF_8).isEqualTo(")\"( ");
    assertThat(reply.section("1")).asString(UTF_8).isEqualTo("a\"b");
    assertThat(reply.section("1.1")).isEmpty();
  }

  @Test
  void undoesGoEscapes() {
    assertThat(parse("\"a\\u00a0b\\tc\\U0001f600\\x41\\\\u0041\"").at(0).bytes())
        .asString(UTF_8)
        .isEqualTo("a\u00a0b c😀A\\u0041");
  }

  @ParameterizedTest
  @CsvSource({
    "'\" 1-Jul-2026 09:30:00 +0200\"',2026-07-01T07:30:00Z",
    "'\"31-dec-1999 23:59:59 -0000\"',1999-12-31T23:59:59Z",
    "NIL,1970-01-01T00:00:00Z"
  })
  void readsArrivalTimes(String date, Instant expected) {
    assertThat(new Fetched(parse("INTERNALDATE " + date)).arrival())
        .isEqualTo(expected.getEpochSecond());
  }

  @Property(seed = "1", tries = 500)
  void neverFailsOnAnyBytes(@ForAll List<@IntRange(max = 13) Integer> picks) {
    String line =
        picks.stream()
            .map(pick -> "" + "()[]{}\"\\ u9x\n\r".charAt(pick))
            .collect(Collectors.joining());

    assertThat(parse(line).items().size()).isLessThanOrEqualTo(line.length());
  }

  @Test
  void uidSetsUseRangesAndStayShort() {
    assertThat(UidSets.of(new long[] {1, 2, 3, 7, 9, 10}, Integer.MAX_VALUE))
        .containsExactly("1:3,7,9:10");
    assertThat(UidSets.of(new long[] {1, 2, 3, 7, 9, 10}, 2)).containsExactly("1:2", "3,7", "9:10");
    List<String> sets =
        UidSets.of(LongStream.range(1, 5000).map(n -> n * 2).toArray(), Integer.MAX_VALUE);
    assertThat(sets).hasSizeGreaterThan(1).allMatch(set -> set.length() < 8000);
    assertThat(String.join(",", sets).split(",")).hasSize(4999);
  }

  private static Token parse(String line) {
    return Tokenizer.parse(line.getBytes(ISO_8859_1), 0, line.length());
  }
}
