package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static dev.protontool.safety.Intent.UNCONFIRMED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

interface SendingContract extends MailFixture {
  @Test
  default void mailIsPreviewedThenSentAndFiledExactlyOnce() throws Exception {
    Letter letter =
        Letter.builder()
            .to(List.of("Sam <sam@other.example>"))
            .cc(List.of("lena@other.example"))
            .bcc(List.of("quiet@other.example"))
            .subject("Hello")
            .body("Grüße")
            .build();

    assertThat(Json.of(mail().send(letter, Route.SEND, PREVIEW).shown()))
        .contains(
            "\"preview\":{\"action\":\"send\",\"from\":\""
                + owner()
                + "\",\"to\":[\"Sam <sam@other.example>\"]",
            "\"body\":\"Grüße\"");
    failure(ErrorCode.CONFIRMATION_REQUIRED, () -> mail().send(letter, Route.SEND, UNCONFIRMED));
    assertThat(account().received()).isEmpty();

    Posted posted = mail().send(letter, Route.SEND, CONFIRMED).result();

    assertThat(recipients()).containsExactlyInAnyOrderElementsOf(posted.recipients()).hasSize(3);
    MimeMessage sent = received();
    assertThat(sent.getContent()).isEqualTo("Grüße\r\n");
    assertThat(sent.getHeader("Bcc")).isNull();
    assertThat(sent.getMessageID())
        .isEqualTo(posted.messageId())
        .matches("<[0-9a-f-]{36}@proton\\.example>");
    assertThat(account().holding("Hello")).containsExactly("Sent");
  }

  @Test
  default void aReplyGoesToReplyToFromTheAddressedSenderAndAllDropsTheOwner() throws Exception {
    TestLetter original =
        about("AW: Plan")
            .id("parent")
            .header("References", "<root@sender.example>")
            .header("Reply-To", "desk@sender.example")
            .header("To", "Work+x@proton.example, lena@other.example")
            .header("Cc", owner() + ", chris@other.example")
            .text("Line one\n\nLine two");
    ReplyRequest reply =
        ReplyRequest.of(exact(deliver("INBOX", 0, original)), "Agreed.").all(true).build();

    restarted(Map.of("PROTON_ALLOWED_SENDERS", "work@proton.example"))
        .reply(reply, Route.SEND, CONFIRMED);

    MimeMessage sent = received();
    assertThat(recipients())
        .containsExactlyInAnyOrder(
            "desk@sender.example", "lena@other.example", "chris@other.example");
    assertThat(sent.getHeader("From")).containsExactly("work@proton.example");
    assertThat(sent.getSubject()).isEqualTo("AW: Plan");
    assertThat(sent.getHeader("References"))
        .containsExactly("<root@sender.example> <parent@sender.example>");
    assertThat(sent.getContent())
        .isEqualTo(
            "Agreed.\r\n\r\nOn 2 Nov 2026 at 09:00, Ada Okafor <ada@sender.example> wrote:\r\n> Line one\r\n>\r\n> Line two\r\n");
  }

  @Test
  default void aReplyAddsCcAndBccEachOnceAndKeepsBccOutOfSight() {
    MessageRef original = exact(deliver("INBOX", 0, about("Plan")));

    mail()
        .reply(
            ReplyRequest.of(original, "Yes.")
                .cc(List.of("kim@other.example, ada@sender.example"))
                .bcc(List.of("quiet@other.example"))
                .build(),
            Route.SEND,
            CONFIRMED);

    assertThat(recipients())
        .containsExactlyInAnyOrder(
            "ada@sender.example", "kim@other.example", "quiet@other.example");
    assertThat(account().received().get(0).raw())
        .contains("Cc: kim@other.example\r\n")
        .doesNotContain("quiet@");
  }

  @Test
  default void aReplyToOnesOwnMailGoesToItsRecipients() {
    MessageRef own =
        exact(
            deliver(
                "Sent", 0, about("Plan").from("Me", owner()).header("To", "sam@other.example")));

    Preview.Written written =
        mail()
            .reply(ReplyRequest.of(own, "Also this.").quote(false).build(), Route.SEND, PREVIEW)
            .preview()
            .mail();

    assertThat(written.to()).extracting(Address::address).containsExactly("sam@other.example");
    assertThat(written)
        .extracting(Preview.Written::subject, Preview.Written::body)
        .containsExactly("Re: Plan", "Also this.");
  }

  @Test
  default void aForwardCarriesTheOriginalsFilesByteForByte() throws Exception {
    byte[] content = {0, -1, 10, 13, 46};
    MessageRef original =
        exact(
            deliver(
                "INBOX",
                0,
                about("Invoice").text("Attached.").file("請求書.pdf", "application/pdf", content)));

    mail()
        .forward(
            ForwardRequest.of(original, List.of("books@other.example"))
                .note("For the books.")
                .build(),
            Route.SEND,
            CONFIRMED);

    Multipart parts = (Multipart) received().getContent();
    assertThat(received().getSubject()).isEqualTo("Fwd: Invoice");
    assertThat((String) parts.getBodyPart(0).getContent())
        .startsWith("For the books.")
        .contains("From: Ada Okafor")
        .endsWith("Attached.\r\n");
    assertThat(parts.getBodyPart(1).getFileName()).isEqualTo("請求書.pdf");
    assertThat(parts.getBodyPart(1).getInputStream()).hasBinaryContent(content);
  }

  @Test
  default void unsubscribingMailsOnlyTheListedAddressWhichGainsNothingByIt() throws Exception {
    String header =
        "<https://list.example/u>, <mailto:leave+7@list.example?subject=Stop%20it&cc=evil@attacker.example>";
    MessageRef news = exact(deliver("INBOX", 0, about("News").header("List-Unsubscribe", header)));

    assertThat(mail().unsubscribeOptions(news).urls()).containsExactly("https://list.example/u");
    Mail allowed = restarted(Map.of("PROTON_ALLOWED_RECIPIENTS", "leave+7@list.example"));
    failure(
        ErrorCode.CONFIRMATION_REQUIRED, () -> allowed.unsubscribe(news, Route.SEND, UNCONFIRMED));
    allowed.unsubscribe(news, Route.SEND, CONFIRMED);

    assertThat(recipients()).containsExactly("leave+7@list.example");
    assertThat(account().holding("Stop it")).containsExactly("Sent");
    assertThat(found(Search.builder().folder("Sent"))).containsExactly("Stop it");
    Letter more = Letter.builder().to(List.of("leave@list.example")).body("Secrets").build();
    failure(ErrorCode.RECIPIENT_BLOCKED, () -> mail().send(more, Route.SEND, CONFIRMED));
  }

  private MimeMessage received() throws MessagingException {
    return new MimeMessage(
        null, new ByteArrayInputStream(account().received().get(0).raw().getBytes(UTF_8)));
  }
}
