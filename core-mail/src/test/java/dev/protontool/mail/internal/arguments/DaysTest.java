package dev.protontool.mail.internal.arguments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.ErrorCode;
import java.time.LocalDate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DaysTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-07-25",
        "25-Jul-2026",
        "25-JUL-2026",
        "2026/07/25",
        "2026/7/25",
        " 2026.07.25 ",
        "25.07.2026",
        "07/25/2026",
        "July 25, 2026",
        "25 july 2026",
        "２０２６年７月２５日"
      })
  void everySpellingWithOneMeaningIsRead(String typed) {
    assertThat(Days.parse("since", typed)).isEqualTo(LocalDate.of(2026, 7, 25));
  }

  @Test
  void aDayWithTwoMeaningsIsRefusedWithBoth() {
    assertThatThrownBy(() -> Days.parse("since", "03/04/2026"))
        .hasFieldOrPropertyWithValue("code", ErrorCode.AMBIGUOUS)
        .hasMessageContainingAll("since", "2026-04-03", "2026-03-04");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-02-30",
        "yesterday",
        "26-07-01",
        "2026-07",
        "2026-07-01T10:00:00Z",
        "+99999999-01-01"
      })
  void whatIsNoDayIsRefusedWithExamples(String typed) {
    assertThatThrownBy(() -> Days.parse("before", typed))
        .hasFieldOrPropertyWithValue("code", ErrorCode.BAD_ARGUMENT)
        .hasMessageContaining("2026/07/01");
  }

  @Property(seed = "1", tries = 300)
  void aDayIsReadAsItselfOrRefusedButNeverAsAnother(@ForAll @IntRange(max = 30_000) int number) {
    LocalDate day = LocalDate.ofEpochDay(number);
    assertThat(Days.parse("since", day.toString())).isEqualTo(day);
    String dayFirst = day.getDayOfMonth() + "/" + day.getMonthValue() + "/" + day.getYear();
    if (day.getDayOfMonth() > 12 || day.getDayOfMonth() == day.getMonthValue()) {
      assertThat(Days.parse("since", dayFirst)).isEqualTo(day);
    } else {
      assertThatThrownBy(() -> Days.parse("since", dayFirst)).hasMessageContaining("ambiguous");
    }
  }
}
