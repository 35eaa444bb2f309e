package dev.protontool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.safety.shared.service.ServiceRecord;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LaterCommandsTest extends CommandFixture {
  private final String tomorrow = LocalDate.now(ZoneId.systemDefault()).plusDays(2) + "T09:00";

  @Test
  void eachOrderIsMadeListedAndCancelled() throws IOException {
    succeed("mail search", "mail snooze " + uid() + " --until " + tomorrow);
    Run scheduled = typed("y\n", "mail send --to sam@one.example --body Hi --send-at " + tomorrow);
    Run rule = typed("y\n", "mail create-rule -q from:one.example --to Admin --action read");

    assertThat(scheduled.out()).contains("must be awake", "It waits in Drafts", "service install");
    assertThat(rule.out()).contains("would have matched: 2 messages", "from now on");
    assertThat(piped("", "mail pending").out())
        .contains("snooze, waiting", "Lunch", "send, waiting", "mark read, move to Folders/Admin");
    assertThat(piped("", "service run --once").out()).contains("Nothing was due.");

    for (JsonNode order : piped("", "mail pending --json").json().path("pending")) {
      succeed("mail cancel " + order.path("id").asText());
    }
    assertThat(piped("", "mail pending").out()).contains("Nothing is pending.");
    assertThat(bridge.mailboxesOf(lunch)).contains("INBOX");
    assertThat(bridge.deliveries()).isEmpty();
  }

  @Test
  void aBadTimeOrADraftWithATimeIsBadInput() {
    String send = "mail send --to sam@one.example --body Hi --yes ";

    assertThat(piped("", send + "--send-at 2020-01-01T09:00").err()).contains("in the past");
    assertThat(piped("", send + "--draft --remind-at " + tomorrow).status()).isEqualTo(2);
    assertThat(bridge.counters().commands()).isZero();
  }

  @Test
  void aRunConnectsOnlyToKeepTheCacheOnDiskFreshForAnInstalledService() {
    ServiceRecord record =
        ServiceRecord.of(Settings.load(Map.of("PROTON_TOOL_HOME", home.toString())));
    Map<String, String> onDisk =
        Map.of("PROTON_CACHE_ON_DISK", "1", "PROTON_CACHE_KEY", "0123456789abcdef".repeat(2));
    settings.putAll(onDisk);
    succeed("service run --once");
    record.write(new ServiceRecord.Installed("program", Map.of()));
    settings.clear();
    succeed("service run --once");
    assertThat(bridge.counters().commands()).isZero();

    settings.putAll(onDisk);
    succeed("service run --once");
    bridge.counters().reset();
    succeed("service run --once");
    assertThat(bridge.counters().commands()).as("within ten minutes").isZero();

    succeed("mail search --all-folders --text nowhere");
    assertThat(bridge.counters().wholeMessageLoads()).isZero();
    assertThat(bridge.counters().envelopesSent()).isZero();
  }
}
