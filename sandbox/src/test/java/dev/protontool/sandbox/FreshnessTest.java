package dev.protontool.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class FreshnessTest extends BridgeFixture {
  @Test
  void uidOneIsTheNewestOldMessageAndLaterMailTakesHighUids() throws IOException {
    try (SandboxBridge synced =
            SandboxBridge.start(List.of(note("INBOX", 1), note("INBOX", 3), note("INBOX", 2)));
        BareClient reader = BareClient.loggedIn(synced)) {
      assertThat(synced.uid("INBOX", synced.deliver(note("INBOX", 4)))).isEqualTo(4);
      reader.ask("EXAMINE INBOX");
      assertThat(reader.ask("UID FETCH 1:* INTERNALDATE"))
          .contains(
              "\"03-Jul-2026 12:00:00 +0000\" UID 1)", "\"01-Jul-2026 12:00:00 +0000\" UID 3)");
    }
  }

  @Test
  void aSearchRunsOnTheOldSnapshotAndOnlyThenReportsNews() throws IOException {
    String old = examine("Subject: x\n\n");
    bridge.setFlag(old, "\\Flagged", true);
    bridge.deliver(note("INBOX", 2).withFlags("\\Flagged"));
    assertThat(client.ask("UID SEARCH FLAGGED"))
        .startsWith("* SEARCH\r\n* 1 FETCH (FLAGS (\\Flagged \\Recent))\r\n* 2 EXISTS\r\n");
    assertThat(search("FLAGGED")).isEqualTo("1 2");
  }

  @Test
  void departedMailStillMatchesUntilANoop() throws IOException {
    String moved = bridge.deliver(note("INBOX", 1));
    String destroyed = bridge.deliver(note("INBOX", 2));
    examine("Subject: stays\n\n");
    bridge.move(moved, "Archive");
    bridge.destroy(destroyed);
    assertThat(client.ask("UID SEARCH ALL")).startsWith("* SEARCH 1 2 3\r\na OK [EXPUNGEISSUED]");
    assertThat(client.ask("NOOP")).startsWith("* 1 EXPUNGE\r\n* 1 EXPUNGE\r\na OK");
    assertThat(client.ask("UID SEARCH ALL")).startsWith("* SEARCH 3\r\na OK command");
  }

  @Test
  void mailThatEntersAndLeavesBetweenTwoCommandsStaysUntilTheMailboxIsOpenedAgain()
      throws IOException {
    examine("Subject: stays\n\n");
    String ghost = bridge.deliver(note("INBOX", 2));
    bridge.move(ghost, "Archive");
    bridge.move(ghost, "INBOX");
    client.ask("NOOP");
    client.ask("NOOP");
    assertThat(search("ALL")).isEqualTo("1 2");
    bridge.move(bridge.deliver(note("INBOX", 3)), "Trash");
    assertThat(client.ask("STATUS INBOX (MESSAGES UIDNEXT)")).contains("(MESSAGES 3 UIDNEXT 5)");
    client.ask("EXAMINE INBOX");
    assertThat(search("ALL")).isEqualTo("1 3");
  }

  @Test
  void mailKeepsTheFlagsThatItCameWithIfTheyChangeBeforeTheSessionIsTold() throws IOException {
    client.ask("EXAMINE INBOX");
    bridge.setFlag(bridge.deliver(note("INBOX", 1)), "\\Seen", true);
    client.ask("NOOP");
    bridge.deliver(note("INBOX", 2).withFlags("\\Seen"));
    client.ask("NOOP");
    assertThat(search("UNSEEN")).isEqualTo("1");
  }

  @Test
  void idleRelaysArrivals() throws IOException {
    client.ask("SELECT INBOX");
    assertThat(client.ask("IDLE")).startsWith("+");
    bridge.deliver(note("INBOX", 1));
    assertThat(client.line()).isEqualTo("* 1 EXISTS\r\n");
    assertThat(client.tell("DONE")).endsWith("a OK IDLE\r\n");
  }

  @Test
  void aStarReachesStarredOnlyAtTheNextPoll() throws IOException {
    String id = bridge.deliver(note("INBOX", 1).withFlags("\\Seen"));
    client.ask("SELECT INBOX");
    assertThat(client.ask("UID STORE 1 FLAGS (\\Flagged)"))
        .contains("(FLAGS (\\Flagged \\Recent) UID 1)");
    assertThat(bridge.ids("Starred")).isEmpty();
    bridge.poll();
    assertThat(bridge.ids("Starred")).containsExactly(id);
  }

  @Test
  void aResyncDropsClientsAndChangesEverythingButTheInternalId() throws IOException {
    String older = examine("Subject: x\n\n");
    long validity = bridge.uidValidity("INBOX");
    String gluonId =
        client.section("BODY[HEADER.FIELDS (X-Pm-Gluon-Id)]").lines().findFirst().orElseThrow();
    String newer = bridge.deliver(note("INBOX", 2));
    bridge.resyncGradually();
    assertThatIOException().isThrownBy(() -> client.ask("NOOP"));
    assertThat(bridge.uidValidity("INBOX")).isGreaterThan(validity);
    assertThat(bridge.ids("INBOX")).isEmpty();
    bridge.refill(1);
    assertThat(bridge.ids("INBOX")).containsExactly(newer);
    bridge.refill(5);
    reconnect();
    client.ask("EXAMINE INBOX");
    assertThat(client.ask("UID FETCH 2 BODY[HEADER]")).contains(older).doesNotContain(gluonId);
  }
}
