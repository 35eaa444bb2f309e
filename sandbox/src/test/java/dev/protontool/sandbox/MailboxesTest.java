package dev.protontool.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MailboxesTest extends BridgeFixture {
  @Test
  void listShowsRolesRootsAndEncodedNamesInNoFixedOrder() throws IOException {
    bridge.deliver(note("Folders/旅行/R&D", 1));
    String listing = client.ask("LIST \"\" *");
    assertThat(listing)
        .contains(
            "(\\Junk \\Noinferiors \\Unmarked) \"/\" \"Spam\"",
            "(\\Noselect \\Unmarked) \"/\" \"Labels\"",
            "(\\Unmarked) \"/\" \"Folders/&ZcWITA-\"",
            "(\\Marked) \"/\" \"Folders/&ZcWITA-/R&-D\"")
        .doesNotContain("HasChildren", "Scheduled", "Recovered");
    assertThat(List.of(client.ask("LIST \"\" *"), client.ask("LIST \"\" *")))
        .anyMatch(again -> !again.equals(listing));
    assertThat(client.ask("LIST Folders/ %")).contains("&ZcWITA-\"").doesNotContain("R&-D");
    assertThat(client.ask("EXAMINE Folders/&ZcWITA-/R&-D")).contains("* 1 EXISTS");
    assertThat(client.ask("EXAMINE \"Folders/旅行\"")).startsWith("a NO");
  }

  @Test
  void rootsAndAHiddenAllMailStillOpen() throws IOException {
    bridge.deliver(note("Trash", 1));
    bridge.hideAllMail(true);
    assertThat(client.ask("LIST \"\" *")).doesNotContain("All Mail");
    assertThat(client.ask("SELECT \"All Mail\""))
        .contains("* 1 EXISTS")
        .doesNotContain("\\Deleted");
    assertThat(client.ask("SELECT Folders")).contains("* 0 EXISTS", "a OK");
  }

  @Test
  void aFailedSelectLeavesThePreviousMailboxSelected() throws IOException {
    bridge.deliver(note("INBOX", 1));
    client.ask("SELECT inbox");
    assertThat(client.ask("SELECT archive")).isEqualTo("a NO no such mailbox\r\n");
    assertThat(search("ALL")).isEqualTo("1");
    client.ask("UNSELECT");
    assertThat(search("ALL")).startsWith("a NO");
  }

  @Test
  void foldersLabelsStarredAndAllMailShowOneMessage() throws IOException {
    String id = bridge.deliver(note("INBOX", 1).withLabels("Labels/Work").withFlags("\\Flagged"));
    assertThat(bridge.mailboxesOf(id))
        .containsExactlyInAnyOrder("INBOX", "Labels/Work", "Starred", "All Mail");
    client.ask("SELECT Labels/Work");
    client.ask("STORE 1 +FLAGS (\\seen \\Deleted)");
    client.ask("EXAMINE Starred");
    assertThat(search("SEEN UNDELETED")).isEqualTo("1");
    assertThat(client.ask("STATUS INBOX (MESSAGES UNSEEN UIDNEXT)"))
        .startsWith("* STATUS \"INBOX\" (MESSAGES 1 UNSEEN 0 UIDNEXT 2)");
  }

  @Test
  void trashStripsLabelsAndADeletedFolderOrphansItsMail() {
    String trashed = bridge.deliver(note("INBOX", 1).withLabels("Labels/Work"));
    String orphaned = bridge.deliver(note("Folders/a/b", 2));
    bridge.move(trashed, "Trash");
    bridge.renameMailbox("Folders/a", "Folders/c");
    assertThat(bridge.ids("Folders/c/b")).containsExactly(orphaned);
    bridge.deleteMailbox("Folders/c");
    assertThat(bridge.mailboxesOf(trashed)).containsExactlyInAnyOrder("Trash", "All Mail");
    assertThat(bridge.mailboxesOf(orphaned)).containsExactly("All Mail");
  }

  @Test
  void deletingTheSelectedMailboxEndsTheSessionWithBye() throws IOException {
    bridge.createMailbox("Folders/Admin");
    client.ask("EXAMINE Folders/Admin");
    bridge.deleteMailbox("Folders/Admin");
    client.write("a NOOP");
    assertThat(client.line()).startsWith("* BYE");
    assertThatIOException().isThrownBy(client::line);
  }

  @Test
  void namesThatBridgeCannotHaveAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> note("Admin", 1))
        .withMessageContaining("Folders/NAME");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> bridge.createMailbox("Labels/a/b"))
        .withMessageContaining("do not nest");
    assertThatIllegalArgumentException().isThrownBy(() -> bridge.deleteMailbox("INBOX"));
  }
}
