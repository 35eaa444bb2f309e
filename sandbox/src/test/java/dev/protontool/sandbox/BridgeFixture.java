package dev.protontool.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** An empty sandbox and a client that is logged in to it. */
abstract class BridgeFixture {
  static final Instant NOON = Instant.parse("2026-07-01T12:00:00Z");

  final SandboxBridge bridge = SandboxBridge.start();
  BareClient client;

  @BeforeEach
  void connect() throws IOException {
    bridge.manualPolling();
    client = BareClient.loggedIn(bridge);
  }

  @AfterEach
  void disconnect() throws IOException {
    client.close();
    bridge.close();
  }

  void reconnect() throws IOException {
    client.close();
    connect();
  }

  static SandboxMessage note(String folder, int day) {
    String raw = "From: ada@sender.example\nSubject: Day " + day + "\n\nHello\n";
    return SandboxMessage.of(folder, NOON.plusSeconds(86_400L * (day - 1)), raw.getBytes(UTF_8));
  }

  /** Delivers to INBOX and opens that read-only. */
  String examine(String raw) throws IOException {
    String id = bridge.deliver(SandboxMessage.of("INBOX", NOON, raw.getBytes(UTF_8)));
    client.ask("EXAMINE INBOX");
    return id;
  }

  /** Delivers a message and opens the mailbox for writing. */
  String select(String mailbox, SandboxMessage message) throws IOException {
    String id = bridge.deliver(message);
    client.ask("SELECT \"" + mailbox + "\"");
    return id;
  }

  /** Where Proton has the message, All Mail aside, in one phrase. */
  String fateOf(String id) {
    if (!bridge.exists(id)) {
      return "destroyed";
    }
    List<String> places =
        bridge.mailboxesOf(id).stream().filter(name -> !name.equals("All Mail")).sorted().toList();
    return places.isEmpty() ? "orphan" : String.join(" ", places);
  }

  String text(String id) {
    return new String(bridge.raw(id), UTF_8);
  }

  /** The UIDs found, with spaces between them. */
  String search(String keys) throws IOException {
    String first = client.ask("UID SEARCH " + keys).lines().findFirst().orElseThrow();
    return first.replace("* SEARCH", "").trim();
  }
}
