package dev.protontool.safety.shared.saved;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;

/** Removes saved attachments whose time is up: at once, and then for as long as it is open. */
public final class Sweeper implements AutoCloseable {
  /** For what other processes saved, and for time that passed while the computer slept. */
  private static final long PAUSE_MILLIS = Duration.ofSeconds(30).toMillis();

  private final Ledger ledger;
  private final Clock clock;
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(1, Sweeper::daemon, new ThreadPoolExecutor.DiscardPolicy());

  public Sweeper(Settings settings, Clock clock) {
    this.ledger = new Ledger(settings);
    this.clock = clock;
    sweep();
    timer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    Future<?> unused =
        timer.scheduleWithFixedDelay(this::sweep, PAUSE_MILLIS, PAUSE_MILLIS, MILLISECONDS);
  }

  /** Waits for a sweep that has begun, so that nothing is written afterwards. */
  @Override
  public synchronized void close() {
    timer.shutdown();
  }

  void sweepAfter(Duration delay) {
    Future<?> unused = timer.schedule(this::sweep, delay.toMillis() + 1, MILLISECONDS);
  }

  private synchronized void sweep() {
    if (timer.isShutdown()) {
      return;
    }
    try {
      ledger.remove(entry -> entry.expiresMillis() <= clock.millis());
    } catch (ToolException e) {
      // State that cannot be used must not stop a start; the next change reports it.
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "attachment-sweeper");
    thread.setDaemon(true);
    return thread;
  }
}
