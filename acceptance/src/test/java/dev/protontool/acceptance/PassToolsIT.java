package dev.protontool.acceptance;

import static dev.protontool.acceptance.TestVault.LOGIN;
import static dev.protontool.acceptance.TestVault.MARKER;
import static dev.protontool.acceptance.TestVault.PASSWORD;
import static dev.protontool.acceptance.TestVault.REASON;
import static dev.protontool.acceptance.TestVault.VAULT;
import static dev.protontool.acceptance.TestVault.field;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.sandbox.pass.PassCall;
import dev.protontool.sandbox.pass.PassFault;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SandboxPass;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PassToolsIT {
  private static final Map<String, Map<String, ?>> CALLS =
      Map.of(
          "session_status", Map.of(),
          "list_vaults", Map.of(),
          "list_shares", Map.of(),
          "list_items", Map.of("state", "all"),
          "search_notes", Map.of("share_id", VAULT.id(), "query", "needle", "reason", REASON),
          "list_fields", Map.of("share_id", VAULT.id(), "item_id", LOGIN.id(), "reason", REASON),
          "read_field", field("password"),
          "create_field_handoff", field("password"),
          "password_health", Map.of(),
          "release_field_handoff", Map.of("handoff_id", "unknown"));

  private TestVault vault;
  private SandboxPass sandbox;

  @BeforeEach
  void start(@TempDir Path home) {
    vault = TestVault.start(home);
    sandbox = vault.sandbox();
  }

  @AfterEach
  void stop() {
    vault.close();
  }

  @Test
  void aServerWithNoLocaleListsItsToolsUntouchedAndThenFindsAndReadsALogin() {
    sandbox.setSession(PassSession.AGENT);
    try (McpSession server = McpSession.approving(BuiltJar.MCP_PASS, vault.environment())) {
      assertThat(server.client().listTools().tools())
          .extracting(tool -> tool.name())
          .containsExactlyInAnyOrderElementsOf(CALLS.keySet());
      assertThat(sandbox.calls()).isEmpty();

      assertThat(
              server.call(
                  "list_items", Map.of("share_id", VAULT.id(), "query", "SHOP", "limit", "5")))
          .hasToString(
              "{\"items\":[{\"id\":\"%s\",\"share_id\":\"%s\",\"title\":\"Shop\",\"state\":\"active\",\"item_type\":\"login\"}],\"total\":1}"
                  .formatted(LOGIN.id(), VAULT.id()));
      assertThat(server.call("read_field", field("password")).path("value").asText())
          .isEqualTo(PASSWORD);
      assertThat(server.call("read_field", field("本番")).path("field").asText()).isEqualTo("本番");
      assertThat(sandbox.calls())
          .extracting(PassCall::command)
          .containsExactly(
              "--version", "item list", "item list", "item view", "item list", "item view");
      assertThat(sandbox.calls().get(3).environment())
          .containsEntry("PROTON_PASS_AGENT_REASON", REASON);

      JsonNode receipt = server.call("create_field_handoff", field("password"));
      assertThat(receipt.fieldNames())
          .toIterable()
          .containsExactly("handoff_id", "file_path", "expires_at", "consumer_module_url", "field");
      Map<String, String> id = Map.of("handoff_id", receipt.path("handoff_id").asText());
      assertThat(server.call("release_field_handoff", id)).hasToString("{\"released\":true}");
      assertThat(server.call("release_field_handoff", id)).hasToString("{\"released\":false}");
    }
  }

  @Test
  void noSecretShowsAnywhereButInAReadValueAndAHandoffFile() throws IOException {
    Map<String, String> environment = vault.environment();
    environment.put("PROTON_TIMEOUT_SECONDS", "2");
    List<JsonNode> shown = new ArrayList<>();
    try (McpSession server = McpSession.approving(BuiltJar.MCP_PASS, environment)) {
      BiConsumer<String, Map<String, ?>> call =
          (tool, arguments) -> {
            ObjectNode result =
                Finished.JSON.valueToTree(server.attempt(tool, arguments).structuredContent());
            shown.add(
                tool.equals("read_field") && !arguments.get("field").toString().startsWith("totp")
                    ? result.without("value")
                    : result);
          };
      for (PassSession session : PassSession.values()) {
        sandbox.setSession(session);
        CALLS.forEach(call);
      }
      for (PassFault fault : PassFault.values()) {
        sandbox.setFault(fault);
        // These two take seconds, and end in the same code whichever tool ran.
        for (String tool :
            fault == PassFault.HANG || fault == PassFault.FLOOD
                ? Set.of("read_field")
                : CALLS.keySet()) {
          sandbox.setSession(PassSession.USER);
          call.accept(tool, CALLS.get(tool));
        }
      }
      sandbox.setFault(PassFault.NONE);
      Stream.of("totp", "totp_uri", "Twin", "absent")
          .forEach(name -> call.accept("read_field", field(name)));
      for (Map<String, String> wrong :
          List.of(
              Map.of("origin", "https://evil.example"),
              Map.of("item_id", "gone"),
              Map.of("item_id", "--help"))) {
        Map<String, Object> arguments = field("password");
        arguments.putAll(wrong);
        call.accept("create_field_handoff", arguments);
      }
      sandbox.setVersion("2.0.2");
      call.accept("list_items", Map.of());
      CALLS.forEach(call);
      Files.delete(sandbox.executable());
      CALLS.forEach(call);

      assertThat(
              shown.stream()
                  .flatMap(result -> result.findValuesAsText("file_path").stream())
                  .map(Path::of))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).usingCharset(UTF_8).hasContent(PASSWORD));
      assertThat(server.stderr()).isEmpty();
    }

    assertThat(shown.stream().map(result -> result.path("error").asText()))
        .contains(
            "",
            "not_logged_in",
            "logged_out",
            "locked",
            "keyring_unavailable",
            "unreachable",
            "not_permitted",
            "timeout",
            "too_large",
            "failed",
            "not_found",
            "ambiguous",
            "bad_argument",
            "cli_too_old",
            "cli_missing");
    assertThat(shown + " " + sandbox.calls()).doesNotContain(MARKER);
    assertThat(vault.home().resolve("audit.log")).content(UTF_8).contains(REASON);
    assertThat(vault.home().toFile().listFiles(File::isFile))
        .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain(MARKER));
  }

  @Test
  void theServerAndTheCommandLineTakeTurnsAndShareOneLimit() throws Exception {
    Map<String, String> environment = vault.environment();
    environment.put(
        "PROTON_PASS_ACCESS_POLICY",
        "{\"allowed_items\":[{\"share_id\":\"%s\",\"item_id\":\"%s\",\"fields\":[\"password\"]}],\"max_reads_per_minute\":2}"
            .formatted(VAULT.id(), LOGIN.id()));
    // A slow network, so that runs which did not take turns would meet.
    sandbox.duringEachCall(call -> LockSupport.parkNanos(100_000_000));
    try (McpSession server = McpSession.approving(BuiltJar.MCP_PASS, environment)) {
      FutureTask<Finished> command =
          new FutureTask<>(() -> Finished.run(vault.command(environment, "read")));
      new Thread(command).start();
      while (!command.isDone()) {
        server.call("list_vaults", Map.of());
      }
      assertThat(command.get().out()).isEqualTo(PASSWORD + "\n");
      assertThat(sandbox.mostCallsAtOnce()).isOne();

      server.call("read_field", field("password"));
      assertThat(server.refusal("rate_limited", "create_field_handoff", field("password")))
          .doesNotContain(MARKER);
      assertThat(server.refusal("policy_denied", "read_field", field("username")))
          .doesNotContain(MARKER);
    }
  }

  @Test
  void aBadPolicyStopsTheStartAndNamesTheKey() throws Exception {
    Map<String, String> environment = vault.unattended();
    environment.put("PROTON_PASS_ACCESS_POLICY", "");
    Finished server = Finished.run(BuiltJar.MCP_PASS.process(environment));
    assertThat(server.status()).isOne();
    assertThat(server.out()).isEmpty();
    assertThat(server.err()).contains("PROTON_PASS_ACCESS_POLICY").hasLineCount(1);
  }
}
