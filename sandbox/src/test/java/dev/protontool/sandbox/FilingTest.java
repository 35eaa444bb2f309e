package dev.protontool.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilingTest extends BridgeFixture {
  @Test
  void whatOneMoveDestroyedLeavesTrashOneAtATimeAfterThePoll() throws IOException {
    IntStream.rangeClosed(1, 3).forEach(day -> bridge.deliver(note("INBOX", day)));
    client.ask("SELECT INBOX");
    client.ask("COPY 1:3 Trash");
    client.ask("MOVE 1:3 Trash");
    assertThat(bridge.allIds()).isEmpty();
    assertThat(bridge.ids("Trash")).hasSize(3);

    bridge.beginPoll();

    assertThat(Stream.generate(() -> bridge.ids("Trash").size()).limit(3)).containsExactly(2, 1, 0);
  }

  @Test
  void aPollCanBeLateAndTrashCanTakeTheStar() throws IOException {
    bridge.letTrashStripStars();
    String id = select("INBOX", note("INBOX", 1).withFlags("\\Flagged"));
    bridge.pollAfter(Duration.ofDays(1));

    client.ask("MOVE 1 Trash");

    assertThat(bridge.flags(id)).isEmpty();
    assertThat(bridge.ids("Starred")).containsExactly(id);
  }

  @ParameterizedTest(name = "in {0}, {2} from {1} to {3}: {4}, {5}")
  @CsvSource({
    "INBOX, INBOX, MOVE, Archive, OK, Archive",
    "Drafts, Drafts, MOVE, Trash, OK, Trash",
    "INBOX+Labels/a, INBOX, MOVE, Trash, OK, Trash",
    "INBOX+Labels/a, INBOX, COPY, Trash, OK, Trash",
    "INBOX, INBOX, MOVE, Labels/b, OK, INBOX Labels/b",
    "INBOX+Labels/a, Labels/a, MOVE, Archive, OK, Archive",
    "INBOX+Labels/a, Labels/a, MOVE, Labels/b, OK, INBOX Labels/b",
    "INBOX+Starred, Starred, MOVE, Archive, OK, Archive",
    "INBOX, INBOX, MOVE, Starred, OK, Starred",
    "INBOX, INBOX, MOVE, Sent, NO, INBOX",
    "Sent, Sent, MOVE, INBOX, NO, Sent",
    "INBOX, All Mail, MOVE, Archive, NO, INBOX",
    "INBOX, INBOX, MOVE, All Mail, NO, INBOX",
    "Scheduled, Scheduled, MOVE, Archive, NO, Scheduled",
    "INBOX, INBOX, COPY, Labels/b, OK, INBOX Labels/b",
    "INBOX, INBOX, COPY, Starred, OK, INBOX Starred",
    "INBOX, INBOX, COPY, Archive, OK, Archive",
    "All Mail, All Mail, COPY, Archive, OK, Archive",
    "INBOX, INBOX, COPY, Sent, OK, INBOX",
    "Archive, Archive, MOVE, Drafts, OK, INBOX",
    "INBOX, INBOX, COPY, All Mail, NO, INBOX",
    "INBOX, INBOX, COPY, Scheduled, NO, INBOX",
    "INBOX, INBOX, COPY, Folders, NO, INBOX",
    // The target already holds the message.
    "Trash, Trash, MOVE, Trash, OK, destroyed",
    "Trash, Trash, COPY, Trash, OK, destroyed",
    "Drafts, Drafts, MOVE, Drafts, OK, destroyed",
    "Drafts, Drafts, COPY, Drafts, OK, destroyed",
    "Trash+Starred, Trash, MOVE, Trash, OK, Starred Trash",
    "Trash, All Mail, MOVE, Trash, NO, destroyed",
    "Trash, All Mail, COPY, Trash, OK, destroyed",
    "Archive, All Mail, MOVE, Archive, NO, orphan",
    "Archive, Archive, MOVE, Archive, OK, Archive"
  })
  void copyAndMoveDoWhatBridgeDoes(
      String start, String source, String verb, String target, String answer, String fate)
      throws IOException {
    bridge.createMailbox("Labels/b");
    String id = select(source, placed(start));
    assertThat(client.ask("UID " + verb + " 1 \"" + target + "\"")).contains("a " + answer);
    assertThat(fateOf(id)).isEqualTo(fate);
    bridge.poll();
    for (String mailbox : new String[] {source, target}) {
      assertThat(bridge.ids(mailbox).contains(id))
          .isEqualTo(bridge.exists(id) && bridge.mailboxesOf(id).contains(mailbox));
    }
  }

  @ParameterizedTest(name = "in {0}, {2} in {1}: {3}, {4}")
  @CsvSource({
    "INBOX+Labels/a, Labels/a, UID EXPUNGE 1, OK, INBOX",
    "INBOX+Starred, Starred, EXPUNGE, OK, INBOX",
    "INBOX, INBOX, EXPUNGE, OK, orphan",
    "Spam, Spam, CLOSE, OK, orphan",
    "Trash, Trash, CLOSE, OK, destroyed",
    "Trash, Trash, UNSELECT, OK, Trash",
    "Trash, Trash, UID EXPUNGE 2, OK, Trash",
    "Drafts, Drafts, UID EXPUNGE 1, OK, destroyed",
    "Drafts+Labels/a, Drafts, EXPUNGE, OK, Labels/a",
    "INBOX, All Mail, EXPUNGE, NO, INBOX"
  })
  void expungingTakesWhatAnyClientFlagged(
      String start, String mailbox, String command, String answer, String fate) throws IOException {
    String id = select(mailbox, placed(start));
    try (BareClient other = BareClient.loggedIn(bridge)) {
      other.ask("SELECT \"" + mailbox + "\"");
      other.ask("STORE 1 +FLAGS (\\Deleted)");
    }
    assertThat(client.ask(command)).contains("a " + answer);
    assertThat(fateOf(id)).isEqualTo(fate);
  }

  @ParameterizedTest
  @CsvSource({"Trash, Trash, destroyed", "Archive, Archive, orphan", "Archive, Trash, Archive"})
  void aMoveFromAStaleSelectionSaysOkAndMovesNothing(String movedTo, String target, String fate)
      throws IOException {
    String id = select("INBOX", note("INBOX", 1));
    bridge.move(id, movedTo);
    assertThat(client.ask("UID MOVE 1 " + target)).isEqualTo("* 1 EXPUNGE\r\na OK MOVE\r\n");
    assertThat(fateOf(id)).isEqualTo(fate);
  }

  @Test
  void moveReportsCopyUidUntaggedAndCopyTagged() throws IOException {
    String first = bridge.deliver(note("INBOX", 1));
    select("INBOX", note("INBOX", 2));
    bridge.createMailbox("Labels/a");
    assertThat(client.ask("UID COPY 2,1 Labels/a"))
        .isEqualTo("a OK [COPYUID " + bridge.uidValidity("Labels/a") + " 1:2 1:2] COPY\r\n");
    assertThat(bridge.uid("Labels/a", first)).as("paired wrongly").isEqualTo(2);
    assertThat(client.ask("MOVE 1 Labels/a")).contains(" 1 3]").doesNotContain("EXPUNGE");
    assertThat(client.ask("UID MOVE 2 Archive"))
        .isEqualTo(
            "* OK [COPYUID "
                + bridge.uidValidity("Archive")
                + " 2 1]\r\n* 2 EXPUNGE\r\na OK MOVE\r\n");
    assertThat(client.ask("UID COPY 9 Archive")).isEqualTo("a OK COPY\r\n");
    assertThat(client.ask("UID MOVE 1 Nowhere")).startsWith("a NO [TRYCREATE] no such mailbox");
    client.ask("EXAMINE INBOX");
    assertThat(client.ask("UID COPY 1 Archive")).startsWith("a NO the mailbox is read-only");
  }

  @Test
  void theSourceOfACopyAndTheLabelsLostToTrashWaitForThePoll() throws IOException {
    String id = select("INBOX", placed("INBOX+Labels/a"));
    client.ask("UID COPY 1 Trash");
    assertThat(client.ask("NOOP")).doesNotContain("EXPUNGE");
    assertThat(bridge.ids("Labels/a")).containsExactly(id);
    bridge.poll();
    assertThat(client.ask("NOOP")).startsWith("* 1 EXPUNGE");
    assertThat(bridge.ids("Labels/a")).isEmpty();
  }

  @Test
  void thePollComesByItself() throws IOException {
    try (SandboxBridge polling = SandboxBridge.start();
        BareClient idler = BareClient.loggedIn(polling)) {
      polling.deliver(note("INBOX", 1));
      idler.ask("SELECT INBOX");
      idler.ask("UID COPY 1 Archive");
      idler.ask("IDLE");
      assertThat(idler.line()).isEqualTo("* 1 EXPUNGE\r\n");
    }
  }

  @Test
  void protonsNextUpdateOverwritesFlagsThatStayedLocal() throws IOException {
    String id = select("INBOX", note("INBOX", 1));
    client.ask("STORE 1 +FLAGS (\\Answered Later)");
    bridge.poll();
    assertThat(bridge.flags(id)).containsExactlyInAnyOrder("\\Answered", "Later");
    client.ask("STORE 1 +FLAGS (\\Seen)");
    bridge.poll();
    assertThat(bridge.flags(id)).containsExactly("\\Seen");
  }

  @Test
  void createWorksOnlyBelowTheTwoRootsAndCanLeaveAStrayLabel() throws IOException {
    assertThat(client.ask("CREATE Folders/a/b")).startsWith("a OK");
    assertThat(client.ask("CREATE Folders/a")).startsWith("a NO a mailbox with that name already");
    assertThat(client.ask("CREATE Top")).startsWith("a NO invalid mailbox name");
    assertThat(client.ask("CREATE Labels/Archive")).startsWith("a NO");
    assertThat(client.ask("CREATE Labels/x/y")).startsWith("a NO a label cannot have children");
    assertThat(client.ask("LIST \"\" Labels/*")).contains("\"Labels/x\"").hasLineCount(2);
  }

  @Test
  void renamingTheInboxEmptiesItAndDeletingAFolderOrphansItsMail() throws IOException {
    String id = bridge.deliver(placed("INBOX+Labels/l"));
    assertThat(client.ask("RENAME INBOX Folders/x")).startsWith("a OK");
    assertThat(bridge.ids("INBOX")).isEmpty();
    assertThat(client.ask("RENAME Folders/x Labels/y")).startsWith("a NO");
    assertThat(client.ask("RENAME Archive Folders/y")).startsWith("a NO");
    assertThat(client.ask("DELETE Trash")).startsWith("a NO");
    client.ask("RENAME Folders/x Folders/top/x");
    client.ask("DELETE Labels/l");
    assertThat(fateOf(id)).isEqualTo("Folders/top/x");
    client.ask("DELETE Folders/top");
    assertThat(fateOf(id)).isEqualTo("orphan");
  }

  private static SandboxMessage placed(String places) {
    String[] names = places.split("\\+", -1);
    SandboxMessage message = note(names[0], 1);
    return places.endsWith("Starred")
        ? message.withFlags("\\Flagged")
        : message.withLabels(Arrays.copyOfRange(names, 1, names.length));
  }
}
