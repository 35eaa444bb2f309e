package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One try at a change. Its answer decides nothing: Bridge says OK to what it ignores and NO to what
 * it has done. Only a look afterwards does, and the answer explains what the look does not find.
 */
public final class Attempt {
  /** Enough for a server that restarts. */
  private static final int LOOKS = 20;

  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(250);

  private final @Nullable RuntimeException trouble;

  private final boolean relayed;

  private Attempt(@Nullable RuntimeException trouble, boolean relayed) {
    this.trouble = trouble;
    this.relayed = relayed;
  }

  public static Attempt of(Runnable commands) {
    return of(commands, false);
  }

  /** A change that is {@code relayed} to another server may show there although it was refused. */
  static Attempt of(Runnable commands, boolean relayed) {
    try {
      commands.run();
      return new Attempt(null, relayed);
    } catch (Refused | Dropped | ToolException e) {
      return new Attempt(e, relayed);
    }
  }

  public boolean wasAccepted() {
    return trouble == null;
  }

  /** Whether the server answered, and said no. */
  public boolean wasRefused() {
    return trouble instanceof Refused;
  }

  /** Takes the look, unless the command was never sent. */
  public <T> T look(Supplier<T> look) {
    if (trouble instanceof ToolException neverSent) {
      throw neverSent;
    }
    return lookAfterChange(look);
  }

  /** Outwaits a short outage. If the look still fails, nobody knows what happened. */
  public static <T> T lookAfterChange(Supplier<T> look) {
    for (int tries = 1; ; tries++) {
      try {
        return look.get();
      } catch (Refused | Dropped | ToolException e) {
        if (tries == LOOKS
            || (e instanceof ToolException known && known.code() != ErrorCode.UNREACHABLE)) {
          throw unknown(e);
        }
        LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
      }
    }
  }

  /** Why something was not seen to happen. */
  public ToolException failure() {
    if (trouble instanceof ToolException known) {
      return known;
    }
    if (trouble instanceof Dropped) {
      return unknown(trouble);
    }
    return new ToolException(
        ErrorCode.FAILED,
        trouble == null
            ? "The server accepted the change, but it does not show. Search again before trying once more."
            : "The server refused (%s), and the change does not show."
                    .formatted(trouble.getMessage())
                + (relayed && !String.valueOf(trouble.getMessage()).contains("not allowed")
                    ? " Bridge can still apply a refused change within a minute, so search again before trying once more."
                    : ""));
  }

  private static ToolException unknown(RuntimeException cause) {
    return new ToolException(
        ErrorCode.OUTCOME_UNKNOWN,
        "The connection failed during the change, so it may or may not have been made. Look before trying again.",
        cause);
  }
}
