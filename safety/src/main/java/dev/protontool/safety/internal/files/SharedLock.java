package dev.protontool.safety.internal.files;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;

/** Lets one thread of one process in at a time. The system frees it when its process dies. */
public final class SharedLock {
  /** A file lock belongs to the whole process, so its threads queue here first. */
  private static final Map<Path, ReentrantLock> IN_PROCESS = new ConcurrentHashMap<>();

  /** Work done under the lock. */
  @FunctionalInterface
  public interface Work<T> {
    T run() throws IOException;
  }

  private SharedLock() {}

  /** Waits for the lock, until interrupted. It is not reentrant. */
  public static <T> T holding(Path lockFile, Work<T> work) throws IOException {
    ReentrantLock queue =
        IN_PROCESS.computeIfAbsent(realName(lockFile), unused -> new ReentrantLock(true));
    try {
      queue.lockInterruptibly();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for " + lockFile);
    }
    try (FileChannel channel = OwnerOnly.open(lockFile, CREATE, WRITE)) {
      channel.lock();
      return work.run();
    } finally {
      queue.unlock();
    }
  }

  private static Path realName(Path file) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    OwnerOnly.createFolder(folder);
    return folder.toRealPath().resolve(file.getFileName());
  }
}
