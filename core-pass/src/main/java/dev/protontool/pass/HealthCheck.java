package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;
import org.jspecify.annotations.Nullable;

/** Which logins to check. Start from {@link #ALL}. */
public final class HealthCheck {
  /** The active logins of every vault. */
  public static final HealthCheck ALL =
      new HealthCheck(null, "Find reused and weak passwords", null);

  private final @Nullable String shareId;
  private final String reason;
  private final @Nullable String cursor;

  private HealthCheck(@Nullable String shareId, String reason, @Nullable String cursor) {
    if (shareId != null) {
      Arguments.id("share_id", shareId);
    }
    this.reason = Arguments.reason(reason);
    this.shareId = shareId;
    this.cursor = cursor;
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

  /** Null for every vault. */
  public @Nullable String shareId() {
    return shareId;
  }

  public String reason() {
    return reason;
  }

  /** Goes on with a check that is under way, over the shares that it began with. */
  public @Nullable String cursor() {
    return cursor;
  }
}
