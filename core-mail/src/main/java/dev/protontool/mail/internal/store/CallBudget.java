package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.store.cache.Cache;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;

/** The time that one call has, and who hears how far it has got. */
public record CallBudget(Clock clock, Instant started, Duration allowed, Progress progress)
    implements Cache.Call {
  /** Leaves time to finish a step and answer within 20 seconds, under clients' timeouts. */
  public static final Duration TIME_TO_SCAN = Duration.ofSeconds(18);

  /** Whether every later message would meet the same trouble. */
  public static boolean endsTheCall(ToolException trouble) {
    return Thread.currentThread().isInterrupted()
        || Set.of(
                ErrorCode.UNREACHABLE,
                ErrorCode.TIMEOUT,
                ErrorCode.LOGIN_FAILED,
                ErrorCode.STALE_UID)
            .contains(trouble.code());
  }

  public Duration spent() {
    return Duration.between(started, clock.instant());
  }

  public boolean outOfTime() {
    return spent().compareTo(allowed) > 0;
  }

  /** From here on, work that may prove needless is left out. */
  public boolean halfOutOfTime() {
    return spent().compareTo(allowed.dividedBy(2)) > 0;
  }

  /** Reports a step of long work, which is also where a cancelled call stops. */
  public void step(long done, long total, String what) {
    requireWanted();
    progress.report(done, total, what);
  }

  public void requireWanted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new ToolException(ErrorCode.FAILED, "The call was cancelled.");
    }
  }
}
