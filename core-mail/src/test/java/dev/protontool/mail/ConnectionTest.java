package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectionTest extends SandboxFixture {
  @Test
  void aStoppedBridgeIsNamedAndTheNextCallWorksOnceItIsBack() {
    deliver("INBOX", 0, about("a"));
    assertThat(found(Search.builder())).hasSize(1);
    bridge().faults().stopListening();

    assertThat(failure(ErrorCode.UNREACHABLE, mail()::listFolders))
        .hasMessageContainingAll("Start Proton Mail Bridge", "PROTON_IMAP_PORT");

    bridge().faults().resumeListening();
    assertThat(found(Search.builder())).hasSize(1);
  }

  @Test
  void theAccountPasswordIsToldApartFromBridges() {
    Mail wrong = restarted(Map.of("PROTON_BRIDGE_PASSWORD", "mein Paßwort \"x\"\r\n"));

    assertThat(failure(ErrorCode.LOGIN_FAILED, wrong::listFolders))
        .hasMessageContaining("not your Proton account password");
    assertThat(bridge().counters().commands("LOGIN")).isEqualTo(1);
  }

  @Test
  void withNoAccountNothingIsContactedAndEachCallSaysWhatToSet() {
    assertThat(failure(ErrorCode.NOT_CONFIGURED, restarted(Map.of("PROTON_USER", ""))::listFolders))
        .hasMessageContainingAll("PROTON_USER", "PROTON_BRIDGE_PASSWORD");
    failure(ErrorCode.NOT_CONFIGURED, restarted(Map.of("PROTON_BRIDGE_PASSWORD", ""))::listFolders);
    assertThat(bridge().counters().commands()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "PROTON_IMAP_PORT,11a3",
    "PROTON_IMAP_PORT,70000",
    "PROTON_IMAP_SECURITY,none",
    "PROTON_IMAP_HOST,127.0.0.1:1143",
    "PROTON_CACHE_MB,-1"
  })
  void aBadSettingStopsTheStartAndIsNamed(String key, String value) {
    assertThat(failure(ErrorCode.NOT_CONFIGURED, () -> restarted(Map.of(key, value))))
        .hasMessageStartingWith(key);
  }

  @Test
  void theWrongKindOfTlsNamesTheSetting() {
    assertThat(
            failure(
                ErrorCode.UNREACHABLE,
                restarted(Map.of("PROTON_IMAP_SECURITY", "SSL"))::listFolders))
        .hasMessageContaining("PROTON_IMAP_SECURITY to starttls");
  }

  @ParameterizedTest
  @CsvSource({
    "220 127.0.0.1 ESMTP Service Ready",
    "* PREAUTH come in",
    "* OK [CAPABILITY IMAP4rev1] no TLS here"
  })
  void aServerWithoutImapOrTlsNeverGetsThePassword(String greeting) throws Exception {
    try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Mail mail = restarted(Map.of("PROTON_IMAP_PORT", "" + other.getLocalPort()));
      CompletableFuture<ToolException> error =
          CompletableFuture.supplyAsync(() -> failure(ErrorCode.UNREACHABLE, mail::listFolders));
      try (Socket client = other.accept()) {
        client.getOutputStream().write((greeting + "\r\n").getBytes(UTF_8));
        client.shutdownOutput();
        assertThat(new String(client.getInputStream().readAllBytes(), UTF_8))
            .doesNotContain("LOGIN");
      }
      assertThat(error.get()).hasMessageContaining("PROTON_IMAP_PORT");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "LIST,1",
    "EXAMINE,1",
    "UID SEARCH,1",
    "UID FETCH,1",
    "UID FETCH,2",
    "UID FETCH,3",
    "LOGIN,1"
  })
  void aDropAtAnyStepIsRecoveredFrom(String command, int nth) {
    deliver("INBOX", 0, about("a"));
    deliver("INBOX", 1, about("b"));
    bridge().faults().dropOn(command, nth);

    assertThat(found(Search.builder().text("hello"))).containsExactly("b", "a");
    assertThat(bridge().counters().commands("LOGIN")).isEqualTo(2);
  }

  @Test
  void connectionsAreKeptAndReplacedWhenTheyHaveDied() {
    MessageRef ref = inInbox(about("a"));
    mail().search(Search.builder().build());
    assertThat(bridge().counters().commands("EXAMINE")).as("inbox, Sent, inbox").isEqualTo(3);
    mail().search(Search.builder().build());
    mail().readMessage(ref);
    assertThat(bridge().counters().commands("LOGIN")).isEqualTo(1);
    assertThat(bridge().counters().commands("EXAMINE")).isEqualTo(3);

    bridge().faults().dropConnections();

    assertThat(mail().readMessage(ref).body()).isEqualTo("Hello.");
  }

  @Test
  void aDropWhileReconnectingIsNotBlamedOnTheSettings() {
    inInbox(about("a"));
    mail().listFolders();
    bridge().faults().dropConnections();
    bridge().faults().dropOn("STARTTLS", 1);

    assertThat(failure(ErrorCode.UNREACHABLE, mail()::listFolders))
        .hasMessageContaining("keeps dropping the connection");
    assertThat(found(Search.builder())).containsExactly("a");
  }

  @Test
  void aStallTimesOutAndTheNextCallWorks() {
    inInbox(about("a"));
    mail().listFolders();
    Mail impatient = restarted(Map.of("PROTON_TIMEOUT_SECONDS", "2"));
    bridge().faults().stallOn("UID FETCH", 2);

    failure(ErrorCode.TIMEOUT, () -> impatient.search(Search.builder().build()));

    assertThat(impatient.search(Search.builder().build()).messages()).hasSize(1);
  }

  @Test
  void anInterruptCancelsASearchAndLeavesTheConnectionUsable() {
    IntStream.range(0, 5).forEach(minute -> deliver("INBOX", minute, about("a")));
    Progress cancel = (done, total, what) -> Thread.currentThread().interrupt();

    assertThat(
            failure(
                ErrorCode.FAILED,
                () -> mail().withProgress(cancel).search(Search.builder().text("absent").build())))
        .hasMessageContaining("cancelled");

    assertThat(Thread.interrupted()).isTrue();
    assertThat(found(Search.builder())).hasSize(5);
  }

  @Test
  void callsFromManyThreadsEachGetTheirOwnAnswer() {
    List<MessageRef> refs =
        IntStream.range(0, 12)
            .mapToObj(
                n ->
                    ref(deliver(n % 2 == 0 ? "INBOX" : "Archive", n, about("n").text("body " + n))))
            .toList();

    List<CompletableFuture<String>> reads =
        refs.stream()
            .map(
                ref ->
                    CompletableFuture.supplyAsync(
                        () -> mail().readMessage(ref).body(), work -> new Thread(work).start()))
            .toList();

    assertThat(reads)
        .extracting(CompletableFuture::join)
        .isEqualTo(IntStream.range(0, 12).mapToObj(n -> "body " + n).toList());
  }
}
