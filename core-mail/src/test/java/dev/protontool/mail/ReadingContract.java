package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

interface ReadingContract extends MailFixture {
  @Test
  default void aMessageComesWithItsHeadersAndBody() {
    MessageRef ref =
        inInbox(
            about("Grüße")
                .id("m2")
                .answering("m1")
                .header("Cc", "lena@other.example, \"Doyle, Chris\" <chris@other.example>")
                .header("Reply-To", "desk@sender.example")
                .text("Erste Zeile\r\n\r\nZweite Zeile"));

    Message message = mail().readMessage(ref);

    assertThat(message.row().subject()).isEqualTo("Grüße");
    assertThat(message.body()).isEqualTo("Erste Zeile\n\nZweite Zeile");
    assertThat(message.replyTo()).containsExactly(new Address("", "desk@sender.example"));
    assertThat(message.sent()).isEqualTo(OffsetDateTime.parse("2026-11-02T09:00+01:00"));
    assertThat(message.messageId()).isEqualTo("<m2@sender.example>");
    assertThat(message.inReplyTo()).isEqualTo("<m1@sender.example>");
    assertThat(message.cc())
        .extracting(Address::address)
        .containsExactly("lena@other.example", "chris@other.example");
  }

  @Test
  default void noReadingToolMarksAMessageSeen() {
    mail().poll(Poll.of("INBOX"));
    Placed placed = deliver("INBOX", 0, about("unread").file("a.csv", "1"));
    MessageRef ref = ref(placed);

    assertThat(found(Search.builder().text("hello"))).hasSize(1);
    mail().readMessage(ref);
    mail().headers(ref, true);
    mail().listAttachments(ref, true, 0);
    mail().readAttachment(ref, AttachmentChoice.DOCUMENTS);
    mail().findThread(ref, false);
    mail().poll(Poll.of("INBOX"));

    assertThat(account().hasFlag(placed, "\\Seen")).isFalse();
  }

  @Test
  default void aLongBodyIsPagedWithoutLosingOrHalvingACharacter() {
    String body = "a" + "😀".repeat(15_000);
    MessageRef ref = inInbox(about("long").text(body));

    Message first = mail().readMessage(ref);
    Message second = mail().readMessage(ref, first.nextOffset(), false);

    assertThat(first.body()).hasSize(19_999);
    assertThat(first.body() + second.body()).isEqualTo(body);
    assertThat(second.nextOffset()).isNull();
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().readMessage(ref, 40_000, false));
  }

  @Test
  default void aBatchKeepsToItsBudgetAndSaysWhatRemainsOrFailed() {
    List<Long> uids = new ArrayList<>(List.of(999L));
    for (int i = 0; i < 5; i++) {
      uids.add(deliver("INBOX", i, about("n" + i).text("x".repeat(8_000))).uid());
    }

    Batch<Message> batch = mail().readMessages(new MessageRefs("INBOX", uids, null), false);

    assertThat(batch.results())
        .extracting(message -> message.row().subject())
        .containsExactly("n0", "n1", "n2");
    assertThat(batch.remaining()).isEqualTo(uids.subList(4, 6));
    assertThat(batch.failed()).extracting(Failure::error).containsExactly(ErrorCode.NOT_FOUND);
    assertThat(Json.of(batch)).hasSizeLessThan(30_000);
    failure(
        ErrorCode.NOT_FOUND,
        () -> mail().readMessages(new MessageRefs("INBOX", List.of(998L, 999L), null), false));
    Mail strict = restarted(Map.of("PROTON_MAX_BULK", "2"));
    failure(
        ErrorCode.TOO_LARGE,
        () -> strict.readMessages(new MessageRefs("INBOX", uids, null), false));
  }

  @Test
  default void aMessageThatHasGoneIsNotAnsweredFromMemory() {
    Placed placed = deliver("INBOX", 0, about("soon gone").file("a.csv", "1"));
    mail().readMessage(ref(placed));

    account().destroy(placed);

    failure(ErrorCode.NOT_FOUND, () -> mail().readMessage(ref(placed)));
    failure(ErrorCode.NOT_FOUND, () -> mail().listAttachments(ref(placed), false, 0));
  }

  @Test
  default void aRefFromBeforeARenumberingIsRefusedEvenWithoutItsUidvalidity() {
    String folder = account().folder("Receipts");
    Placed placed = deliver(folder, 0, about("receipt"));
    Search search = Search.builder().folder(folder).build();
    MessageRef old = mail().search(search).messages().get(0).ref();

    account().renumber(folder);

    assertThat(failure(ErrorCode.STALE_UID, () -> mail().readMessage(old)))
        .hasMessageContaining("Search again");
    failure(ErrorCode.STALE_UID, () -> mail().readMessage(ref(placed)));
    failure(ErrorCode.STALE_UID, () -> restarted(Map.of()).readMessage(ref(placed)));
    long uid = mail().search(search).messages().get(0).ref().uid();
    assertThat(mail().readMessage(new MessageRef(folder, uid, null)).row().subject())
        .isEqualTo("receipt");
  }

  @Test
  default void aMultipartWhoseBoundaryNeverComesStillOpens() {
    String raw =
        """
        From: ada@sender.example\r
        Subject: broken\r
        MIME-Version: 1.0\r
        Content-Type: multipart/mixed; boundary="b"\r
        \r
        The words are here.\r
        """;
    Placed placed = account().deliver("INBOX", START, raw.getBytes(UTF_8));

    assertThat(mail().readMessage(ref(placed)).body()).contains("The words are here.");
    assertThat(found(Search.builder().text("words are"))).containsExactly("broken");
  }
}
