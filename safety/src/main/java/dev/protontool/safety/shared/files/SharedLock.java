package dev.protontool.safety.shared.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread of one process in at a time. The system frees it when its process dies. It is
 * polled for: a blocking wait cannot end, and the system takes two threads that each wait for a
 * different lock for a deadlock.
 */
public final class SharedLock {
  private static final Duration USUAL_PATIENCE = Duration.ofSeconds(10);
  private static final long POLL_NANOS = 1_000_000;

  /** A waiter holds the second byte, so that the last holder cannot go straight back in. */
  private static final int LOCK_BYTE = 0;

  private static final int TURN_BYTE = 1;
  private static final long TURN_NANOS = 100_000_000;

  /** A file lock belongs to the whole process, so its threads queue here first. */
  private static final Map<Path, Queue> IN_PROCESS = new ConcurrentHashMap<>();

  private static final class Queue {
    final ReentrantLock front = new ReentrantLock(true);
    long lastHeld = System.nanoTime();
  }

  /** Work done under the lock. */
  @FunctionalInterface
  public interface Work<T> {
    T run() throws IOException;
  }

  /** Another process has kept the lock too long, as one does that is stopped. */
  public static final class HeldByAnotherProcess extends IOException {}

  private SharedLock() {}

  public static <T> T holding(Path lockFile, Work<T> work) throws IOException {
    return holding(lockFile, USUAL_PATIENCE, work);
  }

  /** Waits until interrupted, or until this process has been kept out for {@code patience}. */
  public static <T> T holding(Path lockFile, Duration patience, Work<T> work) throws IOException {
    long start = System.nanoTime();
    Queue queue = IN_PROCESS.computeIfAbsent(realName(lockFile), unused -> new Queue());
    if (queue.front.isHeldByCurrentThread()) {
      return work.run();
    }
    try {
      queue.front.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for " + lockFile);
    }
    try (FileChannel channel = OwnerOnly.open(lockFile, CREATE, WRITE)) {
      FileLock turn = await(channel, TURN_BYTE, System.nanoTime() + TURN_NANOS);
      if (await(channel, LOCK_BYTE, Math.max(start, queue.lastHeld) + patience.toNanos()) == null) {
        throw new HeldByAnotherProcess();
      }
      if (turn != null) {
        turn.release();
      }
      try {
        return work.run();
      } finally {
        queue.lastHeld = System.nanoTime();
      }
    } finally {
      queue.front.unlock();
    }
  }

  private static @Nullable FileLock await(FileChannel channel, int position, long deadline)
      throws IOException {
    while (!Thread.currentThread().isInterrupted()) {
      FileLock lock = channel.tryLock(position, 1, false);
      if (lock != null || System.nanoTime() - deadline > 0) {
        return lock;
      }
      LockSupport.parkNanos(POLL_NANOS);
    }
    throw new InterruptedIOException("interrupted while waiting for a lock");
  }

  private static Path realName(Path file) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    OwnerOnly.createFolder(folder);
    return folder.toRealPath().resolve(file.getFileName());
  }
}
