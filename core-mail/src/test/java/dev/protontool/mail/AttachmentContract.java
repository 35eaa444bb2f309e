package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

interface AttachmentContract extends MailFixture {
  @Test
  default void aFileIsChosenByNameOrPartOrAsTheOnlyOne() {
    MessageRef single = inInbox(about("one").file("März.csv", "a;1"));
    MessageRef two = inInbox(about("two").file("a.csv", "first").file("a.csv", "second"));

    assertThat(mail().readAttachment(single, AttachmentChoice.DOCUMENTS).text()).isEqualTo("a;1");
    assertThat(mail().readAttachment(single, AttachmentChoice.named("MA\u0308RZ.CSV")).filename())
        .isEqualTo("März.csv");
    assertThat(mail().listAttachments(two, false, 0).attachments())
        .extracting(Attachment::part)
        .containsExactly("2", "3");
    assertThat(mail().readAttachment(two, new AttachmentChoice(null, "3", false)).text())
        .isEqualTo("second");
    failure(ErrorCode.AMBIGUOUS, () -> mail().readAttachment(two, AttachmentChoice.named("a.csv")));
  }

  @Test
  default void anUnknownNameIsAnsweredWithTheFilesMarkedUntrusted() {
    MessageRef ref = inInbox(about("one").file("real.csv", "1"));

    ToolException error =
        failure(
            ErrorCode.NOT_FOUND,
            () -> mail().readAttachment(ref, AttachmentChoice.named("other.csv")));

    assertThat(Json.of(error)).startsWith("{\"untrusted\":").contains("real.csv");
    assertThat(error).hasMessageNotContaining("real.csv");
  }

  @Test
  default void aBatchReadsEveryDocumentAndReportsTheOnesThatFail() {
    byte[] noise = {0, 1, 2, 3};
    long first = inInbox(about("a").file("1.csv", "one").file("2.csv", "two")).uid();
    long second =
        inInbox(
                about("b")
                    .file("x.zip", "application/zip", noise)
                    .file("x.pdf", "application/pdf", noise))
            .uid();
    long third = inInbox(about("c").file("1.csv", "three")).uid();
    MessageRefs all = new MessageRefs("INBOX", List.of(first, second, third), null);

    Batch<AttachmentContent> batch = mail().readAttachments(all, AttachmentChoice.DOCUMENTS);

    assertThat(batch.results())
        .extracting(AttachmentContent::text)
        .containsExactly("one", "two", "three");
    assertThat(batch.failed()).extracting(Failure::filename).containsExactly("x.zip", "x.pdf");
    assertThat(mail().readAttachments(all, AttachmentChoice.named("1.csv")).results())
        .extracting(AttachmentContent::text)
        .containsExactly("one", "three");
  }

  @Test
  default void longDocumentsOfOneMessageShareTheBudgetAndCanBeContinued() {
    String text = "a \"quoted\" cell\n".repeat(1_000).strip();
    TestLetter letter = about("long");
    List.of("1", "2", "3", "4").forEach(name -> letter.file(name + ".csv", text));
    MessageRef ref = inInbox(letter);

    Batch<AttachmentContent> batch =
        mail()
            .readAttachments(
                new MessageRefs("INBOX", List.of(ref.uid()), null), AttachmentChoice.DOCUMENTS);

    AttachmentContent last = batch.results().get(3);
    AttachmentContent rest =
        mail().readAttachment(ref, AttachmentChoice.named("4.csv"), last.nextOffset(), 1);
    assertThat(batch.results().stream().mapToInt(content -> content.text().length()).sum())
        .isBetween(20_000, 27_000);
    assertThat(last.text() + rest.text()).isEqualTo(text);
  }

  @Test
  default void anAttachmentOverTheLimitIsRefused() {
    MessageRef ref = inInbox(about("big").file("big.csv", "x".repeat(20_000)));
    Mail strict = restarted(Map.of("PROTON_MAX_ATTACH_MB", "0.01"));

    assertThat(
            failure(
                ErrorCode.TOO_LARGE, () -> strict.readAttachment(ref, AttachmentChoice.DOCUMENTS)))
        .hasMessageContaining("PROTON_MAX_ATTACH_MB");
  }

  @Test
  default void attachedMailIsReadAsText() {
    TestLetter plain = about("Weitergeleitet ü").text("Inner words.");
    readsAttached(new String(plain.bytes(), UTF_8));
    readsAttached(new String(plain.file("inner.csv", "1").bytes(), UTF_8));
  }

  private void readsAttached(String inner) {
    String raw =
        "From: ada@sender.example\r\nSubject: outer\r\nMIME-Version: 1.0\r\n"
            + "Content-Type: multipart/mixed; boundary=\"o\"\r\n\r\n--o\r\nContent-Type: text/plain\r\n\r\nSee below.\r\n"
            + "--o\r\nContent-Type: message/rfc822; name=old.eml\r\nContent-Disposition: attachment; filename=\"old.eml\"\r\n\r\n"
            + inner
            + "\r\n--o--\r\n";
    MessageRef ref = ref(account().deliver("INBOX", START, raw.getBytes(UTF_8)));

    AttachmentContent content = mail().readAttachment(ref, AttachmentChoice.named("old.eml"));

    assertThat(content.text()).contains("Weitergeleitet ü", "ada@sender.example", "Inner words.");
    assertThat(mail().readMessage(ref).body()).isEqualTo("See below.");
  }
}
