package dev.protontool.safety.shared.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CommaListTest {
  @Test
  void aNoBreakSpaceAroundANameIsNotPartOfIt() {
    assertThat(CommaList.split("a\u00a0,\u00a0\"x, y\" ")).containsExactly("a", "x, y");
  }

  @Test
  void anyNamesComeBackAsTheyWereJoined() {
    List<String> names = List.of("Tax, 2025", "5\" disks", "\"a\", b", "\"", "plain");
    assertThat(CommaList.split(CommaList.join(names))).isEqualTo(names);
  }

  @Test
  void aCommaInQuotesOrInANameThatExistsDoesNotSeparate() {
    assertThat(CommaList.split("a.pdf, Smith, Sam.pdf,\"x, y\", b, c,", "Smith, Sam.pdf"::equals))
        .containsExactly("a.pdf", "Smith, Sam.pdf", "x, y", "b", "c");
  }
}
