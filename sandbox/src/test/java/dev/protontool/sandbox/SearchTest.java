package dev.protontool.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest extends BridgeFixture {
  private static final String ENCODED =
      """
      From: =?utf-8?q?M=C3=BCller?= <jm@sender.example>
      Subject: =?utf-8?q?caf=C3=A9_next_week?=
      Date: 5 Mar 2020 10:00 +0100 (CET)
      X-Tag: first
      X-Tag: second
      Content-Transfer-Encoding: quoted-printable

      <td>the ship=
      ment</td>
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SUBJECT "café"                     | ''
          SUBJECT "next week"                | ''
          FROM "Müller"                      | ''
          BODY shipment                      | ''
          HEADER X-Tag second                | ''
          SUBJECT NEXT_WEEK                  | 3
          FROM jm@sender.example             | 3
          BODY <td>                          | 3
          TEXT second                        | 3
          HEADER Absent ""                   | 1 2 3
          SENTBEFORE 6-Mar-2020              | 3
          SENTON "02-jul-2026"               | 2
          SENTSINCE 2-Jul-2026               | 2
          BEFORE 2-Jul-2026                  | 1 3
          ON 2-Jul-2026                      | 2
          SINCE 30-Jun-2026 UNSEEN           | 2 3
          SINCE 4-Jul-2026                   | ''
          OR (SEEN KEYWORD todo) NOT 1:2     | 1 3
          UID 2:*                            | 2 3
          UID 4:*                            | ''
          UID 9:3,1                          | 1 3
          LARGER 100 SMALLER 9999 NEW        | 2 3
          """)
  void keysMatchAsOnBridge(String keys, String uids) throws IOException {
    bridge.deliver(note("INBOX", 1).withFlags("\\Seen", "Todo"));
    bridge.deliver(note("INBOX", 2));
    examine(ENCODED);
    assertThat(search(keys)).isEqualTo(uids);
  }

  @Test
  void oneExpensiveKeyLoadsEveryMessageHoweverNarrowTheRest() throws IOException {
    bridge.deliver(note("INBOX", 1));
    bridge.deliver(note("INBOX", 2));
    examine(ENCODED);
    search("SINCE 1-Jul-2026 LARGER 1 UNSEEN");
    assertThat(bridge.counters().wholeMessageLoads()).isZero();
    assertThat(search("UID 1 FROM ada")).isEqualTo("1");
    assertThat(bridge.counters().wholeMessageLoads()).isEqualTo(3);
  }

  @Test
  void aCharsetConvertsOnlyTheQuery() throws IOException {
    bridge.deliver(SandboxMessage.of("INBOX", NOON, "Subject: CAFÉ\n\n".getBytes(UTF_8)));
    examine(ENCODED);
    assertThat(client.ask("SEARCH CHARSET UTF-8 SUBJECT {5}")).startsWith("+");
    assertThat(client.tell("café")).startsWith("* SEARCH 1\r\n");
    assertThat(search("CHARSET KLINGON ALL")).isEqualTo("a NO [BADCHARSET]");
  }

  @Test
  void aUidKeyFailsInAnEmptyMailbox() throws IOException {
    client.ask("EXAMINE INBOX");
    assertThat(search("UID 1:*")).isEqualTo("a NO no such message");
    assertThat(client.ask("UID FETCH 1:* FLAGS")).startsWith("a OK");
  }
}
