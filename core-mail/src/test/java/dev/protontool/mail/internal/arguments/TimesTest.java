package dev.protontool.mail.internal.arguments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
  private static final Clock BERLIN =
      Clock.fixed(Instant.parse("2027-01-07T11:00:00Z"), ZoneId.of("Europe/Berlin"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2027-07-05T09:00",
        " 2027-07-05 9:00 ",
        "2027/7/5 09:00:00",
        "2027-07-05t07:00:00.000z",
        "2027-07-05T09:00+02:00",
        "2027-07-05T03:00-0400",
        "2027-07-05 16:00 +09",
        "2027-07-05T08:00[Europe/London]",
        "20270705T0900",
        "２０２７－０７－０５Ｔ０９：００"
      })
  void aTimeHasTheOffsetOfItsOwnDayHoweverItIsSpelled(String typed) {
    assertThat(Times.inWords(Times.future("until", typed, BERLIN), BERLIN.getZone()))
        .isEqualTo("Monday 5 July 2027, 09:00 Europe/Berlin (UTC+02:00)");
  }

  @ParameterizedTest
  @CsvSource({
    "2027-01-07T12:00, is in the past",
    "2027-03-28T02:30, clocks go forward",
    "2027-10-31T02:30, 2027-10-31T02:30+02:00 for the first or 2027-10-31T02:30+01:00 for the second",
    "2027-02-30T09:00, not a day with a time",
    "2027-07-05, not a day with a time",
    "Monday, Now is Thursday 7 January 2027",
    "05/07/2027 09:00, not a day with a time",
    "2207-07-05T09:00, Check its year"
  })
  void whatCannotBeMeantIsRefusedWithItsCause(String typed, String cause) {
    assertThatThrownBy(() -> Times.future("until", typed, BERLIN))
        .isInstanceOf(ToolException.class)
        .hasMessageStartingWith("until ")
        .hasMessageContaining(cause);
  }
}
