package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.DovecotServer;
import dev.protontool.mail.servers.ImapAccount;
import dev.protontool.mail.servers.TestAccount;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.sandbox.SandboxBridge;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where labels are folders, on a Dovecot that hides MOVE. */
class OrdinaryServerTest extends AccountFixture {
  private static DovecotServer withoutMove;

  @BeforeAll
  static void startServer(@TempDir Path folder) throws Exception {
    withoutMove = DovecotServer.start(folder, "imap_capability = IMAP4rev1 UIDPLUS");
  }

  @AfterAll
  static void stopServer() {
    if (withoutMove != null) {
      withoutMove.close();
    }
  }

  @Override
  TestAccount newAccount() {
    return withoutMove.newAccount();
  }

  @Test
  void withoutMoveOnlyTheCopiedMessageIsExpunged() {
    account().setFlag(deliver("INBOX", 0, about("theirs")), "\\Deleted", true);

    mail().move(refs(deliver("INBOX", 1, about("mine"))), "Archive", CONFIRMED);

    assertThat(account().holding("mine")).containsExactly("Archive");
    assertThat(account().holding("theirs")).containsExactly("INBOX");
  }

  @Test
  void withoutUidplusNothingIsExpungedOrCopied(@TempDir Path other) throws Exception {
    try (DovecotServer bare = DovecotServer.start(other, "imap_capability = IMAP4rev1");
        TestAccount account = bare.newAccount()) {
      Placed message = account.deliver("INBOX", START, about("a").bytes());
      Mail mail = restarted(account.environment());
      MessageRefs refs = refs(mail.search(Search.builder().build()).messages().get(0).ref());

      failure(ErrorCode.UNSUPPORTED, () -> mail.move(refs, "Archive", PREVIEW));

      assertThat(account.holding("a")).containsExactly(message.folder());
    }
  }

  @Test
  void aLabelIsNotRemovedFromTheOnlyLastingCopy() {
    String work = account().folder("Work");
    Placed only = deliver(work, 0, about("only"));
    Placed trashedToo = deliver(work, 1, about("trashed"));
    account().label(trashedToo, "Trash");
    Placed doomedTwin = deliver("INBOX", 2, about("doomed"));
    account().label(doomedTwin, "Work");
    account().setFlag(doomedTwin, "\\Deleted", true);
    Placed lookalike = deliver(work, 3, about("alike").id("x").text("one"));
    deliver("INBOX", 3, about("alike").id("x").text("two"));

    for (Placed message : List.of(only, trashedToo, doomedTwin, lookalike)) {
      failure(ErrorCode.NOT_PERMITTED, () -> mail().removeLabel(refs(message), work, CONFIRMED));
    }

    assertThat(mail().folderStatus(work).total()).isEqualTo(4);
  }

  @Test
  void aServerThatFilesSentMailItselfGetsNoSecondCopy() {
    ((ImapAccount) account()).fileSentMail();

    mail()
        .send(
            Letter.builder().to(List.of("sam@other.example")).subject("Once").build(),
            Route.SEND,
            CONFIRMED);

    assertThat(account().holding("Once")).containsExactly("Sent");
  }

  @Test
  void aSendWhoseOutcomeIsUnknownIsNotSaidToShowInSentNorSentAgain() {
    try (SandboxBridge smtp = SandboxBridge.start()) {
      Map<String, String> its = smtp.environment();
      Mail mail =
          restarted(
              Map.of(
                  "PROTON_SMTP_PORT",
                  its.get("PROTON_SMTP_PORT"),
                  "PROTON_SMTP_SECURITY",
                  "starttls",
                  "PROTON_SMTP_USER",
                  its.get("PROTON_USER"),
                  "PROTON_SMTP_PASSWORD",
                  its.get("PROTON_BRIDGE_PASSWORD"),
                  "PROTON_ALLOWED_SENDERS",
                  its.get("PROTON_USER")));
      Letter letter =
          Letter.builder()
              .to(List.of("sam@other.example"))
              .fromAddress(its.get("PROTON_USER"))
              .build();
      mail.send(letter, Route.SEND, CONFIRMED);
      smtp.faults().dropAfter("SMTP DATA", 1);

      assertThat(failure(ErrorCode.OUTCOME_UNKNOWN, () -> mail.send(letter, Route.SEND, CONFIRMED)))
          .hasMessageContaining("an empty Sent proves nothing");
      failure(ErrorCode.DUPLICATE_SEND, () -> mail.send(letter, Route.SEND, CONFIRMED));
      assertThat(smtp.counters().commands("SMTP DATA")).isEqualTo(2);
    }
  }

  @Test
  void aFolderCannotBeRenamedToPassForSent() {
    account().folder("Planted");

    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> mail().renameFolderOrLabel("Planted", "Sent Items", CONFIRMED));
  }

  @Test
  void whateverLandsUnderTrashCountsAsDiscarded() {
    String work = account().folder("Work");
    String below = account().folder("Trash/kept");
    IntStream.range(0, 13).forEach(n -> deliver(work, n, about("a")));
    String deeper = account().folder("Work/Deep");
    IntStream.range(0, 13).forEach(n -> deliver(deeper, n, about("a")));
    Mail unattended = restarted(Map.of("PROTON_APPROVAL", ""));
    Search all = Search.builder().query("subject:a").build();

    failure(
        ErrorCode.APPROVAL_REQUIRED,
        () -> unattended.renameFolderOrLabel(work, "Trash/x", CONFIRMED));
    assertThat(Stream.of(Job.moveTo(below), Job.of(Job.Kind.APPLY_LABEL, below)))
        .allMatch(job -> unattended.bulk().plan(job, all).needsApproval());
    unattended.renameFolderOrLabel(work, "Job", CONFIRMED);
  }

  @Test
  void aNameWithQuotesAndWildcardsStaysAName() {
    String name = "a \"b\" 100% *";

    mail().createFolderOrLabel(name, Folder.Kind.LABEL, CONFIRMED);
    mail().applyLabel(refs(deliver("INBOX", 0, about("a"))), name, CONFIRMED);

    assertThat(account().holding("a")).containsExactly("INBOX", name);
  }
}
