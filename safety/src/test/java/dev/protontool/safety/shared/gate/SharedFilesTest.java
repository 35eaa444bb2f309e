package dev.protontool.safety.shared.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.safety.Mode;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.vault.VaultUse;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Real processes that share a private folder, are killed while they write, or find the disk full.
 */
class SharedFilesTest {
  private static final int KILLS = 100;

  @TempDir Path home;

  /** Acts until it is refused, and prints the ID of each action once it has been reported done. */
  public static void main(String[] arguments) {
    Gate gate = gate(Path.of(arguments[0]), Integer.parseInt(arguments[1]));
    while (true) {
      System.out.println(act(gate));
    }
  }

  @Test
  @Tag("thorough")
  void fourProcessesUseALimitUpExactlyAndLogEveryAction() throws Exception {
    List<String> done = new ArrayList<>();
    for (Process process : startFour(120)) {
      process.inputReader(UTF_8).lines().forEach(done::add);
    }

    assertThat(done).hasSize(120);
    assertThat(logged("ok")).containsExactlyInAnyOrderElementsOf(done);
    assertThat(logged("refused")).hasSize(4);
  }

  @Test
  @Tag("thorough")
  void killsInTheMiddleOfWritesLoseNothingThatWasReportedDone() throws Exception {
    Random random = new Random(1);
    List<String> done = new ArrayList<>();
    for (int kills = 0; kills < KILLS; kills += 4) {
      for (Process process : startFour(0)) {
        BufferedReader output = process.inputReader(UTF_8);
        done.add(output.readLine());
        Thread.sleep(random.nextInt(20));
        // Through the handle, which leaves the output readable.
        process.toHandle().destroyForcibly();
        process.waitFor();
        output.lines().forEach(done::add);
      }
    }

    assertThat(logged("ok")).containsAll(done);
    assertThat(
            new ObjectMapper()
                .readTree(home.resolve("state.json").toFile())
                .at("/rates/meters/secret_reads")
                .size())
        .isBetween(logged("started").size(), logged("started").size() + KILLS);
    String next = act(gate(home, 0));
    assertThat(logged("ok")).endsWith(next);
  }

  @ParameterizedTest
  @ValueSource(strings = {"audit.log", "state.json.new"})
  void aFullDiskRefusesTheActionAndSpoilsNothing(String name) throws IOException {
    Path full = Path.of("/dev/full");
    assumeTrue(Files.exists(full), "this system has no device that is always full");
    Gate gate = gate(home, 3);
    act(gate);
    Files.deleteIfExists(home.resolve(name));
    Files.createSymbolicLink(home.resolve(name), full);

    assertThatThrownBy(() -> act(gate)).hasMessageContainingAll("cannot be written", "free space");

    Files.delete(home.resolve(name));
    String id = act(gate);
    assertThat(logged("ok")).endsWith(id);
  }

  private List<Process> startFour(int limit) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder child =
        new ProcessBuilder(
            java,
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            // Or Java may warn of its statistics file on stdout, among the IDs.
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            getClass().getName(),
            home.toString(),
            "" + limit);
    return List.of(child.start(), child.start(), child.start(), child.start());
  }

  /** The IDs with an outcome, through every rotation. */
  private List<String> logged(String outcome) throws IOException {
    ObjectMapper json = new ObjectMapper();
    List<String> ids = new ArrayList<>();
    for (Path file : audit(home).files()) {
      for (String line :
          Files.readAllLines(file).stream().filter(whole -> whole.endsWith("}")).toList()) {
        JsonNode entry = json.readTree(line);
        if (entry.get("outcome").asText().equals(outcome)) {
          ids.add(entry.get("id").asText());
        }
      }
    }
    return ids;
  }

  private static String act(Gate gate) {
    return gate.run(Operation.READ_FIELD, () -> VaultUse.of(Operation.READ_FIELD, Permit::id));
  }

  private static Gate gate(Path home, int limit) {
    Quotas.Limit hourly = new Quotas.Limit(limit, Duration.ofHours(1), "an hour", "the limit");
    Quotas quotas =
        new Quotas(
            new StateFile(home.resolve("state.json")),
            Map.of(Effect.Meter.SECRET_READS, hourly),
            Clock.systemUTC());
    return new Gate(Mode.FULL, List.of(), quotas, action -> false, audit(home));
  }

  private static AuditLog audit(Path home) {
    return new AuditLog(
        Settings.load(Map.of("PROTON_TOOL_HOME", home.toString(), "PROTON_AUDIT_MAX_MB", "0.01")),
        Clock.systemUTC());
  }
}
