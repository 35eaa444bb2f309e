package dev.protontool.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.sandbox.SandboxBridge.Delivery;
import java.io.EOFException;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SendingTest extends BridgeFixture {
  private static final String ME = "me@proton.example";
  private static final String SAM = "sam@sender.example";
  private static final String HEAD =
      "From: " + ME + "\r\nTo: " + SAM + "\r\nDate: Wed, 1 Jul 2026 12:00:00 +0000\r\n";

  private BareClient smtp;

  @BeforeEach
  void logIn() throws IOException {
    smtp = new BareClient(bridge, bridge.smtpPort());
    smtp.tell("EHLO test");
    smtp.tell("AUTH PLAIN " + base64("\0" + ME + "\0" + BareClient.password(bridge)));
  }

  @AfterEach
  void hangUp() throws IOException {
    smtp.close();
  }

  @Test
  void startTlsForgetsTheLoginAndOnlyDataNotices() throws IOException, GeneralSecurityException {
    smtp.startTls();
    assertThat(smtp.tell("EHLO test")).contains("AUTH PLAIN LOGIN").doesNotContain("STARTTLS");
    assertThat(smtp.tell("AUTH PLAIN " + base64("\0" + ME + "\0wrong"))).startsWith("454");
    assertThat(send(ME, HEAD, SAM)).startsWith("554 5.0.0 Error: no such user");
    smtp.tell("AUTH LOGIN");
    smtp.tell(base64("Work@proton.example"));
    assertThat(smtp.tell(base64(BareClient.password(bridge)))).startsWith("235");
    assertThat(send(ME, HEAD + "\r\n..Grüße", SAM)).startsWith("250");
    assertThat(bridge.deliveries())
        .containsExactly(new Delivery(ME, List.of(SAM), HEAD + "\r\n.Grüße\r\n"));
    assertThat(bridge.counters().commands("SMTP DATA")).isEqualTo(2);
  }

  @Test
  void aMessageCanComeInChunks() throws IOException {
    smtp.tell("MAIL FROM:<" + ME + "> BODY=8BITMIME");
    smtp.tell("RCPT TO:<" + SAM + ">");
    smtp.tell("BDAT " + (HEAD.length() + 2) + "\r\n" + HEAD);
    assertThat(smtp.tell("BDAT 4 LAST\r\nHi")).startsWith("250");
    assertThat(bridge.deliveries().get(0).raw()).isEqualTo(HEAD + "\r\nHi\r\n");
  }

  @Test
  void ccAndBccHeadersReceiveMailThatTheEnvelopeDoesNotSendThem() throws IOException {
    send(
        ME,
        "From: WORK+tag@proton.example\r\nTo: a@x.example, dropped@x.example\r\n"
            + "Cc: c@x.example\r\nBcc: b@x.example\r\n\r\nHi",
        "a@x.example",
        "extra@x.example");
    assertThat(bridge.deliveries().get(0).sender()).isEqualTo("work+tag@proton.example");
    assertThat(bridge.deliveries().get(0).recipients())
        .containsExactly("a@x.example", "c@x.example", "b@x.example", "extra@x.example");
    assertThat(text(bridge.allIds().get(0)))
        .contains("Bcc: <b@x.example>, <extra@x.example>")
        .doesNotContain("dropped");
  }

  @Test
  void refusalsComeOnlyAfterDataAndCanLeaveAStrayDraft() throws IOException {
    assertThat(send(SAM, HEAD, SAM)).startsWith("554 5.0.0 Error: invalid return path");
    assertThat(send(ME, "From: " + SAM, SAM)).contains("invalid return path");
    assertThat(send(ME, HEAD, "nobody")).contains("invalid recipient");
    String[] crowd = IntStream.range(0, 101).mapToObj(n -> n + "@x.example").toArray(String[]::new);
    assertThat(send(ME, HEAD, crowd)).contains("failed to send message");
    assertThat(bridge.allIds()).map(this::fateOf).containsExactly("Drafts");
    assertThat(bridge.deliveries()).isEmpty();
  }

  @Test
  void theSentCopyIsRebuiltAndShowsOnlyAtThePoll() throws IOException {
    send(ME, HEAD + "Message-ID: <m@client.example>\r\nReply-To: lost@x.example\r\n\r\nHi", SAM);
    assertThat(bridge.ids("Sent")).isEmpty();
    bridge.poll();
    assertThat(text(bridge.ids("Sent").get(0)))
        .contains("Message-Id: <m@client.example>")
        .doesNotContain("lost");
  }

  @Test
  void mailToOneselfIsOneMessageInBothInboxAndSent() throws IOException {
    send(ME, HEAD, ME);
    assertThat(bridge.allIds()).map(this::fateOf).containsExactly("INBOX Sent");
  }

  @Test
  void anAppendedSentCopyIsADuplicateUnlessItsHeadersEqualTheEnvelope() throws IOException {
    send(ME, HEAD + "\r\nOne", SAM);
    client.append("Sent", HEAD + "\r\nOne\r\n");
    assertThat(bridge.allIds()).hasSize(1);
    send(ME, HEAD + "\r\nTwo", SAM, "hidden@x.example");
    client.append("Sent", HEAD + "\r\nTwo\r\n");
    bridge.poll();
    assertThat(bridge.ids("Sent")).hasSize(3);
  }

  @Test
  void aRepeatGets250AndIsNotSentUntilBridgeRestarts() throws IOException {
    send(ME, HEAD + "Message-ID: <1@x>\r\n\r\nHi", SAM);
    assertThat(send(ME, HEAD + "Message-ID: <2@x>\r\n\r\nHi", SAM)).startsWith("250");
    assertThat(bridge.deliveries()).hasSize(1);
    send(ME, HEAD + "\r\nHi!", SAM);
    bridge.faults().stopListening();
    bridge.faults().resumeListening();
    hangUp();
    logIn();
    send(ME, HEAD + "\r\nHi", SAM);
    assertThat(bridge.deliveries()).hasSize(3);
  }

  @Test
  void aRepeatIsToldByItsPartsTypesAndNotByWhereAnAddressStands() throws IOException {
    String from = "From: " + ME + "\r\n";
    String cc = "c@x.example";
    send(ME, from + "To: " + SAM + ", " + cc + "\r\n\r\nHi", SAM, cc);
    send(ME, from + "To: " + SAM + "\r\nCc: " + cc + "\r\n\r\nHi", SAM, cc);
    assertThat(bridge.deliveries()).hasSize(1);
    send(
        ME,
        from + "To: " + SAM + ", " + cc + "\r\nContent-Type: text/plain; a=b\r\n\r\nHi",
        SAM,
        cc);
    assertThat(bridge.deliveries()).hasSize(2);
  }

  @Test
  void aDraftEqualToMailJustSentIsRefusedAndRecovered() throws IOException {
    send(ME, HEAD + "\r\nHi", SAM);
    assertThat(client.append("Drafts", HEAD + "\r\nHi")).contains("NO", "existing remote ID");
    assertThat(bridge.ids("Drafts")).isEmpty();
    assertThat(bridge.ids("Recovered Messages")).hasSize(1);
  }

  @Test
  void linesOfTheFirstParagraphThatBeginWithFromAreLost() throws IOException {
    String body = "\r\nHi\r\nFrom one\r\n>From two\r\n From three\r\n\r\nFrom four";
    client.append("Drafts", HEAD + body);
    send(ME, HEAD + body, SAM);
    assertThat(bridge.allIds())
        .map(this::text)
        .hasSize(2)
        .allSatisfy(text -> assertThat(text).contains("\r\nHi\r\n From three\r\n\r\nFrom four"));
    assertThat(client.append("Drafts", HEAD + "\r\nFrom here")).contains("NO", "mbox line");
  }

  @Test
  void sendingAFetchedDraftUnchangedDestroysIt() throws IOException {
    client.append("Drafts", HEAD + "\r\nOne");
    client.append("Drafts", HEAD + "\r\nTwo");
    List<String> drafts = bridge.ids("Drafts");
    send(ME, text(drafts.get(0)), SAM);
    send(ME, text(drafts.get(1)).replaceAll("(?m)^References:.*\r\n", ""), SAM);
    assertThat(drafts).map(this::fateOf).containsExactly("destroyed", "Drafts");
  }

  @ParameterizedTest
  @CsvSource({
    "In-Reply-To: <p@x>, \\Answered",
    "In-Reply-To: <unknown@x>|References: <INTERNAL@protonmail.internalid>, \\Answered",
    "References: <p@x>, $Forwarded",
    "In-Reply-To: <p@x>|X-Forwarded-Message-Id: <p@x>, $Forwarded"
  })
  void threadingIsWrittenFromTheParentThatBridgeFinds(String headers, String flag)
      throws IOException {
    String parent = examine("Message-Id: <p@x>\nReferences: <root@x>\n\n");
    send(ME, HEAD + headers.replace("|", "\r\n").replace("INTERNAL", parent) + "\r\n\r\nHi", SAM);
    assertThat(text(bridge.allIds().get(1)))
        .contains("In-Reply-To: <p@x>", "References: <root@x> <p@x> <");
    assertThat(bridge.flags(parent)).containsExactly(flag);
  }

  @Test
  void aReplyToAnUnknownParentLosesItsThreading() throws IOException {
    send(ME, HEAD + "In-Reply-To: <unknown@x>\r\nReferences: <unknown@x>\r\n\r\nHi", SAM);
    assertThat(text(bridge.allIds().get(0))).doesNotContain("unknown");
  }

  @Test
  void mailGoesOutWhenTheFaultComesAfterTheFinalDot() throws IOException {
    bridge.faults().refuseOn("SMTP MAIL", 1);
    assertThat(smtp.tell("MAIL FROM:<" + ME + ">")).startsWith("554");
    bridge.faults().refuseAfter("SMTP DATA", 1);
    bridge.faults().dropAfter("SMTP DATA", 2);
    assertThat(send(ME, HEAD + "\r\nOne", SAM)).startsWith("554");
    assertThatThrownBy(() -> send(ME, HEAD + "\r\nTwo", SAM)).isInstanceOf(EOFException.class);
    assertThat(bridge.deliveries()).hasSize(2);
  }

  private String send(String sender, String message, String... recipients) throws IOException {
    assertThat(smtp.tell("MAIL FROM:<" + sender + ">")).startsWith("250");
    for (String recipient : recipients) {
      assertThat(smtp.tell("RCPT TO:<" + recipient + ">")).startsWith("250");
    }
    assertThat(smtp.tell("DATA")).startsWith("354");
    return smtp.tell(message + "\r\n.");
  }

  private static String base64(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }
}
