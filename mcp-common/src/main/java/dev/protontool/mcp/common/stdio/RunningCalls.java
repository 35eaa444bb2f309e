package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Runs tool calls side by side, and cancels one by interrupting its thread. */
final class RunningCalls {
  private static final int MAX_AT_ONCE = 32;

  /** A cancellation can cross the reply on the wire, and the client then ignores that reply. */
  private static final int REPLIES_REMEMBERED = 64;

  private static final ThreadLocal<Running> CURRENT = new ThreadLocal<>();

  private static final class Running extends FutureTask<Boolean> {
    /** Completes when the client gives the call up, before or after its end. */
    final CompletableFuture<Void> givenUp = new CompletableFuture<>();

    Running(Runnable work) {
      super(work, true);
    }
  }

  /** Apart, so that changes that wait for a lock or a person hold up no read. */
  private final ExecutorService readers = Executors.newFixedThreadPool(MAX_AT_ONCE);

  private final ExecutorService changers = Executors.newFixedThreadPool(MAX_AT_ONCE);
  private final Map<Object, Running> byRequestId = new ConcurrentHashMap<>();
  private final BlockingQueue<Map.Entry<Object, Running>> answered = new LinkedBlockingQueue<>();

  /** Whether this thread works for a call that its client has given up. */
  static boolean currentIsCancelled() {
    Running call = CURRENT.get();
    return call != null && call.isCancelled();
  }

  /** Has {@code takeBack} run if the client gives this thread's call up, even after its reply. */
  static void ifGivenUp(Runnable takeBack) {
    Future<?> unused =
        CURRENT
            .get()
            .givenUp
            .thenRun(
                () -> {
                  // No file can be written by a thread that is interrupted.
                  Thread.interrupted();
                  takeBack.run();
                });
  }

  /** Gives the result on the call's own thread; it is empty if the call was cancelled. */
  CompletableFuture<Optional<ObjectNode>> start(
      Object requestId, boolean readOnly, Supplier<ObjectNode> work) {
    CompletableFuture<Optional<ObjectNode>> result = new CompletableFuture<>();
    Running call =
        new Running(
            () -> result.complete(Optional.of(work.get()).filter(unused -> !currentIsCancelled())));
    byRequestId.put(requestId, call);
    (readOnly ? readers : changers)
        .execute(
            () -> {
              CURRENT.set(call);
              try {
                call.run();
              } finally {
                result.complete(Optional.empty());
                CURRENT.remove();
                answered.add(Map.entry(requestId, call));
                Optional.ofNullable(answered.size() > REPLIES_REMEMBERED ? answered.poll() : null)
                    .ifPresent(old -> byRequestId.remove(old.getKey(), old.getValue()));
              }
            });
    return result;
  }

  void cancel(Object requestId) {
    Running call = byRequestId.get(requestId);
    if (call != null) {
      call.cancel(true);
      call.givenUp.complete(null);
    }
  }

  /** Waits for every call. Each has time limits of its own. */
  void finish() throws InterruptedException {
    for (ExecutorService threads : List.of(readers, changers)) {
      threads.shutdown();
      threads.awaitTermination(Long.MAX_VALUE, TimeUnit.SECONDS);
    }
  }
}
