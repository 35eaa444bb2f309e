package dev.protontool.safety.shared.audit;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ManualClock;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditQueryTest {
  private final ManualClock clock = new ManualClock();
  private final Instant start = clock.instant();
  private AuditLog log;

  @BeforeEach
  void writeThreeCallsOverSeveralFiles(@TempDir Path home) throws IOException {
    log =
        new AuditLog(
            Settings.load(
                Map.of("PROTON_TOOL_HOME", home.toString(), "PROTON_AUDIT_MAX_MB", "0.00005")),
            clock);
    AuditEntry mark = log.entry("mark", false);
    mark.started();
    mark.succeeded();
    clock.advance(Duration.ofHours(1));
    log.entry("send", false).failed(new ToolException(ErrorCode.RATE_LIMITED, "No."));
    clock.advance(Duration.ofHours(1));
    log.entry("send", false).started();
    assertThat(log.files()).hasSize(4);
  }

  @Test
  void eachCallIsGivenOnceAsItsLastLine() {
    assertThat(found(Instant.MIN, Instant.MAX, null, null))
        .containsExactly("mark ok", "send refused", "send started");
  }

  @Test
  void callsAreFilteredByTimeToolAndOutcome() {
    Instant second = start.plus(Duration.ofHours(1));
    assertThat(found(second, second.plus(Duration.ofHours(1)), null, null))
        .containsExactly("send refused");
    assertThat(found(Instant.MIN, Instant.MAX, "mark", null)).containsExactly("mark ok");
    assertThat(found(Instant.MIN, Instant.MAX, null, "started")).containsExactly("send started");
  }

  @Test
  void aTornLineIsCountedAndALimitKeepsTheLatest() throws IOException {
    Files.write(log.files().get(0), new byte[] {'{', '"', (byte) 0xE8}, APPEND);
    AuditQuery.Found found = new AuditQuery(Instant.MIN, Instant.MAX, null, null, 1).run(log);

    assertThat(found.tornLines()).isEqualTo(1);
    assertThat(found.earlier()).isEqualTo(2);
    assertThat(found.entries().get(0).path("outcome").asText()).isEqualTo("started");
  }

  private List<String> found(Instant since, Instant before, String tool, String outcome) {
    return new AuditQuery(since, before, tool, outcome, 10)
        .run(log).entries().stream()
            .map(entry -> entry.path("tool").asText() + " " + entry.path("outcome").asText())
            .toList();
  }
}
