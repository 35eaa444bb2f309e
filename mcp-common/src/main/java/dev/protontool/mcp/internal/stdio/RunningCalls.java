package dev.protontool.mcp.internal.stdio;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** Runs tool calls side by side, and cancels one by interrupting its thread. */
final class RunningCalls {
  private static final int MAX_AT_ONCE = 32;
  private static final ThreadLocal<Future<?>> CURRENT = new ThreadLocal<>();

  private final ExecutorService threads = Executors.newFixedThreadPool(MAX_AT_ONCE);
  private final Map<Object, Future<?>> byRequestId = new ConcurrentHashMap<>();

  /** Whether this thread works for a call that its client has given up. */
  static boolean currentIsCancelled() {
    Future<?> call = CURRENT.get();
    return call != null && call.isCancelled();
  }

  void start(Object requestId, Runnable work) {
    FutureTask<?> call =
        new FutureTask<>(work, requestId) {
          @Override
          public void run() {
            CURRENT.set(this);
            try {
              super.run();
            } finally {
              CURRENT.remove();
              byRequestId.remove(requestId, this);
            }
          }
        };
    byRequestId.put(requestId, call);
    threads.execute(call);
  }

  void cancel(Object requestId) {
    Future<?> call = byRequestId.get(requestId);
    if (call != null) {
      call.cancel(true);
    }
  }

  /** Waits for every call. Each has time limits of its own. */
  void finish() throws InterruptedException {
    threads.shutdown();
    threads.awaitTermination(Long.MAX_VALUE, TimeUnit.SECONDS);
  }
}
