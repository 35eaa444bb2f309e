package dev.protontool.mail.internal.later;

import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Does what is due for as long as a program stays open. It goes by the wall clock each time that it
 * wakes, so a computer's sleep loses nothing.
 */
public final class Background implements AutoCloseable {
  private static final Duration BETWEEN_RUNS = Duration.ofMinutes(1);

  /** Enough to finish a mail that is being handed over. */
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(10);

  private final Orders orders;
  private final Runnable run;
  private final Clock clock;
  private final Semaphore newOrders = new Semaphore(0);
  private @Nullable Thread thread;
  private volatile boolean closed;

  public Background(Orders orders, Runnable run, Clock clock) {
    this.orders = orders;
    this.run = run;
    this.clock = clock;
  }

  public synchronized void start() {
    if (thread == null && !closed) {
      thread = new Thread(this::work, "later");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Another process's order is found at the next run. */
  public void noteNewOrder() {
    newOrders.release();
  }

  @Override
  public synchronized void close() {
    closed = true;
    try {
      if (thread != null) {
        thread.interrupt();
        thread.join(TIME_TO_STOP.toMillis());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void work() {
    try {
      while (!closed) {
        long began = clock.millis();
        try {
          run.run();
        } catch (RuntimeException e) {
          // The orders cannot be read or written, which the list of them reports.
        }
        rest(began);
      }
    } catch (InterruptedException stopped) {
      // What is left is for the next process.
    }
  }

  /** A new order may bring the end forward. */
  private void rest(long began) throws InterruptedException {
    long end = System.nanoTime() + BETWEEN_RUNS.toNanos();
    long pause;
    do {
      pause = Math.min(TimeUnit.NANOSECONDS.toMillis(end - System.nanoTime()), untilNext(began));
    } while (newOrders.tryAcquire(pause, TimeUnit.MILLISECONDS));
  }

  /** In milliseconds. What was due when the last run {@code began} has had its turn. */
  private long untilNext(long began) {
    try {
      return orders.all().stream()
          .filter(order -> order.stands() && order.due() != Order.NEVER)
          .mapToLong(order -> order.due() * 1000)
          .filter(due -> due > began)
          .map(due -> due - clock.millis())
          .min()
          .orElse(Long.MAX_VALUE);
    } catch (ToolException e) {
      return Long.MAX_VALUE;
    }
  }
}
