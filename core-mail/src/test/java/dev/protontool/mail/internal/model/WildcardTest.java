package dev.protontool.mail.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WildcardTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "*@acme.example;ada <ada@acme.example>;true",
        "*@ACME;ada <ada@acme.example>;true",
        "*@acme.example;ada <ada@acme.example.net>;false",
        "*@acme.example;ada <ada@acme.example-x.net>;false",
        "*@acme.co;ada <ada@acme.com>;false",
        "*@*.acme.example;ada <ada@mail.acme.example>;true",
        "ada*@acme.example;ada <ada@x.example>|bo <bo@acme.example>;false",
        "*.pdf;a.doc|b c.pdf|d.xls;true",
        "*.pdf;a.pdf.exe;false",
        "*.doc;a.docx;false",
        "inv*.pdf;2026 invoice march.pdf;true",
        "inv*;reinvent;false",
        "a*a;a;false",
        "請求*書;御請求明細書です;true",
        "*;a;true",
        "*;'';false"
      })
  void aStarCoversPartOfALineAndOtherEndsAreEndsOfWords(String typed, String text, boolean found) {
    assertThat(Wildcard.of(typed, true).isIn(text.replace('|', '\n'))).isEqualTo(found);
  }

  @Test
  void inRunningTextAStarStaysWithinAWord() {
    assertThat(Wildcard.of("re*al", false).isIn("the renewal is due")).isTrue();
    assertThat(Wildcard.of("re*al", false).isIn("rent is final")).isFalse();
  }

  @Test
  void manyStarsOnALongTextNeedNoBacktracking() {
    assertThat(Wildcard.of("a*".repeat(400) + "b", true).isIn("a".repeat(1_000_000))).isFalse();
  }
}
