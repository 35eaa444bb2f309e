package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.UNCONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

interface DraftContract extends MailFixture {
  @Test
  default void aDraftIsStoredAsWrittenAndNotSent() throws IOException {
    Letter letter =
        Letter.builder()
            .to(List.of("\"Müller, Jürgen\" <jm@other.example>, sam@other.example"))
            .subject("Grüße =?utf-8?q?x?= 請求書")
            .body("Zeile 1\n.\nZeile 3")
            .attach(List.of(attachable("März.csv", "a;ü")))
            .build();

    MessageRef draft = mail().createDraft(letter, UNCONFIRMED).result().draft();

    Message stored = mail().readMessage(draft);
    assertThat(draft.folder()).isEqualTo("Drafts");
    assertThat(stored.row().subject()).isEqualTo(letter.subject());
    assertThat(stored.row().to())
        .containsExactly(
            new Address("Müller, Jürgen", "jm@other.example"),
            new Address("", "sam@other.example"));
    assertThat(stored.body()).isEqualTo(letter.body());
    assertThat(mail().readAttachment(draft, AttachmentChoice.named("März.csv")).text())
        .isEqualTo("a;ü");
    assertThat(account().received()).isEmpty();
  }

  @Test
  default void anUpdateKeepsWhatIsNotGivenAndTrashesTheOldVersion() throws IOException {
    TestLetter written =
        about("first")
            .from("Me", owner())
            .header("To", "sam@other.example")
            .header("Bcc", "secret@other.example")
            .html("<p>Some <b>bold</b> words</p>")
            .file("old.csv", "1");
    MessageRef first = exact(deliver("Drafts", 0, written));

    MessageRef second =
        mail()
            .updateDraft(
                first,
                Letter.builder()
                    .subject("second")
                    .attach(List.of(attachable("new.csv", "2")))
                    .build(),
                UNCONFIRMED)
            .result()
            .draft();

    Message kept = mail().readMessage(second);
    assertThat(kept.bcc()).extracting(Address::address).containsExactly("secret@other.example");
    assertThat(kept.row().documents()).containsExactly("old.csv", "new.csv");
    assertThat(kept.body()).isEqualTo("Some bold words");
    assertThat(account().raw(placed(second))).containsIgnoringCase("text/html");
    assertThat(account().holding("first")).containsExactly("Trash");

    MessageRef third =
        mail()
            .updateDraft(
                second,
                Letter.builder().body("Plain now").clear(List.of("bcc")).build(),
                UNCONFIRMED)
            .result()
            .draft();

    Message changed = mail().readMessage(third);
    assertThat(changed)
        .extracting(Message::body, Message::bcc)
        .containsExactly("Plain now", List.of());
    assertThat(mail().readAttachment(third, AttachmentChoice.named("old.csv")).text())
        .isEqualTo("1");
    assertThat(account().holding("second")).containsExactly("Drafts", "Trash");
  }

  @Test
  default void aReplyDraftKeepsItsThreadThroughAnUpdateAndARestartAndIsSentOnce() {
    MessageRef original = exact(deliver("INBOX", 0, about("Plan").id("parent")));
    MessageRef draft =
        mail()
            .reply(ReplyRequest.of(original, "Yes.").build(), Route.DRAFTS, UNCONFIRMED)
            .result()
            .draft();
    MessageRef updated =
        mail()
            .updateDraft(
                draft, Letter.builder().bcc(List.of("quiet@other.example")).build(), UNCONFIRMED)
            .result()
            .draft();
    Mail later = restarted(Map.of());

    failure(ErrorCode.CONFIRMATION_REQUIRED, () -> later.sendDraft(updated, UNCONFIRMED));
    Posted posted = later.sendDraft(updated, CONFIRMED).result();

    assertThat(posted.notes()).isEmpty();
    assertThat(recipients()).containsExactlyInAnyOrder("ada@sender.example", "quiet@other.example");
    assertThat(account().received().get(0).raw())
        .contains("In-Reply-To: <parent@sender.example>")
        .doesNotContain("internalid", "Bcc", "X-Pm-");
    assertThat(account().holding("Re: Plan")).containsExactly("Sent", "Trash", "Trash");
    failure(ErrorCode.NOT_FOUND, () -> later.sendDraft(updated, CONFIRMED));
  }

  @Test
  default void draftToolsTakeOnlyDraftsAndReplyTakesNone() {
    MessageRef received = exact(deliver("INBOX", 0, about("a")));
    MessageRef draft = exact(deliver("Drafts", 0, about("b").from("Me", owner())));

    failure(ErrorCode.BAD_ARGUMENT, () -> mail().sendDraft(received, CONFIRMED));
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().deleteDraft(received, CONFIRMED));
    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> mail().updateDraft(received, Letter.builder().build(), CONFIRMED));
    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> mail().reply(ReplyRequest.of(draft, "x").build(), Route.SEND, CONFIRMED));

    assertThat(account().holding("a")).containsExactly("INBOX");
    assertThat(account().received()).isEmpty();
  }
}
