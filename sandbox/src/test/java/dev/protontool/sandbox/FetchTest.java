package dev.protontool.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FetchTest extends BridgeFixture {
  private static final String NESTED =
      """
      Subject: Outer
      Content-Type: multipart/mixed; boundary=b

      preamble
      --b

      Hello
      --b
      Content-Type: application/pdf; name="=?utf-8?q?=C3=9C.pdf?="
      Content-Disposition: attachment; filename*0*=iso-8859-1''%DC; filename*1=.pdf
      Content-Transfer-Encoding: base64

      AAAA
      --b
      Content-Type: message/rfc822

      Subject: Inner

      Inside
      --b
      Content-Type: message/rfc822

      Content-Type: multipart/mixed; boundary=bb

      --bb

      Deep
      --bb--
      --b--
      """;

  @Test
  void repliesComeOutOfOrderWithTheUidLast() throws IOException {
    bridge.deliver(note("INBOX", 1));
    examine("Subject: x\n\n");
    assertThat(client.ask("UID FETCH 1:2 (FLAGS)"))
        .startsWith("* 2 FETCH (FLAGS (\\Recent) UID 2)\r\n* 1 FETCH");
    assertThat(client.ask("UID FETCH 3:* (FLAGS)")).startsWith("a OK");
  }

  @Test
  void envelopeNamesAreRawUtf8WithGoEscapesWhileSubjectsStayEncoded() throws IOException {
    examine(
        """
        From: =?iso-8859-1?q?J=FCrgen=A0?= =?utf-8?b?TcO8bGxlcg==?= <jm@sender.example>
        To: "Okafor, \\"Ada\\"" <ada@a.example>, team: b@b.example (Bea);
        Subject: =?utf-8?q?caf=C3=A9?=
         folded

        """);
    assertThat(client.ask("FETCH 1 ENVELOPE"))
        .contains(
            "\"=?utf-8?q?caf=C3=A9?= folded\" ((\"Jürgen\\u00a0Müller\" NIL \"jm\" \"sender.example\"))",
            "((\"Okafor, \\\"Ada\\\"\" NIL \"ada\" \"a.example\")(NIL NIL \"b\" \"b.example\")) NIL NIL NIL");
    assertThat(bridge.counters().envelopesSent()).isEqualTo(1);
    assertThat(bridge.counters().wholeMessageLoads()).isZero();
  }

  @Test
  void bytesThatAreNotUtf8AreEscapedToo() throws IOException {
    bridge.deliver(
        SandboxMessage.of("INBOX", NOON, "Subject: café au lait\n\n".getBytes(ISO_8859_1)));
    client.ask("EXAMINE INBOX");
    assertThat(client.ask("FETCH 1 ENVELOPE")).contains("\"caf\\xe9 au lait\"");
  }

  @Test
  void bodyStructureHasExtensionDataAndCallsAnAttachedMultipartRfc822() throws IOException {
    examine(NESTED);
    assertThat(client.ask("FETCH 1 BODYSTRUCTURE"))
        .contains(
            "((\"text\" \"plain\" () NIL NIL NIL 5 1 NIL NIL NIL NIL)(\"application\" \"pdf\"",
            "(\"name\" \"=?utf-8?q?=C3=9C.pdf?=\") NIL NIL \"base64\" 4 NIL (\"attachment\" (\"filename\" \"Ü.pdf\"))",
            "(\"message\" \"rfc822\" () NIL NIL NIL 24 (NIL \"Inner\" NIL",
            "((\"text\" \"plain\" () NIL NIL NIL 4 1 NIL NIL NIL NIL) \"rfc822\" () NIL NIL NIL)",
            " \"mixed\" (\"boundary\" \"b\") NIL NIL NIL))");
    assertThat(client.ask("FETCH 1 BODY"))
        .contains("((\"text\" \"plain\" () NIL NIL NIL 5 1)(", " \"mixed\"))");
  }

  @Test
  void everySectionCostsAWholeMessageLoad() throws IOException {
    examine(NESTED);
    assertThat(client.section("BODY.PEEK[1]")).isEqualTo("Hello");
    assertThat(client.section("BODY.PEEK[2.MIME]"))
        .startsWith("Content-Type: application/pdf")
        .endsWith("base64\r\n\r\n");
    assertThat(client.section("BODY.PEEK[3]")).isEqualTo("Subject: Inner\r\n\r\nInside");
    assertThat(client.section("BODY.PEEK[3.HEADER]")).isEqualTo("Subject: Inner\r\n\r\n");
    assertThat(client.section("BODY.PEEK[3.TEXT]")).isEqualTo("Inside");
    assertThat(client.section("BODY.PEEK[4.1]")).isEqualTo("Deep");
    assertThat(client.section("BODY.PEEK[header.fields (subject)]"))
        .isEqualTo("Subject: Outer\r\n\r\n");
    assertThat(client.section("BODY.PEEK[3.HEADER.FIELDS.NOT (Subject)]")).isEqualTo("\r\n");
    assertThat(client.ask("FETCH 1 BODY.PEEK[TEXT]<3.5>")).contains("BODY[TEXT]<3> {5}\r\namble)");
    assertThat(client.section("BODY.PEEK[]<99999.5>")).isEmpty();
    assertThat(bridge.counters().wholeMessageLoads()).isEqualTo(10);
    assertThat(bridge.counters().sectionsSent()).startsWith("1", "2.MIME").endsWith("TEXT", "");
    assertThat(client.ask("FETCH 1 BODY.PEEK[5]")).startsWith("a NO");
  }

  @Test
  void aFetchWithoutPeekMarksMailSeenOnlyInAWritableMailbox() throws IOException {
    String id = examine(NESTED);
    client.ask("FETCH 1 BODY[]");
    assertThat(client.ask("STORE 1 +FLAGS \\Seen")).startsWith("a NO");
    client.ask("SELECT INBOX");
    client.ask("FETCH 1 (BODY.PEEK[] RFC822.HEADER)");
    assertThat(bridge.flags(id)).isEmpty();
    assertThat(client.ask("FETCH 1 BODY[1]")).contains("\\Seen");
    assertThat(bridge.flags(id)).containsExactly("\\Seen");
  }

  @Test
  void bridgesHeadersGoOnTopAndReplaceForgedOnes() throws IOException {
    String id =
        examine(
            "X-Pm-Internal-Id: forged\nReferences: <a@b.example>\nDate: yesterday\nSubject: x\n\nBody\n");
    String whole = client.section("BODY[]");
    assertThat(whole)
        .startsWith("X-Pm-Gluon-Id: ")
        .contains(
            "X-Pm-Internal-Id: " + id,
            "References: <a@b.example> <" + id + "@protonmail.internalid>",
            "Message-Id: <" + id + "@protonmail.internalid>",
            "\nDate: Wed, 01 Jul 2026 12:00:00 +0000",
            "X-Original-Date: yesterday")
        .doesNotContain("forged")
        .endsWith("Subject: x\r\n\r\nBody\r\n");
    assertThat(client.ask("FETCH 1 FAST")).contains("RFC822.SIZE " + whole.length() + ")");
  }

  @Test
  void damagedMimeIsStillServed() throws IOException {
    Random random = new Random(1);
    String sound = "From: \"A\" (b) =?utf-8?b?w5w=?= <a@b.example>\n" + NESTED;
    for (int i = 0; i < 300; i++) {
      StringBuilder damaged =
          new StringBuilder(sound.substring(0, 1 + random.nextInt(sound.length())));
      for (int edits = random.nextInt(6); edits > 0; edits--) {
        damaged.setCharAt(
            random.nextInt(damaged.length()), "\n\r\"\\;=*-%'(<ÿ ".charAt(random.nextInt(14)));
      }
      bridge.deliver(SandboxMessage.of("INBOX", NOON, damaged.toString().getBytes(ISO_8859_1)));
    }
    examine("");
    examine("Content-Type: message/rfc822\n\n".repeat(1000));
    assertThat(client.ask("FETCH 1:* (ENVELOPE BODYSTRUCTURE BODY[1])"))
        .endsWith("a OK command completed\r\n");
    assertThat(bridge.counters().sectionsSent()).hasSize(302);
  }
}
