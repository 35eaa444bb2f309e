package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.shared.gate.Effect.Meter;
import dev.protontool.safety.shared.gate.Quotas;
import dev.protontool.safety.shared.settings.Setting;
import java.time.Duration;
import java.util.Optional;

/** How much mail may go into Trash or Spam before a person is asked. */
record DiscardAllowance(Quotas quotas) {
  static final Quotas.Limit HOURLY = limit(25, Duration.ofHours(1), "messages in an hour");
  static final Quotas.Limit DAILY = limit(100, Duration.ofDays(1), "messages in a day");

  /**
   * Why so many more need a person; empty if they do not, and then with {@code spend} they count.
   */
  Optional<String> whyExceededBy(int count, boolean spend) {
    if (count == 0) {
      return Optional.empty();
    }
    if (!quotas.hasRoom(Meter.DAILY_DISCARDS, count)) {
      return why(DAILY);
    }
    if (!(spend ? quotas.trySpend(Meter.DISCARDS, count) : quotas.hasRoom(Meter.DISCARDS, count))) {
      return why(HOURLY);
    }
    // Another process may have spent since the look.
    return !spend || quotas.trySpend(Meter.DAILY_DISCARDS, count) ? Optional.empty() : why(DAILY);
  }

  private static Optional<String> why(Quotas.Limit limit) {
    return Optional.of(
        "That makes more than %s %s into Trash or Spam, where you would not see them."
            .formatted(limit.most(), limit.what()));
  }

  private static Quotas.Limit limit(int most, Duration window, String what) {
    return new Quotas.Limit(most, window, what, Setting.PROTON_APPROVAL.name());
  }
}
