package dev.protontool.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import org.junit.jupiter.api.Test;

class FaultsTest extends BridgeFixture {
  @Test
  void aRefusalHitsOnlyTheNthCommandFromNow() throws IOException {
    client.ask("NOOP");
    bridge.counters().reset();
    bridge.faults().refuseOn("noop", 2);
    assertThat(client.ask("NOOP")).startsWith("a OK");
    assertThat(client.ask("NOOP")).startsWith("a NO");
    assertThat(client.ask("NOOP")).startsWith("a OK");
    client.ask("UID FETCH 1 UID");
    assertThat(bridge.counters().commands("NOOP")).isEqualTo(3);
    assertThat(bridge.counters().commands("UID FETCH")).isEqualTo(1);
    assertThat(bridge.counters().commands()).isEqualTo(4);
  }

  @Test
  void aDropClosesAndAStallStaysSilent() throws IOException {
    bridge.faults().dropOn("NOOP", 1);
    bridge.faults().stallOn("NOOP", 2);
    assertThatThrownBy(() -> client.ask("NOOP")).isInstanceOf(EOFException.class);
    reconnect();
    client.giveUpAfter(200);
    assertThatThrownBy(() -> client.ask("NOOP")).isInstanceOf(SocketTimeoutException.class);
    reconnect();
    assertThat(client.ask("CAPABILITY")).contains("a OK");
  }

  @Test
  void aMoveHappensThoughNotOneLineOfItsAnswerArrives() throws IOException {
    String id = select("INBOX", note("INBOX", 1));
    bridge.faults().dropAfter("UID MOVE", 1);
    bridge.faults().stallAfter("UID MOVE", 2);
    client.write("a UID MOVE 1 Archive");
    assertThatThrownBy(client::line).isInstanceOf(EOFException.class);
    assertThat(bridge.ids("Archive")).containsExactly(id);
    reconnect();
    client.ask("SELECT Archive");
    client.giveUpAfter(500);
    client.write("a UID MOVE 1 Trash");
    assertThatThrownBy(client::line).isInstanceOf(SocketTimeoutException.class);
    assertThat(fateOf(id)).isEqualTo("Trash");
  }

  @Test
  void aRefusedMoveCanHaveHappenedAndShowsOnlyAtThePoll() throws IOException {
    String id = select("INBOX", note("INBOX", 1));
    bridge.faults().refuseAfter("UID MOVE", 1);
    assertThat(client.ask("UID MOVE 1 Archive")).startsWith("a NO");
    assertThat(fateOf(id)).isEqualTo("Archive");
    assertThat(bridge.ids("INBOX")).containsExactly(id);
    assertThat(bridge.ids("Archive")).isEmpty();
    bridge.poll();
    assertThat(bridge.ids("INBOX")).isEmpty();
    assertThat(bridge.ids("Archive")).containsExactly(id);
  }

  @Test
  void oneUnloadableMessageFailsAnExpensiveSearchButNotItsEnvelope() throws IOException {
    bridge.deliver(note("INBOX", 1));
    bridge.faults().makeUnloadable(examine("Subject: x\n\n"));
    assertThat(search("UID 1 FROM ada")).startsWith("a NO");
    assertThat(client.ask("FETCH 2 BODY.PEEK[HEADER]")).startsWith("a NO");
    assertThat(client.ask("FETCH 2 (ENVELOPE BODYSTRUCTURE)")).contains("a OK");
    bridge.faults().clear();
    assertThat(search("FROM ada")).isEqualTo("1");
  }

  @Test
  void aStoppedSandboxComesBackOnTheSamePort() throws IOException {
    int port = bridge.imapPort();
    bridge.faults().stopListening();
    assertThatIOException().isThrownBy(() -> client.ask("NOOP"));
    assertThatThrownBy(this::reconnect).isInstanceOf(ConnectException.class);
    bridge.faults().resumeListening();
    reconnect();
    assertThat(bridge.imapPort()).isEqualTo(port);
    assertThat(client.ask("NOOP")).startsWith("a OK");
  }
}
