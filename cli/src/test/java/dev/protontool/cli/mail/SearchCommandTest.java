package dev.protontool.cli.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.CacheStatus;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SearchCommandTest {
  @Test
  void onlyASlowSearchMentionsTheCacheAndOneThatFailedSaysWhy() {
    assertThat(advice(new CacheStatus(false, null), 4)).contains("PROTON_CACHE_ON_DISK=1");
    assertThat(advice(new CacheStatus(false, null), 1)).isEmpty();
    assertThat(advice(new CacheStatus(true, null), 4)).isEmpty();
    assertThat(advice(new CacheStatus(true, "It is locked."), 1))
        .contains("not used. It is locked.");
  }

  private static String advice(CacheStatus cache, int seconds) {
    StringWriter out = new StringWriter();
    SearchCommand.advise(
        cache,
        Duration.ofSeconds(seconds),
        new Output(new Terminal(out, out, false, Map.of()), Output.Audience.PERSON));
    return out.toString();
  }
}
