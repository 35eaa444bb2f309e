package dev.protontool.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class AppendTest extends BridgeFixture {
  private static final String IMPORT =
      "From: ada@sender.example\r\nDate: Wed, 1 Jul 2026 14:00:00 +0200 (CEST)\r\n\r\nHello";

  @Test
  void aDraftLosesItsThreadingAndCustomHeaders() throws IOException {
    String answer =
        client.append(
            "Drafts (\\Draft)",
            """
            From: Boss <WORK+x@proton.example>
            To: "Doe, \\"J\\"" <j@sender.example>
            Bcc: b@sender.example
            Subject: =?UTF-8?B?R3LDvMOfZQ==?=
            Message-ID: <d@client.example>
            In-Reply-To: <lost@sender.example>
            References: <lost@sender.example>
            Reply-To: lost@sender.example
            X-Custom: lost

            Grüße""");
    assertThat(answer).startsWith("a OK [APPENDUID " + bridge.uidValidity("Drafts") + " 1]");
    assertThat(text(bridge.ids("Drafts").get(0)))
        .contains(
            "From: \"Alex Morgan\" <work@proton.example>",
            "To: \"Doe, \\\"J\\\"\" <j@sender.example>",
            "Bcc: <b@sender.example>",
            "Subject: =?utf-8?q?Gr=C3=BC=C3=9Fe?=",
            "Message-Id: <d@client.example>")
        .endsWith("\r\n\r\nGr=C3=BC=C3=9Fe")
        .doesNotContain("lost");
  }

  @Test
  void aDraftKeepsOneBodyAndItsFilesAndTakesTheDefaultSender()
      throws IOException, MessagingException {
    client.append(
        "Drafts",
        """
        From: stranger@sender.example
        Content-Type: multipart/mixed; boundary=m

        --m
        Content-Type: multipart/alternative; boundary=a

        --a
        Content-Type: text/html

        <b>rich</b>
        --a

        plain
        --a--
        --m
        Content-Type: text/csv; name=merged.csv

        1<2
        --m
        Content-Type: text/csv
        Content-Disposition: attachment; filename=kept.csv

        3,4
        --m--""");
    byte[] raw = bridge.raw(bridge.ids("Drafts").get(0));
    Multipart parts = (Multipart) new MimeMessage(null, new ByteArrayInputStream(raw)).getContent();
    assertThat(new String(raw, UTF_8)).contains("<me@proton.example>");
    assertThat(parts.getCount()).isEqualTo(2);
    assertThat(parts.getBodyPart(0).getContent()).isEqualTo("<b>rich</b>\r\n<div>1&lt;2</div>");
    assertThat(parts.getBodyPart(1).getFileName()).isEqualTo("kept.csv");
    assertThat(parts.getBodyPart(1).getInputStream()).hasContent("3,4");
  }

  @Test
  void anImportIgnoresTheDateArgument() throws IOException {
    client.ask("SELECT Archive");
    assertThat(client.append("Archive (\\Seen) \"01-Jan-2020 00:00:00 +0000\"", IMPORT))
        .contains("* 1 EXISTS", "APPENDUID");
    assertThat(client.ask("FETCH 1 (FLAGS INTERNALDATE)")).contains("\\Seen", "01-Jul-2026 12:00");
  }

  @Test
  void anImportNeedsOneSenderAndIsSentMailUnlessItHasAReceivedLine() throws IOException {
    assertThat(client.append("Trash", IMPORT.replace("ada@sender.example", "Ada")))
        .startsWith("a NO");
    assertThat(client.append("Trash", IMPORT.replace("ada@", "bo@sender.example, ada@")))
        .startsWith("a NO");
    client.append("Trash (\\Draft)", IMPORT);
    client.append("Trash", "Received: by relay.example\r\n" + IMPORT);

    client.ask("SELECT Trash");
    client.ask("MOVE 1:2 INBOX");

    assertThat(bridge.allIds()).map(this::fateOf).containsExactly("Sent", "INBOX");
  }

  @Test
  void aFailedAppendLandsInRecoveredMessages() throws IOException {
    assertThat(client.append("INBOX", "Subject: no sender\r\n\r\n.")).startsWith("a NO");
    assertThat(client.append("\"All Mail\"", IMPORT)).startsWith("a NO operation not allowed");
    assertThat(client.append("Nowhere", IMPORT)).startsWith("a NO [TRYCREATE]");
    bridge.poll();
    assertThat(bridge.ids("Recovered Messages")).hasSize(2);
    assertThat(bridge.allIds()).isEmpty();
  }

  @Test
  void appendingAFetchedMessageIsACopyWithTheSameTrap() throws IOException {
    String id = bridge.deliver(note("INBOX", 1));
    String edited = text(id).replace("Hello", "Edited");
    client.append("Trash", edited);
    assertThat(fateOf(id)).isEqualTo("Trash");
    assertThat(text(id)).doesNotContain("Edited");
    assertThat(client.append("Trash", edited)).startsWith("a OK");
    assertThat(bridge.allIds()).isEmpty();
  }
}
