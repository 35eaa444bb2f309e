package dev.protontool.mail.internal.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.StateFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyAllowanceTest {
  private static final String TODAY = "2026-07-01T08:00:00Z";

  @TempDir Path home;

  @Test
  void allProcessesShareItUntilTheNextDay() {
    assertThat(downloaded("a", TODAY, 60)).isEqualTo(60);
    assertThat(downloaded("a", TODAY, 500)).isEqualTo(40);
    assertThat(downloaded("a", TODAY, 500)).isZero();
    assertThat(downloaded("another account", TODAY, 500)).isEqualTo(100);
    assertThat(downloaded("a", "2026-07-02T08:00:00Z", 500)).isEqualTo(100);
  }

  @Test
  void aPassThatACallInterruptsIsChargedToo() {
    AtomicLong received = new AtomicLong();
    allowance("a", TODAY, received)
        .spendOn(
            progress -> {
              received.addAndGet(70);
              Thread.currentThread().interrupt();
            },
            Progress.NONE);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(downloaded("a", TODAY, 500)).isEqualTo(30);
  }

  @Test
  void aDamagedFileIsBegunAgain() throws IOException {
    Files.writeString(home.resolve("used.json"), "{");

    assertThat(downloaded("a", TODAY, 500)).isEqualTo(100);
  }

  /** What a new process gets of the bytes that it wants, ten at a time. */
  private long downloaded(String account, String now, long wanted) {
    AtomicLong received = new AtomicLong();
    try {
      allowance(account, now, received)
          .spendOn(
              progress -> {
                while (received.addAndGet(10) < wanted) {
                  progress.report(0, 0, "");
                }
              },
              Progress.NONE);
    } catch (ToolException e) {
      assertThat(e).hasMessageContaining("used up");
    }
    return received.get();
  }

  private DailyAllowance allowance(String account, String now, AtomicLong received) {
    return new DailyAllowance(
        new StateFile(home.resolve("used.json")),
        account,
        100,
        received::get,
        Clock.fixed(Instant.parse(now), ZoneOffset.UTC));
  }
}
