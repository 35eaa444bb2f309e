package dev.protontool.safety.shared.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CommaListTest {
  @Test
  void aCommaInQuotesOrInANameThatExistsDoesNotSeparate() {
    assertThat(CommaList.split("a.pdf, Smith, Sam.pdf,\"x, y\", b, c,", "Smith, Sam.pdf"::equals))
        .containsExactly("a.pdf", "Smith, Sam.pdf", "x, y", "b", "c");
  }
}
