package dev.protontool.mail.internal.account;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides when the cache is filled in the background: only in the pauses between real calls. */
final class ReadAhead implements AutoCloseable {
  /** Calls often come in a row. */
  private static final Duration LULL = Duration.ofMillis(250);

  private static final Duration LONGEST_AFTER_A_CALL = Duration.ofMinutes(10);
  private static final Duration BETWEEN_PASSES = Duration.ofMinutes(5);

  private final Clock clock;
  private final Consumer<Progress> pass;
  private boolean wanted;
  private int calls;
  private Instant lastCall = Instant.MIN;
  private Instant nextPass = Instant.MIN;
  private @Nullable Thread running;

  /** A {@code pass} stops where it reports progress, and the next goes on from the cache. */
  ReadAhead(Clock clock, Consumer<Progress> pass) {
    this.clock = clock;
    this.pass = pass;
  }

  synchronized void allow() {
    wanted = true;
  }

  synchronized void callBegins() {
    calls++;
    giveWay();
  }

  /** After a call that could not log in, another try could lock the account. */
  synchronized void callEnds(boolean reachedServer) {
    lastCall = clock.instant();
    if (--calls == 0 && wanted && reachedServer && lastCall.isAfter(nextPass)) {
      running = new Thread(this::run, "read-ahead");
      running.setDaemon(true);
      running.start();
    }
  }

  @Override
  public synchronized void close() {
    wanted = false;
    giveWay();
  }

  private void giveWay() {
    if (running != null) {
      running.interrupt();
      running = null;
    }
  }

  private void run() {
    try {
      Thread.sleep(LULL.toMillis());
      pass.accept((done, total, what) -> requireRecentCall());
      rest();
    } catch (InterruptedException | RuntimeException stopped) {
      // A real call will meet the same trouble, and report it.
    }
  }

  private synchronized void rest() {
    nextPass = clock.instant().plus(BETWEEN_PASSES);
  }

  private synchronized void requireRecentCall() {
    if (clock.instant().isAfter(lastCall.plus(LONGEST_AFTER_A_CALL))) {
      throw new ToolException(ErrorCode.TIMEOUT, "Nobody is asking.");
    }
  }
}
