package dev.protontool.pass.internal.install;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Map;
import java.util.stream.Stream;

/** Puts new files in the place of old ones: all of them, or none. */
final class Swap {
  /** A rename, which tests make fail. */
  interface Mover {
    void move(Path from, Path to) throws IOException;
  }

  private final Path folder;
  private final Mover mover;
  private final Deque<Path[]> moved = new ArrayDeque<>();

  Swap(Path folder, Mover mover) {
    this.folder = folder;
    this.mover = mover;
  }

  void install(Map<String, byte[]> files) throws IOException {
    // Inside the folder, so that every move is a rename.
    Path work = Files.createTempDirectory(Files.createDirectories(folder), ".pass-cli-setup");
    Path fresh = work.resolve("new");
    Path backup = work.resolve("backup");
    try {
      stage(files, Files.createDirectory(fresh));
      Files.createDirectory(backup);
      for (String name : files.keySet()) {
        if (Files.isDirectory(folder.resolve(name), NOFOLLOW_LINKS)) {
          throw new FileAlreadyExistsException(name);
        }
        if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
          move(folder.resolve(name), backup.resolve(name));
        }
        move(fresh.resolve(name), folder.resolve(name));
      }
    } catch (IOException | InvalidPathException e) {
      if (!undo()) {
        delete(fresh);
        throw new ToolException(
            ErrorCode.FAILED,
            "The install failed midway, and so did restoring the old files. Copy them from %s to %s."
                .formatted(backup, folder),
            e);
      }
      delete(work);
      throw e;
    }
    delete(work);
  }

  private static void stage(Map<String, byte[]> files, Path fresh) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path written = Files.write(fresh.resolve(file.getKey()), file.getValue(), CREATE_NEW);
      if (written.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(written, PosixFilePermissions.fromString("rwxr-xr-x"));
      }
    }
  }

  private void move(Path from, Path to) throws IOException {
    mover.move(from, to);
    moved.push(new Path[] {from, to});
  }

  private boolean undo() {
    boolean restored = true;
    for (Path[] move : moved) {
      try {
        mover.move(move[1], move[0]);
      } catch (IOException e) {
        restored = false;
      }
    }
    return restored;
  }

  private static void delete(Path tree) throws IOException {
    try (Stream<Path> files = Files.walk(tree)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    }
  }
}
