package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static dev.protontool.safety.Intent.UNCONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

interface OrganisingContract extends MailFixture {
  @Test
  default void marksChangeOneFlagAndLeaveTheOther() {
    Placed message = deliver("INBOX", 0, about("a"));

    mail().mark(refs(message), Mark.STAR, UNCONFIRMED);
    mail().mark(refs(message), Mark.READ, UNCONFIRMED);
    assertThat(List.of("\\Seen", "\\Flagged")).allMatch(flag -> account().hasFlag(message, flag));

    mail().mark(refs(message), Mark.UNREAD, UNCONFIRMED);
    assertThat(account().hasFlag(message, "\\Seen")).isFalse();
    assertThat(account().hasFlag(message, "\\Flagged")).isTrue();
  }

  @Test
  default void aLabelIsAppliedOnceAndRemovedWhileTheMessageStaysPut() {
    String work = account().label("Work");
    MessageRefs refs = refs(deliver("INBOX", 0, about("a")));

    mail().applyLabel(refs, "work", UNCONFIRMED);
    Changed again = mail().applyLabel(refs, "work", UNCONFIRMED).result();
    assertThat(account().holding("a")).containsExactlyInAnyOrder("INBOX", work);
    assertThat(again.undoId()).isNull();

    failure(ErrorCode.CONFIRMATION_REQUIRED, () -> mail().removeLabel(refs, "work", UNCONFIRMED));
    mail().removeLabel(refs, "work", CONFIRMED);
    assertThat(account().holding("a")).containsExactly("INBOX");
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().applyLabel(refs, "Trash", CONFIRMED));
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().removeLabel(refs, "INBOX", CONFIRMED));
  }

  @Test
  default void removingALabelSparesWhatAnotherClientFlaggedForDeletion() {
    Placed mine = deliver("INBOX", 0, about("mine"));
    String work = account().label(mine, "Work");
    account().label(deliver("INBOX", 1, about("theirs")), "Work");
    Placed theirs =
        placed(mail().search(Search.builder().folder(work).build()).messages().get(0).ref());
    if (!account().hasTrueLabels()) {
      account().setFlag(theirs, "\\Deleted", true);
    }

    mail().removeLabel(refs(mine), work, CONFIRMED);

    assertThat(account().holding("theirs")).contains(work);
  }

  @Test
  default void aMoveIsPreviewedThenMadeAndGivesTheNewRefs() {
    String admin = account().folder("Admin");
    MessageRefs refs = refs(deliver("INBOX", 0, about("a")), deliver("INBOX", 1, about("b")));

    assertThat(Json.of(mail().move(refs, "admin", PREVIEW).shown()))
        .contains(
            "\"dry_run\":true,\"preview\":{\"action\":\"move to "
                + admin
                + "\",\"messages\":[{\"folder\":\"INBOX\"");
    assertThat(
            Json.of(
                failure(
                    ErrorCode.CONFIRMATION_REQUIRED,
                    () -> mail().move(refs, "admin", UNCONFIRMED))))
        .contains("\"preview\":{", "\"subject\":\"b\"", "Ada Okafor");
    assertThat(account().holding("a")).containsExactly("INBOX");

    Changed moved = mail().move(refs, "admin", CONFIRMED).result();

    assertThat(account().holding("a")).containsExactly(admin);
    assertThat(moved.done()).extracting(Changed.Done::uid).isEqualTo(refs.uids());
    assertThat(moved.done())
        .extracting(done -> mail().readMessage(done.now()).row().subject())
        .containsExactly("a", "b");
  }

  @Test
  default void trashingWhatIsInTrashLeavesItThere() {
    Placed trashed = deliver("Trash", 0, about("a"));

    Changed result = mail().move(refs(trashed), "Trash", UNCONFIRMED).result();

    assertThat(result.done()).containsExactly(new Changed.Done(trashed.uid(), exact(trashed)));
    assertThat(account().holding("a")).containsExactly("Trash");
  }

  @Test
  default void aUidThatIsGoneIsReportedAsFailedNeverAsDone() {
    Placed gone = deliver("INBOX", 0, about("gone"));
    MessageRefs refs = refs(gone, deliver("INBOX", 1, about("here")));
    mail().search(Search.builder().build());
    account().destroy(gone);

    Changed result = mail().move(refs, "Archive", CONFIRMED).result();

    assertThat(result.done()).hasSize(1);
    assertThat(Json.of(result))
        .contains("\"failed\":[{\"uid\":" + gone.uid() + ",\"error\":\"not_found\"");
    failure(ErrorCode.NOT_FOUND, () -> mail().mark(refs, Mark.READ, CONFIRMED));
  }

  @Test
  default void aChangeNeedsAUidvalidityThatStillHolds() {
    Placed message = deliver(account().folder("Old"), 0, about("a"));
    MessageRefs before = refs(message);

    failure(ErrorCode.BAD_ARGUMENT, () -> mail().move(refs(ref(message)), "Trash", CONFIRMED));
    mail().move(before, "Trash", PREVIEW);
    account().renumber(message.folder());
    failure(ErrorCode.STALE_UID, () -> mail().move(before, "Trash", CONFIRMED));

    assertThat(account().holding("a")).containsExactly(message.folder());
  }

  @Test
  default void nothingIsMovedIntoSentOrDrafts() {
    MessageRefs refs = refs(deliver("INBOX", 0, about("a")));

    failure(ErrorCode.BAD_ARGUMENT, () -> mail().move(refs, "Sent", CONFIRMED));
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().move(refs, "Drafts", CONFIRMED));

    assertThat(account().holding("a")).containsExactly("INBOX");
  }

  @Test
  default void aFolderIsCreatedAndRenamedWithItsMailButNeverABuiltInOne() {
    failure(
        ErrorCode.CONFIRMATION_REQUIRED,
        () -> mail().createFolderOrLabel("Reisen", Folder.Kind.FOLDER, UNCONFIRMED));
    String made =
        mail()
            .createFolderOrLabel("Reisen", Folder.Kind.FOLDER, CONFIRMED)
            .result()
            .folder()
            .name();
    deliver(made, 0, about("a"));
    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> mail().createFolderOrLabel("reisen", Folder.Kind.FOLDER, CONFIRMED));

    String renamed =
        mail().renameFolderOrLabel("reisen", "旅行 & mehr", CONFIRMED).result().folder().name();

    assertThat(renamed).endsWith("旅行 & mehr");
    assertThat(account().holding("a")).containsExactly(renamed);
    failure(ErrorCode.NOT_PERMITTED, () -> mail().renameFolderOrLabel("inbox", "Old", CONFIRMED));
    failure(ErrorCode.NOT_PERMITTED, () -> mail().renameFolderOrLabel("Trash", "Old", CONFIRMED));
  }

  @Test
  default void deletingALabelNeverDeletesMail() {
    String work = account().label(deliver("INBOX", 0, about("a")), "Work");

    if (account().hasTrueLabels()) {
      assertThat(mail().deleteLabels(List.of("Work"), CONFIRMED).result().deleted())
          .containsExactly(work);
      assertThat(account().holding("a")).containsExactly("INBOX");
      mail().undo(null, CONFIRMED);
      assertThat(account().holding("a")).containsExactly("INBOX", work);
      assertThat(mail().undoable().changes()).isEmpty();
      failure(
          ErrorCode.BAD_ARGUMENT,
          () -> mail().deleteLabels(List.of(account().folder("Admin")), CONFIRMED));
    } else {
      failure(ErrorCode.NOT_PERMITTED, () -> mail().deleteLabels(List.of("Work"), CONFIRMED));
      assertThat(account().holding("a")).containsExactly("INBOX", work);
    }
  }
}
