package dev.protontool.sandbox.internal.sending;

import java.time.Instant;

/** Four failures, each within a second of the last, stop all sending for 20 seconds. */
final class Throttle {
  private int failures;
  private Instant lastFailure = Instant.EPOCH;

  boolean blocks(Instant now) {
    return failures >= 4 && now.isBefore(lastFailure.plusSeconds(20));
  }

  void failed(Instant now) {
    failures = now.isAfter(lastFailure.plusSeconds(1)) ? 1 : failures + 1;
    lastFailure = now;
  }
}
