package dev.protontool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class InstallationCommandsTest {
  @TempDir Path home;
  private final SandboxBridge bridge = SandboxBridge.start(List.of());
  private final Map<String, String> environment = new HashMap<>(bridge.environment());

  @BeforeEach
  void isolate() {
    // With this HOME and no PATH, no pass-cli is found.
    environment.put("HOME", home.toString());
    environment.put("PROTON_TOOL_HOME", home.toString());
    environment.put("PROTON_PASS_HANDOFF_DIR", home.resolve("handoffs").toString());
  }

  @AfterEach
  void stop() {
    bridge.close();
    System.clearProperty("proton-tool.bin");
  }

  @Test
  void doctorPassesWhatWorksAndSkipsWhatIsNotInUse() throws IOException {
    assertThat(json(0, "doctor").findValuesAsText("status"))
        .containsExactly("ok", "skipped", "ok", "ok", "skipped", "skipped", "ok");

    environment.keySet().removeAll(List.of("PROTON_USER", "PROTON_BRIDGE_PASSWORD"));
    assertThat(run(0, "doctor", "--profile", "work"))
        .contains("proton-tool --profile work mail setup");
  }

  @Test
  void doctorNamesTheFixOfEachFailure() throws IOException {
    bridge.faults().stopListening();
    environment.put("PASS_CLI_PATH", home.resolve("gone").toString());
    Path settings = Files.writeString(home.resolve("settings.json"), "{}");
    Files.setPosixFilePermissions(settings, PosixFilePermissions.fromString("rw-r--r--"));

    assertThat(run(1, "doctor"))
        .containsSubsequence(
            "Start Proton Mail Bridge",
            "PROTON_SMTP_PORT",
            "PASS_CLI_PATH",
            "chmod go-rwx " + settings);
    assertThat(json(1, "doctor").findValuesAsText("status"))
        .containsExactly("ok", "skipped", "failed", "failed", "skipped", "failed", "failed");
  }

  @Test
  void doctorFailsOnABadSettingAndOnAUserWithNoPassword() {
    environment.remove("PROTON_BRIDGE_PASSWORD");
    assertThat(run(1, "doctor")).contains("No password is stored", "proton-tool mail setup");

    environment.put("PROTON_MODE", "read-only");
    assertThat(run(1, "doctor")).contains("PROTON_MODE must be one of");
  }

  @Test
  void configNamesThePackagedLaunchersAndTheProfileButNoSecret() throws IOException {
    System.setProperty("proton-tool.bin", "/opt/proton tool/bin");
    environment.put("PROTON_PASS_ENCRYPTION_KEY", "hunter2");

    JsonNode servers = json(0, "--profile", "Work", "config").path("mcpServers");

    assertThat(servers.findValuesAsText("command"))
        .containsExactly("/opt/proton tool/bin/mcp-mail", "/opt/proton tool/bin/mcp-pass");
    assertThat(servers.findValuesAsText("PROTON_PROFILE")).containsExactly("work", "work");
    assertThat(servers.at("/proton-mail-work/env/PROTON_TOOL_HOME").asText())
        .isEqualTo(home.toString());
    assertThat(run(0, "config"))
        .doesNotContain("hunter2", environment.get("PROTON_BRIDGE_PASSWORD"));
  }

  @Test
  void configSpeaksEachClientsFormAndLeavesTheModeToSetup() throws IOException {
    System.setProperty("proton-tool.bin", "/opt/proton tool/bin");
    environment.put("PROTON_MODE", "full");

    assertThat(run(0, "config", "--client", "claude-code"))
        .contains(
            "claude mcp add proton-mail --scope user",
            "-- '/opt/proton tool/bin/mcp-mail'",
            "PROTON_MODE is set in this shell and left out")
        .doesNotContain("PROTON_MODE=");
    assertThat(run(0, "config", "--client", "Codex"))
        .contains("[mcp_servers.proton-pass.env]", "command = \"/opt/proton tool/bin/mcp-pass\"");
    assertThat(json(0, "config", "--client", "vscode").at("/servers/proton-mail/type").asText())
        .isEqualTo("stdio");
    for (String client : List.of("claude-desktop", "gemini-cli", "cursor")) {
      assertThat(
              json(0, "config", "--client", client).at("/mcpServers/proton-mail/env").fieldNames())
          .toIterable()
          .contains("PROTON_TOOL_HOME")
          .doesNotContain("PROTON_MODE");
    }
    assertThat(run(2, "config", "--client", "emacs")).contains("must be claude-desktop");
  }

  @Test
  void configCarriesWhatPassCliNeedsButNoProxyPassword() throws IOException {
    Map<String, String> needed =
        Map.of(
            "PROTON_PASS_LINUX_KEYRING",
            "dbus",
            "DBUS_SESSION_BUS_ADDRESS",
            "bus",
            "XDG_DATA_HOME",
            home.toString(),
            "https_proxy",
            "http://proxy.example:3128");
    environment.putAll(needed);
    environment.put("HTTP_PROXY", "http://kim:hunter2@proxy.example");

    JsonNode variables = json(0, "config").at("/mcpServers/proton-pass/env");

    needed.forEach((name, value) -> assertThat(variables.path(name).asText()).isEqualTo(value));
    assertThat(run(0, "config")).contains("HTTP_PROXY holds a secret").doesNotContain("hunter2");
  }

  @Test
  void theCacheOnDiskIsClearedOnRequest() {
    environment.putAll(Map.of("PROTON_CACHE_ON_DISK", "1", "PROTON_CACHE_KEY", "k".repeat(32)));
    bridge.deliver(
        SandboxMessage.of("INBOX", Instant.now(), "Subject: Hello\r\n\r\nText".getBytes(UTF_8)));
    assertThat(run(0, "mail", "search", "text")).contains("Hello");

    assertThat(run(0, "doctor")).contains("cache on disk");
    assertThat(run(0, "cache", "clear")).contains("Removed 1 KB");
    assertThat(run(0, "cache", "clear")).contains("There is no cache");
  }

  @Test
  void completionsKnowTheCommandsAndTheirOptions() {
    assertThat(run(0, "completion")).contains("complete -F", "doctor", "--no-browser");
    assertThat(run(2, "completion", "fish")).contains("bash and zsh");
  }

  private JsonNode json(int status, String... args) throws IOException {
    return new ObjectMapper()
        .readTree(run(status, ("--json " + String.join(" ", args)).split(" ")));
  }

  private String run(int status, String... args) {
    StringWriter out = new StringWriter();
    int actual = ProtonTool.run(environment, new Terminal(out, out, false, environment), args);
    assertThat(actual).as(out::toString).isEqualTo(status);
    return out.toString();
  }
}
