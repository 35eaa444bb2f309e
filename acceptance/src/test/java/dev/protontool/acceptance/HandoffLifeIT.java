package dev.protontool.acceptance;

import static dev.protontool.acceptance.Finished.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.pass.Pass;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a process ends, its handoff files go. */
class HandoffLifeIT {
  private TestVault vault;
  private Process owner;

  @BeforeEach
  void start(@TempDir Path home) {
    vault = TestVault.start(home);
  }

  @AfterEach
  void stop() {
    owner.destroyForcibly();
    vault.close();
  }

  @Test
  void killingTheServerRemovesItsFilesWithinTwoSecondsAndEndsTheWatcher() throws Exception {
    Path file = handOffFromAServer();
    ProcessHandle watcher = owner.children().findFirst().orElseThrow();
    owner.toHandle().destroyForcibly();
    for (int tries = 0; tries < 200 && Files.exists(file); tries++) {
      Thread.sleep(10);
    }
    assertThat(vault.handoffs()).isEmptyDirectory();
    // An orphan that nobody reaps still counts as alive, but has no command any more.
    while (watcher.info().command().isPresent()) {
      Thread.sleep(10);
    }
  }

  @Test
  void aStartLeavesALivingServersFilesAndRemovesThemOnceItDiedWithItsWatcher() throws Exception {
    Path file = handOffFromAServer();
    Pass.open(vault.environment()).close();
    assertThat(file).exists();

    // Stopped first, or it would replace its watcher.
    assertThat(new ProcessBuilder("sh", "-c", "kill -STOP " + owner.pid()).start().waitFor())
        .isZero();
    owner.children().forEach(ProcessHandle::destroyForcibly);
    owner.destroyForcibly().waitFor();
    assertThat(file).exists();
    Pass.open(vault.environment()).close();
    assertThat(vault.handoffs()).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theEndOfInputOrASignalLeavesNoFileAndNoChild(boolean signal) throws Exception {
    handOffFromAServer();
    List<ProcessHandle> children = owner.children().toList();
    if (signal) {
      owner.toHandle().destroy();
    } else {
      owner.getOutputStream().close();
    }
    owner.waitFor();
    assertThat(vault.handoffs()).isEmptyDirectory();
    assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
  }

  @Test
  void theCommandWaitsUntilItsHandoffIsReleased() throws Exception {
    owner = vault.command(vault.unattended(), "handoff").start();
    String id = JSON.readTree(owner.inputReader(UTF_8).readLine()).path("handoff_id").asText();
    assertThat(Finished.run(BuiltJar.CLI.process(vault.environment(), "pass", "release", id)).out())
        .isEqualTo("Released.\n");
    assertThat(owner.waitFor()).isZero();
    assertThat(owner.getErrorStream()).isEmpty();
  }

  private Path handOffFromAServer() throws IOException {
    owner = BuiltJar.MCP_PASS.process(vault.unattended()).start();
    PrintStream in = new PrintStream(owner.getOutputStream(), true, UTF_8);
    in.println(
        "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\",\"params\":{\"protocolVersion\":\"2025-06-18\",\"capabilities\":{},\"clientInfo\":{\"name\":\"test\",\"version\":\"1\"}}}");
    in.println(
        JSON.writeValueAsString(
            Map.of(
                "jsonrpc",
                "2.0",
                "id",
                2,
                "method",
                "tools/call",
                "params",
                Map.of("name", "create_field_handoff", "arguments", TestVault.field("password")))));
    String reply = owner.inputReader(UTF_8).lines().skip(1).findFirst().orElseThrow();
    Path file = Path.of(JSON.readTree(reply).at("/result/structuredContent/file_path").asText());
    assertThat(file).isRegularFile();
    return file;
  }
}
