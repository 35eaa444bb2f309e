package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;
import org.jspecify.annotations.Nullable;

/**
 * Which logins to check. Start from {@link #ALL}.
 *
 * @param shareId null for every vault
 * @param cursor goes on with a check that is under way, over the shares that it began with
 */
public record HealthCheck(@Nullable String shareId, String reason, @Nullable String cursor) {
  /** The active logins of every vault. */
  public static final HealthCheck ALL =
      new HealthCheck(null, "Find reused and weak passwords", null);

  public HealthCheck {
    if (shareId != null) {
      Arguments.id("share_id", shareId);
    }
    reason = Arguments.reason(reason);
  }

  public HealthCheck inShare(@Nullable String id) {
    return new HealthCheck(id, reason, cursor);
  }

  public HealthCheck because(String why) {
    return new HealthCheck(shareId, why, cursor);
  }

  public HealthCheck continuing(@Nullable String nextCursor) {
    return new HealthCheck(shareId, reason, nextCursor);
  }
}
