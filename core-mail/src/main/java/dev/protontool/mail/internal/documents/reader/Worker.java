package dev.protontool.mail.internal.documents.reader;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a parser on a thread of its own, so that no file keeps a call from being answered. */
public final class Worker extends Thread {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(20);

  private Worker(Runnable task) {
    super(task, "proton-tool-document");
  }

  public static <T> T run(Callable<T> parser) {
    return run(parser, TIME_LIMIT);
  }

  public static <T> T run(Callable<T> parser, Duration limit) {
    FutureTask<T> task = new FutureTask<>(parser);
    Worker worker = new Worker(task);
    worker.setDaemon(true);
    worker.start();
    try {
      return task.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          ("Reading this file took more than %d seconds. Open it in a mail client or, for a long"
                  + " PDF, lower PROTON_MAX_PDF_PAGES.")
              .formatted(limit.toSeconds()),
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ToolException(ErrorCode.FAILED, "The call was cancelled.", e);
    } catch (ExecutionException e) {
      throw explained(e);
    } finally {
      task.cancel(true);
    }
  }

  public static boolean isCurrent() {
    return Thread.currentThread() instanceof Worker;
  }

  /** Parsers call this between steps. */
  public static void stopIfAbandoned() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }

  private static ToolException explained(ExecutionException failure) {
    Throwable cause = failure.getCause();
    if (cause instanceof ToolException known) {
      return known;
    }
    if (cause instanceof OutOfMemoryError || cause instanceof StackOverflowError) {
      return new ToolException(
          ErrorCode.TOO_LARGE,
          "This file unpacks to more than fits in memory. Open it in a mail client.",
          cause);
    }
    if (cause instanceof LinkageError) {
      return new ToolException(
          ErrorCode.UNSUPPORTED,
          "This Java runtime lacks the graphics libraries that the file needs. Install a full JRE.",
          cause);
    }
    return new ToolException(
        ErrorCode.UNSUPPORTED,
        "This file is damaged, or is not what its name says. Ask the sender for another copy.",
        cause);
  }
}
