package dev.protontool.pass.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** A finished run. Not a record, whose {@code toString} would print a vault. */
final class Run {
  private static final int MAX_STDOUT_MEGABYTES = 64;
  private static final int MAX_STDERR_BYTES = 1 << 20;
  private static final Duration GRACE = Duration.ofSeconds(2);

  final int status;
  final byte[] stdout;
  final String stderr;

  Run(int status, byte[] stdout, String stderr) {
    this.status = status;
    this.stdout = stdout;
    this.stderr = stderr;
  }

  /** Whatever happens, the process has ended on return. */
  static Run await(Process process, Duration timeout) throws IOException {
    long deadline = System.nanoTime() + timeout.toNanos();
    Future<byte[]> out = read(process, process.getInputStream(), MAX_STDOUT_MEGABYTES << 20);
    Future<byte[]> err = read(process, process.getErrorStream(), MAX_STDERR_BYTES);
    try {
      byte[] stdout = out.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
      byte[] stderr = err.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
      if (stdout.length > MAX_STDOUT_MEGABYTES << 20 || stderr.length > MAX_STDERR_BYTES) {
        throw new ToolException(
            ErrorCode.TOO_LARGE,
            "pass-cli printed more than the limit of %s MB, or 1 MB of errors. Ask for less, such as one type of item."
                .formatted(MAX_STDOUT_MEGABYTES));
      }
      if (!process.waitFor(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
        throw timedOut(timeout);
      }
      return new Run(process.exitValue(), stdout, new String(stderr, UTF_8));
    } catch (TimeoutException e) {
      throw timedOut(timeout);
    } catch (ExecutionException e) {
      throw new IOException("the output of pass-cli could not be read", e);
    } catch (InterruptedException e) {
      // It may be saving a refreshed token, without which the user is logged out.
      endsSoon(process);
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } finally {
      stop(process);
    }
  }

  /** Ends a process and those it started, by force if asking is not enough. */
  static void stop(Process process) {
    if (!process.isAlive()) {
      return;
    }
    boolean interrupted = Thread.interrupted();
    List<ProcessHandle> family =
        Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
    family.forEach(ProcessHandle::destroy);
    endsSoon(process);
    family.forEach(ProcessHandle::destroyForcibly);
    endsSoon(process);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static boolean endsSoon(Process process) {
    try {
      return process.waitFor(GRACE.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Reads one byte past the limit at most, and stops a process that gets that far. */
  private static Future<byte[]> read(Process process, InputStream stream, int limit) {
    FutureTask<byte[]> task =
        new FutureTask<>(
            () -> {
              try (stream) {
                byte[] bytes = stream.readNBytes(limit + 1);
                if (bytes.length > limit) {
                  stop(process);
                }
                return bytes;
              }
            });
    Thread thread = new Thread(task, "pass-cli-output");
    thread.setDaemon(true);
    thread.start();
    return task;
  }

  private static ToolException timedOut(Duration timeout) {
    return new ToolException(
        ErrorCode.TIMEOUT,
        "pass-cli did not finish in %s s and was stopped. Check the network and look for a keychain prompt, or raise PROTON_TIMEOUT_SECONDS."
            .formatted(timeout.toSeconds()));
  }
}
