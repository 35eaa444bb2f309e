package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Address;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadersTest {
  @Test
  void fieldsKeepTheirOrderAndEndAtTheEmptyLine() {
    String block = "From a@b.example Mon 09:00\nTo: a\r\n\tb\nX: 1\rTo: no\nTO : c\r\n\r\nTo: body";
    assertThat(Headers.parse(block.getBytes(UTF_8)).wireValues("to")).containsExactly("a\tb", "c");
  }

  @Test
  void messageIdsAreFoundAmongCommentsAndWithoutBrackets() {
    assertThat(MessageIds.in("<a@x> (of Monday),<b\r\n @x><>")).containsExactly("<a@x>", "<b@x>");
    assertThat(MessageIds.in("a@x")).containsExactly("<a@x>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Mon, 02 Nov 2026 09:00:07 +0530 (IST) | 2026-11-02T09:00:07+05:30
          2 Nov 26 9:00 EST                     | 2026-11-02T09:00-05:00
          21 November 97 09:55:06 GMT           | 1997-11-21T09:55:06Z
          Mon, 2 Nov 2026 09:00:00 GMT+1        | 2026-11-02T09:00+01:00
          Mon Nov  2 09:00:00 2026              | 2026-11-02T09:00Z
          Mon Nov 2 09:00:00 -0330 2026         | 2026-11-02T09:00-03:30
          November 2, 2026 1:05 PM              | 2026-11-02T13:05Z
          2026-11-02T09:00:00.5+02:00           | 2026-11-02T09:00+02:00
          31 Feb 2026 09:00 +0000               | null
          soon                                  | null
          """)
  void datesKeepTheSendersOffset(String wire, String date) {
    assertThat(String.valueOf(MailDates.parse(wire))).isEqualTo(date);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Ada <a@x>, b@x (Bo)                  | [Ada <a@x>, Bo <b@x>]
          Okafor, Ada <a@x>; b@x               | ["Okafor, Ada" <a@x>, b@x]
          Team: a@x, "B: \\"o\\"" <b@x>;, c@x  | [a@x, "B: \\"o\\"" <b@x>, c@x]
          undisclosed-recipients:;             | []
          <@relay,@other:a@x>                  | [a@x]
          Ada a@x                              | [Ada <a@x>]
          "a b"@x                              | ["a b"@x]
          Ada <a@x                             | [Ada <a@x>]
          """)
  void addressListsAreReadLeniently(String wire, String addresses) {
    assertThat(Addresses.parse(wire)).hasToString(addresses);
  }

  @Test
  void aNameNeverBecomesAnAddress() {
    assertThat(Addresses.parse("=?utf-8?q?=3Cboss=40x=3E=2C?= <a@x>, \"c@x, <d@x>\" <b@x>"))
        .containsExactly(new Address("<boss@x>,", "a@x"), new Address("c@x, <d@x>", "b@x"));
    assertThat(Addresses.of("", "=?utf-8?q?boss?=@x").address()).isEqualTo("=?utf-8?q?boss?=@x");
  }
}
