package dev.protontool.mail.internal.account;

import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Stamp;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;

/** Decides when the service brings the cache on disk up to date, and for how long. */
record CacheRefresh(Settings settings, Clock clock) {
  private static final Duration BETWEEN_PASSES = Duration.ofMinutes(10);

  /** The service's next run waits for this one, and may have mail to send. */
  private static final Duration LONGEST_PASS = Duration.ofSeconds(40);

  private static final class TimeIsUp extends RuntimeException {}

  /** A {@code pass} stops where it reports progress. */
  void ifDue(Consumer<Progress> pass) {
    Stamp last = new Stamp(settings.home().path().resolve("service.cached"));
    Instant now = clock.instant();
    if (last.last()
        .filter(time -> Duration.between(time, now).abs().compareTo(BETWEEN_PASSES) < 0)
        .isPresent()) {
      return;
    }
    // First, so that a server or keyring that is away is not asked again each minute.
    last.set(now);
    try {
      pass.accept(
          (done, total, what) -> {
            if (clock.instant().isAfter(now.plus(LONGEST_PASS))) {
              throw new TimeIsUp();
            }
          });
    } catch (TimeIsUp e) {
      last.forget();
    } catch (ToolException | Refused | Dropped e) {
      // A call is only slower for it, and reports the trouble itself.
    }
  }
}
