package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static dev.protontool.safety.Intent.UNCONFIRMED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.util.Map;
import org.junit.jupiter.api.Test;

interface UndoContract extends MailFixture {
  @Test
  default void undoingAMarkRestoresEachMessagesOwnState() {
    Placed wasRead = deliver("INBOX", 0, about("a"));
    Placed wasUnread = deliver("INBOX", 1, about("b"));
    account().setFlag(wasRead, "\\Seen", true);
    String id = mail().mark(refs(wasRead, wasUnread), Mark.READ, UNCONFIRMED).result().undoId();

    failure(ErrorCode.CONFIRMATION_REQUIRED, () -> mail().undo(id, UNCONFIRMED));
    restarted(Map.of("PROTON_RATE_WRITE_PER_HOUR", "1")).undo(id, CONFIRMED);

    assertThat(account().hasFlag(wasRead, "\\Seen")).isTrue();
    assertThat(account().hasFlag(wasUnread, "\\Seen")).isFalse();
    assertThat(failure(ErrorCode.NOT_FOUND, () -> mail().undo(id, CONFIRMED)))
        .hasMessageContaining("30 days");
  }

  @Test
  default void changesAreUndoneLatestFirstWithTheLabelsThatTrashTook() {
    Placed message = deliver("INBOX", 0, about("a"));
    String work = account().label(message, "Work");
    account().label("Later");
    mail().applyLabel(refs(message), "Later", CONFIRMED);
    mail().removeLabel(refs(message), "Work", CONFIRMED);
    mail().move(refs(message), "Trash", CONFIRMED);

    assertThat(mail().undo(null, PREVIEW).preview().action()).endsWith("move back to INBOX");
    for (int change = 0; change < 3; change++) {
      mail().undo(null, CONFIRMED);
    }

    assertThat(account().holding("a")).containsExactlyInAnyOrder("INBOX", work);
    failure(ErrorCode.NOT_FOUND, () -> mail().undo(null, CONFIRMED));
  }

  @Test
  default void aMessageThatWasMovedSinceIsLeftAloneAndReported() {
    Changed moved =
        mail()
            .move(
                refs(deliver("INBOX", 0, about("a")), deliver("INBOX", 1, about("b"))),
                "Archive",
                CONFIRMED)
            .result();
    mail().move(refs(moved.done().get(1).now()), "Spam", CONFIRMED);

    Changed undone = mail().undo(moved.undoId(), CONFIRMED).result();

    assertThat(account().holding("a")).containsExactly("INBOX");
    assertThat(account().holding("b")).containsExactly("Spam");
    assertThat(undone.failed())
        .singleElement()
        .extracting(Failure::message)
        .asString()
        .contains("left alone");
  }

  @Test
  default void aBareUndoDoesNotStickOnAChangeWhoseMessagesHaveAllMoved() {
    Placed starred = deliver("INBOX", 0, about("a"));
    String first = mail().mark(refs(starred), Mark.STAR, CONFIRMED).result().undoId();
    Changed moved =
        mail().move(refs(deliver("INBOX", 1, about("b"))), "Archive", CONFIRMED).result();
    account().destroy(placed(moved.done().get(0).now()));

    assertThat(Json.of(failure(ErrorCode.NOT_FOUND, () -> mail().undo(null, CONFIRMED))))
        .contains(first, "left alone");
    assertThat(account().hasFlag(starred, "\\Flagged")).isTrue();
    mail().undo(null, CONFIRMED);
    assertThat(account().hasFlag(starred, "\\Flagged")).isFalse();
  }

  @Test
  default void aRenameKeepsPollCursorsAndUndoRecordsAndIsItselfUndone() {
    String old = account().folder("Orders");
    mail().poll(Poll.of(old));
    String move =
        mail().move(refs(deliver("INBOX", 0, about("a"))), old, CONFIRMED).result().undoId();
    FolderChange renamed = mail().renameFolderOrLabel(old, "Purchases", CONFIRMED).result();

    assertThat(subjects(mail().poll(Poll.of("Purchases")).messages())).containsExactly("a");
    assertThat(mail().undo(null, PREVIEW).preview().undoable())
        .map(UndoList.Entry::undoId)
        .containsExactly(renamed.undoId(), move);
    mail().undo(move, CONFIRMED);
    assertThat(account().holding("a")).containsExactly("INBOX");
    mail().undo(renamed.undoId(), CONFIRMED);
    assertThat(mail().listFolders().folders())
        .map(Folder::name)
        .contains(old)
        .doesNotContain(renamed.folder().name());
    assertThat(mail().undoable().changes()).isEmpty();
    assertThat(home().resolve("audit.log")).content(UTF_8).contains("\"undo_id\":\"" + move);
  }

  @Test
  default void aDeletedDraftGoesBackToDrafts() {
    MessageRef draft =
        mail().createDraft(Letter.builder().subject("draft").build(), UNCONFIRMED).result().draft();

    mail().deleteDraft(draft, CONFIRMED);
    assertThat(account().holding("draft")).containsExactly("Trash");

    mail().undo(null, CONFIRMED);
    assertThat(account().holding("draft")).containsExactly("Drafts");
  }
}
