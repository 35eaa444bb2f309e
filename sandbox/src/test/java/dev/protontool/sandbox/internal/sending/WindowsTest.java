package dev.protontool.sandbox.internal.sending;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class WindowsTest {
  private static final Instant START = Instant.parse("2026-07-01T12:00:00Z");

  @Test
  void aSendIsRememberedForThirtyMinutes() {
    RecentSends sends = new RecentSends();
    UUID fingerprint = new UUID(1, 2);
    sends.add(fingerprint, "id", START);
    assertThat(sends.find(fingerprint, START.plusSeconds(1799))).contains("id");
    assertThat(sends.find(fingerprint, START.plusSeconds(1800))).isEmpty();
  }

  @Test
  void onlyFourFailuresInQuickSuccessionStopSendingForTwentySeconds() {
    Throttle throttle = new Throttle();
    for (int second : new int[] {0, 2, 3, 4}) {
      throttle.failed(START.plusSeconds(second));
    }
    assertThat(throttle.blocks(START.plusSeconds(5))).isFalse();
    throttle.failed(START.plusSeconds(5));
    assertThat(throttle.blocks(START.plusSeconds(24))).isTrue();
    assertThat(throttle.blocks(START.plusSeconds(25))).isFalse();
  }
}
