package dev.protontool.mail.internal.prose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NewWordsTest {
  private static final String CUT = "[repeated text left out]";
  private static final String FIRST =
      "Can you come to the office on Friday morning?\nShall I book the large room for all of us?\n\nAda";

  private final NewWords thread = new NewWords();

  @BeforeEach
  void start() {
    assertThat(thread.of(FIRST)).isEqualTo(FIRST);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "On Wed, 1 Jul 2026 at 09:00, Ada <ada@a.example>\nwrote:\n\n> Can you come to the office on Friday\n> morning? Shall I book the large room for all of\n> us?\n>\n> Ada",
        "------- Original Message -------\nAm 01.07.2026 schrieb Ada:\n> Can you come to the *office* on Friday morning?",
        "________________________________\nVon: Ada <ada@a.example>\nGesendet: Mittwoch, 1. Juli\nAn: Sam\nBetreff: Plan\n\n"
            + FIRST,
        "2026年7月1日(水) 9:00 Ada <ada@a.example>:\n> Ada"
      })
  void aQuotationGoesWithItsLeadIn(String quotation) {
    assertThat(thread.of("Fine.\n\n" + quotation)).isEqualTo("Fine.\n" + CUT);
    assertThat(
            thread.of(
                "Good.\n\nOn 2 July 2026, Sam wrote:\n"
                    + ("Fine.\n\n" + quotation).replaceAll("(?m)^", "> ")))
        .isEqualTo("Good.\n" + CUT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Yes", "Ada", "?", "👍", "On Friday"})
  void anAnswerInsideAQuotationStays(String answer) {
    String outlook =
        "See below.\n\nFrom: Ada\nSent: today\n\n"
            + FIRST.replace("morning?\n", "morning?\n" + answer + "\n");

    assertThat(thread.of(outlook))
        .isEqualTo(
            "See below.\n[repeated text left out, ending: Can you come to the office on Friday morning?]\n"
                + answer
                + "\n"
                + CUT);
  }

  @Test
  void aQuotationThatDiffersOrComesFromElsewhereStays() {
    String changed =
        "On 1 July 2026, Ada wrote:\n> Can you come to the office on Monday morning?\n\nYou said so.";

    assertThat(thread.of(changed)).isEqualTo(changed);
    assertThat(thread.of(FIRST)).isEqualTo(FIRST);
  }

  @Test
  void aMillionLinesLoseNoWord() {
    String text = "a\n".repeat(1_000_000) + "The end";

    assertThat(thread.of(text).equals(text)).isTrue();
    assertThat(Snippet.ofBody(text, List.of("the end")).text()).endsWith("a a The end");
  }

  @Test
  void textWithoutSpacesMayBeWrappedAnywhere() {
    thread.of("来週の会議は金曜日の午前十時からです。資料は前日までに送ります。");

    assertThat(thread.of("承知しました。\n> 来週の会議は金曜日の午前十時\n> からです。資料は前日までに送ります。"))
        .isEqualTo("承知しました。\n" + CUT);
  }

  @Test
  void aTrackingLinkIsCutToItsRealHost() {
    assertThat(
            LongLinks.shortened(
                "https://bank.example@evil.example/a?utm_id=1 and https://a.example/short"))
        .isEqualTo("evil.example/… and https://a.example/short");
  }

  @Property(seed = "1", tries = 300)
  void aSnippetHoldsItsMatchWhateverComesBefore(@ForAll long seed) {
    List<String> pieces = List.of("Straße ", "会 議", "é", "ﬁ", " ", "😀", "word ", "e\u0301");
    String filler =
        new Random(seed)
            .ints(Math.floorMod(seed, 3000), 0, pieces.size())
            .mapToObj(pieces::get)
            .collect(Collectors.joining());

    assertThat(Snippet.ofBody(filler + " Nëedle " + filler, List.of("needle")).text())
        .contains("Nëedle")
        .hasSizeLessThan(170);
  }
}
