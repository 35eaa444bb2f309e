package dev.protontool.mail.internal.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReadAheadTest {
  private final AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
  private final CompletableFuture<Thread> working = new CompletableFuture<>();
  private final InstantSource time = now::get;
  private final ReadAhead readAhead =
      new ReadAhead(
          time.withZone(ZoneOffset.UTC),
          progress -> {
            working.complete(Thread.currentThread());
            while (!Thread.currentThread().isInterrupted()) {
              progress.report(0, 1, "Without end");
            }
          });

  @BeforeEach
  void makeOneCall() {
    readAhead.allow();
    readAhead.callBegins();
    readAhead.callEnds(true);
  }

  @Test
  void itGivesWayToACall() throws InterruptedException {
    Thread background = working.join();
    readAhead.callBegins();
    background.join(60_000);
    assertThat(background.isAlive()).isFalse();
  }

  @Test
  void itStopsWhenNobodyHasAskedForLong() throws InterruptedException {
    Thread background = working.join();
    now.set(Instant.EPOCH.plusSeconds(601));
    background.join(60_000);
    assertThat(background.isAlive()).isFalse();
  }
}
