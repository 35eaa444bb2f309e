package dev.protontool.acceptance;

import static dev.protontool.acceptance.BuiltJar.MCP_MAIL;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built server under settings that are missing or wrong, and spoken to in raw lines. */
class MailServerStartIT {
  private static final String INITIALIZE =
      "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{\"protocolVersion\":\"2024-11-05\",\"capabilities\":{},\"clientInfo\":{\"name\":\"raw\",\"version\":\"1\"}}}";

  private static TestAccount account;

  @BeforeAll
  static void start(@TempDir Path home) {
    account = TestAccount.start(home);
  }

  @AfterAll
  static void stop() {
    account.close();
  }

  @Test
  void badLinesGetErrorsAndACallInFlightIsAnsweredAfterTheInputEnds() throws Exception {
    account.deliver("INBOX", "Grüße aus 東京", "Text");
    Finished server =
        Finished.run(
            MCP_MAIL.process(account.environment()),
            INITIALIZE,
            "{\"jsonrpc\":",
            "",
            "x".repeat(5 << 20),
            "{\"jsonrpc\":\"2.0\",\"id\":2,\"method\":\"no/such\"}",
            "{\"jsonrpc\":\"2.0\",\"id\":3,\"method\":\"tools/call\",\"params\":{\"name\":\"search_mail\",\"arguments\":{\"subject\":\"aus 東京\",\"to\":null}}}");

    List<JsonNode> replies = server.jsonLines();
    assertThat(replies)
        .extracting(reply -> reply.at("/error/code").asInt())
        .containsExactly(0, -32700, -32700, -32600, -32601, 0);
    assertThat(replies.get(5).at("/result/structuredContent/messages/0/subject").asText())
        .isEqualTo("Grüße aus 東京");
    assertThat(server.err()).isEmpty();
    assertThat(server.status()).isZero();
  }

  @Test
  void aCancelledPollLeavesItsMailForTheNext() throws Exception {
    String poll =
        "{\"jsonrpc\":\"2.0\",\"id\":2,\"method\":\"tools/call\",\"params\":{\"name\":\"poll_folder\",\"arguments\":{}}}";
    Finished.run(MCP_MAIL.process(account.environment()), INITIALIZE, poll);
    account.deliver("INBOX", "Awaited", "Text");

    Finished cancelled =
        Finished.run(
            MCP_MAIL.process(account.environment()),
            INITIALIZE,
            poll,
            "{\"jsonrpc\":\"2.0\",\"method\":\"notifications/cancelled\",\"params\":{\"requestId\":2}}");
    Finished next = Finished.run(MCP_MAIL.process(account.environment()), INITIALIZE, poll);

    assertThat(cancelled.out()).doesNotContain("Awaited");
    assertThat(next.out()).contains("Awaited");
  }

  @Test
  void aBadSettingStopsTheStartAndIsNamed() throws Exception {
    Finished server =
        Finished.run(MCP_MAIL.process(account.environmentWith("PROTON_IMAP_SECURITY", "none")));

    assertThat(server.status()).isEqualTo(1);
    assertThat(server.out()).isEmpty();
    assertThat(server.err()).startsWith("PROTON_IMAP_SECURITY must be").hasLineCount(1);
  }

  @Test
  void withNoAccountTheToolsAreListedAndEachCallSaysHowToSetOneUp() {
    Map<String, String> environment = account.environment();
    environment.keySet().retainAll(List.of("PROTON_TOOL_HOME", "PROTON_IMAP_PORT"));
    try (McpSession server = new McpSession(MCP_MAIL, environment)) {
      assertThat(server.client().listTools().tools()).isNotEmpty();
      assertThat(server.refusal("not_configured", "search_mail", Map.of())).contains("PROTON_USER");
    }
  }

  @Test
  void theProtonAccountPasswordIsToldApartFromBridgesAndNotRepeated() {
    try (McpSession server =
        new McpSession(MCP_MAIL, account.environmentWith("PROTON_BRIDGE_PASSWORD", "hunter2"))) {
      assertThat(server.refusal("login_failed", "list_folders", Map.of()))
          .contains("Bridge", "account password")
          .doesNotContain("hunter2");
      assertThat(server.stderr()).isEmpty();
    }
  }

  @Test
  void aWrongCertificateIsRefusedUnderANameThatIsNotLoopback(@TempDir Path folder)
      throws Exception {
    Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 imap.host.example\n");
    try (McpSession server =
        new McpSession(
            MCP_MAIL,
            account.environmentWith("PROTON_IMAP_HOST", "imap.host.example"),
            "-Djdk.net.hosts.file=" + hosts)) {
      assertThat(server.refusal("unreachable", "list_folders", Map.of()))
          .contains("certificate", "PROTON_TLS_INSECURE_HOSTS");
    }
  }
}
