package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.sandbox.SandboxMessage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What only Bridge does. */
class BridgeWaysTest extends SandboxFixture {
  @Test
  void mailboxesAreSortedIntoSystemFoldersAndLabels() {
    account().label(deliver(account().folder("Admin"), 0, about("a")), "Work");

    assertThat(Json.of(mail().listFolders()))
        .contains("{\"name\":\"All Mail\",\"kind\":\"system\",\"role\":\"all\"}")
        .endsWith(
            "{\"name\":\"Folders/Admin\",\"kind\":\"folder\"},{\"name\":\"Labels/Work\",\"kind\":\"label\"}]}")
        .doesNotContain("\"Folders\"");
  }

  @Test
  void aNameThatFitsAFolderAndALabelIsAmbiguous() {
    account().label(deliver(account().folder("Work"), 0, about("a")), "Work");

    assertThat(failure(ErrorCode.AMBIGUOUS, () -> mail().folderStatus("work")))
        .hasMessageContainingAll("Folders/Work", "Labels/Work");
  }

  @Test
  void mailWithNoFolderIsFoundEvenWhenAllMailIsHidden() {
    account().label(deliver("All Mail", 0, about("orphan").id("a")), "Work");
    deliver("INBOX", 0, about("filed!").id("b"));
    bridge().hideAllMail(true);

    List<Row> rows = mail().search(Search.builder().allFolders(true).build()).messages();

    assertThat(rows)
        .extracting(row -> row.ref().folder() + row.alsoIn())
        .containsExactly("INBOX[]", "All Mail[Labels/Work]");
    assertThat(mail().listFolders().folders()).extracting(Folder::name).doesNotContain("All Mail");
  }

  @Test
  void mailWithNoFolderIsFoundWhenOtherMailWithTwoMakesTheCountsAgree() {
    bridge().deliver(SandboxMessage.of("INBOX", START, about("note").bytes()).withLabels("Sent"));
    assertThat(found(Search.builder().allFolders(true))).containsExactly("note");

    deliver("All Mail", -1, about("orphan"));

    assertThat(found(Search.builder().allFolders(true))).containsExactly("note", "orphan");
  }

  @Test
  void aLabelNeverTakesTheEnvelopeOfAnotherMessageOfItsTimeAndSize() {
    deliver("INBOX", 0, about("one").id("a"));
    account().label(deliver("INBOX", 0, about("two").id("b")), "Work");
    deliver("INBOX", 1, about("six").id("c"));
    assertThat(found(Search.builder().allFolders(true))).hasSize(3);
    account().label(deliver("Archive", 1, about("ten").id("d")), "Work");

    assertThat(found(Search.builder().folder("Labels/Work"))).containsExactly("ten", "two");
    assertThat(found(Search.builder().folder("All Mail")))
        .containsExactlyInAnyOrder("one", "two", "six", "ten");
  }

  @Test
  void mailToOneselfAndTrashedMailAreOneRowEach() {
    bridge()
        .deliver(
            SandboxMessage.of("INBOX", START, about("note").bytes())
                .withLabels("Sent")
                .withFlags("\\Flagged"));
    deliver("Trash", -1, about("trashed"));

    assertThat(mail().search(Search.builder().allFolders(true).build()).messages())
        .extracting(row -> row.ref().folder() + row.alsoIn())
        .containsExactly("INBOX[Sent]", "Trash[]");
  }

  @Test
  void aNameKeepsTheCharactersThatBridgeEscapes() {
    inInbox(about("a").from("Zoë\u00a0\"Z\" Martin", "zoe@sender.example"));

    Row row = mail().search(Search.builder().from("zoë \"z\" martin").build()).messages().get(0);

    assertThat(row.from().name()).matches("Zoë\\h\"Z\" Martin");
  }

  @Test
  void aGroupGivesItsMembers() {
    MessageRef ref = inInbox(about("a").header("To", "Team: lena@other.example;, Nobody:;"));

    assertThat(mail().readMessage(ref).row().to())
        .containsExactly(new Address("", "lena@other.example"));
  }

  @Test
  void aFolderThatTakesOverAnOpenFoldersNameIsNotMistakenForIt() {
    deliver(account().folder("Now"), 0, about("last year"));
    assertThat(found(Search.builder().folder("Now"))).containsExactly("last year");

    bridge().renameMailbox("Folders/Now", "Folders/Then");
    deliver(account().folder("Now"), 1, about("this year"));

    assertThat(found(Search.builder().folder("Now"))).containsExactly("this year");
  }

  @Test
  void aGradualRefillIsNotReportedAsNewMail() {
    Poll poll = Poll.of("INBOX");
    List.of(1, 2, 3).forEach(minute -> deliver("INBOX", minute, about("old" + minute)));
    mail().poll(poll);

    bridge().resyncGradually();
    assertThat(mail().poll(poll).rebased()).isTrue();
    bridge().refill(1);
    deliver("INBOX", 4, about("new"));
    assertThat(subjects(mail().poll(poll).messages())).containsExactly("new");
    bridge().refill(2);

    assertThat(mail().poll(poll).messages()).isEmpty();
  }

  @Test
  void aMessageThatCannotBeLoadedIsSkippedAndNamed() {
    List<Placed> all = new ArrayList<>();
    for (int minute = 0; minute < 9; minute++) {
      all.add(deliver("INBOX", minute, about("n" + minute)));
    }
    bridge().faults().makeUnloadable(id(all.get(4)));

    SearchResult result = mail().search(Search.builder().text("hello").build());

    assertThat(subjects(result.messages())).hasSize(8).doesNotContain("n4");
    assertThat(result.skipped()).extracting(MessageRef::uid).containsExactly(all.get(4).uid());
    failure(ErrorCode.FAILED, () -> mail().readMessage(ref(all.get(4))));
  }

  @Test
  void aMessageNestedPastTheLimitIsListedAndAReadSaysWhy() {
    StringBuilder raw = new StringBuilder("From: a@sender.example\r\nSubject: deep\r\n");
    for (int level = 0; level < 60; level++) {
      raw.append(
          "Content-Type: multipart/mixed; boundary=b%s.\r\n\r\n--b%s.\r\n".formatted(level, level));
    }
    raw.append("\r\ntext\r\n");
    for (int level = 59; level >= 0; level--) {
      raw.append("--b%s.--\r\n".formatted(level));
    }
    Placed deep = account().deliver("INBOX", START, raw.toString().getBytes(UTF_8));
    deliver("INBOX", 1, about("fine"));

    SearchResult result = mail().search(Search.builder().build());

    assertThat(subjects(result.messages())).containsExactly("fine", "deep");
    assertThat(mail().search(Search.builder().text("absent").build()).skipped())
        .extracting(MessageRef::uid)
        .containsExactly(deep.uid());
    assertThat(failure(ErrorCode.TOO_LARGE, () -> mail().readMessage(ref(deep))))
        .hasMessageContaining("50 levels");
  }

  @Test
  void aBodyPastTheLimitsOfHtmlIsSkippedInASearchAndAReadSaysWhy() {
    MessageRef ref = inInbox(about("tags").html("<br>\n".repeat(200_001)));

    assertThat(mail().search(Search.builder().text("absent").build()).skipped()).hasSize(1);
    assertThat(failure(ErrorCode.TOO_LARGE, () -> mail().readMessage(ref)))
        .hasMessageContaining("200000 tags");
    assertThat(mail().listAttachments(ref, false, 0).attachments()).isEmpty();
  }

  @Test
  void aFolderThatWillNotOpenIsNamed() {
    deliver("Archive", 0, about("kept"));
    bridge().faults().refuseOn("EXAMINE", 1);

    SearchResult result = mail().search(Search.builder().allFolders(true).build());

    assertThat(subjects(result.messages())).containsExactly("kept");
    assertThat(result.skippedFolders()).containsExactly("INBOX");
  }
}
