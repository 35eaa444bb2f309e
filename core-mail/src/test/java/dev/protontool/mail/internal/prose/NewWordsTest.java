package dev.protontool.mail.internal.prose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Address;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    assertThat(next(FIRST)).isEqualTo(FIRST);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "On Wed, 1 Jul 2026 at 09:00, Ada <ada@a.example>\nwrote:\n\n> Can you come to the office on Friday\n> morning? Shall I book the large room for all of\n> us?\n>\n> Ada",
        "------- Original Message -------\nAm 01.07.2026 schrieb Ada:\n> Can you come to the *office* on Friday morning?",
        "________________________________\nVon: Ada <ada@a.example>\nGesendet: Mittwoch, 1. Juli\nAn: Sam\nBetreff: Plan\n\n"
            + FIRST,
        "2026年7月1日(水) 9:00 Ada <ada@a.example>:\n> Shall I book the large room for all of us?\n> Ada",
        "On Wednesday, July 1st, 2026 at 9:00 AM, Ada <ada@a.example> wrote:\n\n" + FIRST,
        "Le mer. 1 juil. 2026 à 09:00, Ada <ada@a.example> a écrit :\n" + FIRST
      })
  void aQuotationGoesWithItsLeadIn(String quotation) {
    assertThat(next("Fine.\n\n" + quotation)).isEqualTo("Fine.\n" + CUT);
    assertThat(
            next(
                "Good.\n\nOn 2 July 2026, Sam wrote:\n"
                    + ("Fine.\n\n" + quotation).replaceAll("(?m)^", "> ")))
        .isEqualTo("Good.\n" + CUT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Yes", "Ada", "?", "👍", "On Friday"})
  void anAnswerInsideAQuotationStays(String answer) {
    String outlook =
        "See below.\n\nFrom: Ada\nSent: 1 July 2026\n\n"
            + FIRST.replace("morning?\n", "morning?\n" + answer + "\n");

    assertThat(next(outlook))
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

    assertThat(next(changed)).isEqualTo(changed);
    assertThat(next(FIRST)).isEqualTo(FIRST);
  }

  @Test
  void aMillionLinesLoseNoWord() {
    String text = "a\n".repeat(1_000_000) + "The end";

    assertThat(next(text).equals(text)).isTrue();
    assertThat(Snippet.ofBody(text, List.of("the end")).text()).endsWith("a a The end");
  }

  @Test
  void textWithoutSpacesMayBeWrappedAnywhere() {
    next("来週の会議は金曜日の午前十時からです。資料は前日までに送ります。");

    assertThat(next("承知しました。\n> 来週の会議は金曜日の午前十時\n> からです。資料は前日までに送ります。"))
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

  @Test
  void anAnswerMayPickWordsFromItsQuestion() {
    String questions =
        "Is the roof done?\nIs the drain done, yes or no?\nNo hurry with the gate, is it done?";
    next(questions);

    assertThat(
            next("From: Ada\nSent: 1 July 2026\n\n"
                    + questions.replaceFirst("\n", "\nYes\n").replace("no?\n", "no?\nNo\n")
                    + "\nYes")
                .lines()
                .filter(line -> !line.startsWith("[repeated")))
        .containsExactly("Yes", "No", "Yes");
  }

  @Test
  void whatIsStruckOutOrMarkedInAQuotationStays() {
    String first = "Can you come to the office on Friday morning?";
    for (String changed : List.of("~~" + first + "~~", first + " +", first + "??")) {
      assertThat(next("> " + FIRST.replace(first, changed).replace("\n", "\n> ")))
          .isEqualTo("> " + changed + "\n" + CUT);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "I will go to the tribunal on Friday. You wrote:",
        "No. On 1 July 2026, Ada wrote:",
        "On 1 July 2026 the agent who took my 300 wrote:",
        "--- not agreed ---"
      })
  void aSentenceBeforeAQuotationIsNoLeadIn(String own) {
    String reply = own + "\n> " + FIRST.replace("\n", "\n> ");

    assertThat(next(reply)).isEqualTo(own + "\n" + CUT);
    assertThat(Snippet.ofBody(reply, List.of()).text()).isEqualTo(own);
  }

  @Test
  void aChangedSubjectInQuotedHeadersStays() {
    assertThat(next("From: Ada\nSent: 1 July 2026\nSubject: Plan CANCELLED\n\n" + FIRST))
        .contains("CANCELLED")
        .endsWith(CUT);
  }

  @Test
  void aQuotationWithoutMarksIsKnownByTheEarlierMessage() {
    String turkish = "No.\n1 Tem 2026 09:00 tarihinde Ada şunu yazdı:\n";
    String picked = "We keep this for 2027:\nShall I book the large room for all of us?";

    assertThat(next(turkish + FIRST)).isEqualTo(turkish + CUT);
    assertThat(next(picked)).isEqualTo(picked);
    assertThat(
            Snippet.ofBody(turkish.replace("Ada", "Ada <ada@a.example>") + FIRST, List.of()).text())
        .isEqualTo("No.");
    assertThat(Snippet.ofBody("No.\n\nOn 1 July 2026, Ada wrote:\n\n" + FIRST, List.of()).text())
        .isEqualTo("No.");
  }

  @Test
  void aPartThatIsPickedOutIsNamed() {
    assertThat(next("> Can you come to the office on Friday morning?\nGladly."))
        .isEqualTo(
            "[repeated text left out, ending: Can you come to the office on Friday morning?]\nGladly.");
  }

  @Test
  void aLongThreadGivesEachMessageOnce() {
    String text = FIRST;
    for (int turn = 0; turn < 60; turn++) {
      String own =
          turn % 3 == 0 ? "Yes " + turn : "This is the answer that has number " + turn + ".";
      String quoted =
          turn % 2 == 0
              ? "On 2 July 2026, Sam wrote:\n" + text.replaceAll("(?m)^", "> ")
              : "From: Sam\nSent: 2 July 2026\nSubject: Plan\n\n" + text;
      text = own + "\n\n" + quoted;
      assertThat(next(text)).isEqualTo(own + "\n" + CUT);
    }
  }

  @Test
  void aQuotationThatMatchesEverywhereIsKeptPastTheLimit() {
    next("a\n".repeat(4000));

    assertThat(next("> a\n".repeat(4000) + "> b")).endsWith("> a\n> b");
  }

  private String next(String text) {
    return thread.of(
        text,
        Stream.of(new Address("Ada", "ada@a.example"), new Address("Sam", "sam@b.example")),
        "Plan");
  }
}
