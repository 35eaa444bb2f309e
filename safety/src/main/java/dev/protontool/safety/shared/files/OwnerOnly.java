package dev.protontool.safety.shared.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Creates files and folders that only their owner can open, from their first moment. Where there
 * are no POSIX modes they inherit the access list of the user's own profile folder.
 */
public final class OwnerOnly {
  /** Together about two seconds. */
  private static final int MOST_TRIES = 64;

  private OwnerOnly() {}

  public static void createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder, mode(folder, "rwx------"));
    }
  }

  /** Opens a file, making its folder if need be. */
  public static FileChannel open(Path file, OpenOption... options) throws IOException {
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null) {
      createFolder(folder);
    }
    return FileChannel.open(file, Set.of(options), mode(file, "rw-------"));
  }

  /**
   * Replaces a file so that a kill at any moment leaves the old or the new content. The caller
   * holds the file's lock, so one fixed temporary name is enough and none pile up.
   */
  public static void replace(Path file, byte[] content) throws IOException {
    Path next = file.resolveSibling(file.getFileName() + ".new");
    try (FileChannel channel = open(next, CREATE, WRITE, TRUNCATE_EXISTING)) {
      write(channel, content);
    }
    patiently(() -> Files.move(next, file, StandardCopyOption.ATOMIC_MOVE));
  }

  /** A step on the file system. */
  interface Step {
    void run() throws IOException;
  }

  /** Windows refuses to replace a file while another process, or a virus scanner, reads it. */
  static void patiently(Step step) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        step.run();
        return;
      } catch (FileSystemException e) {
        if (tries == MOST_TRIES || e instanceof NoSuchFileException) {
          throw e;
        }
        LockSupport.parkNanos(Duration.ofMillis(tries).toNanos());
      }
    }
  }

  /** Adds a line, which starts afresh whatever a kill has left before it. */
  public static void appendLine(Path file, String line) throws IOException {
    try (FileChannel channel = open(file, CREATE, StandardOpenOption.APPEND)) {
      write(channel, ("\n" + line).getBytes(UTF_8));
    }
  }

  /** Returns once all of it is on disk. */
  public static void write(FileChannel channel, byte[] content) throws IOException {
    for (ByteBuffer rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
      channel.write(rest);
    }
    channel.force(true);
  }

  private static FileAttribute<?>[] mode(Path path, String permissions) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
        }
        : new FileAttribute<?>[0];
  }
}
