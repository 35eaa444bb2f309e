package dev.protontool.pass.internal.handoff;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.protontool.pass.internal.handoff.files.FileName;
import dev.protontool.pass.internal.handoff.files.Privacy;
import dev.protontool.pass.internal.program.Platform;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** The folder of the handoff files. One that is not safe is refused, never repaired. */
record HandoffFolder(Path path) {

  static HandoffFolder locate(Platform platform, Settings settings) {
    Setting key = Setting.PROTON_PASS_HANDOFF_DIR;
    Path folder = platform.path(settings, key).orElse(null);
    if (folder == null) {
      // The runtime folder is in memory, and no other user can take a name in it first.
      Path temporary =
          platform
              .folder("XDG_RUNTIME_DIR")
              .filter(Files::isWritable)
              .orElseGet(() -> Path.of(System.getProperty("java.io.tmpdir")));
      String user = System.getProperty("user.name").replaceAll("[^\\w.-]", "_");
      return new HandoffFolder(temporary.toAbsolutePath().resolve("proton-tool-handoff-" + user));
    }
    Path parent = folder.getParent();
    if (settings.text(key).orElse("").matches("[/\\\\]{2}.*")
        || !folder.isAbsolute()
        || !folder.equals(folder.normalize())
        || parent == null
        || !Files.isDirectory(parent)) {
      throw settings.invalid(
          key,
          "a local, absolute path without . or .., whose parent exists, and neither a root nor a network (UNC) path");
    }
    return new HandoffFolder(folder);
  }

  /** Makes the folder if need be, and proves with an empty file that a value would be private. */
  void verify(Instant now) {
    Path probe =
        file(FileName.fresh(FileName.newBatch(), now.plusSeconds(60), FileName.Form.VALUE));
    try {
      createIfMissing();
      BasicFileAttributes folder =
          Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
      if (!folder.isDirectory() || folder.isOther()) {
        throw unsafe("is a link or a file");
      }
      if (!Privacy.isOwnerOnly(path)) {
        throw unsafe("is open to other users");
      }
      try {
        createPrivate(probe);
      } finally {
        Files.deleteIfExists(probe);
      }
    } catch (IOException e) {
      throw unsafe("cannot be used (" + e.getClass().getSimpleName() + ")");
    }
  }

  void write(FileName name, Secret value) throws IOException {
    createPrivate(file(name));
    Files.write(file(name), value.reveal().getBytes(UTF_8), WRITE, NOFOLLOW_LINKS);
  }

  Path file(FileName name) {
    return path.resolve(name.toString());
  }

  List<FileName> list() throws IOException {
    try (Stream<Path> files = Files.list(path)) {
      return files.flatMap(file -> FileName.of(file).stream()).distinct().toList();
    } catch (NoSuchFileException e) {
      return List.of();
    }
  }

  /** Whether it was still unclaimed. The claim goes last, so that nobody else can take it. */
  boolean delete(FileName name) throws IOException {
    boolean existed = Files.deleteIfExists(file(name));
    boolean claimed = Files.deleteIfExists(path.resolve(name + FileName.CLAIM));
    return existed && !claimed;
  }

  /** Removes what has expired or whose server is gone. */
  void recover(Instant now) {
    try {
      for (FileName name : list()) {
        if (name.isExpired(now) || !name.makerIsAlive()) {
          delete(name);
        }
      }
    } catch (IOException e) {
      throw unsafe("holds an old handoff that cannot be removed");
    }
  }

  private void createIfMissing() throws IOException {
    try {
      Privacy.createFolder(path);
    } catch (FileAlreadyExistsException usual) {
      // Whoever made it, it is checked next.
    }
  }

  /** A new file's owner is this user, whom Java cannot otherwise name for certain. */
  private void createPrivate(Path file) throws IOException {
    Privacy.createFile(file);
    if (!Files.getOwner(file, NOFOLLOW_LINKS).equals(Files.getOwner(path, NOFOLLOW_LINKS))) {
      throw unsafe("belongs to another user");
    }
    if (!Privacy.isOwnerOnly(file)) {
      throw unsafe("cannot keep a file private");
    }
  }

  private ToolException unsafe(String problem) {
    return new ToolException(
        ErrorCode.NOT_CONFIGURED,
        "The handoff folder %s %s. Set PROTON_PASS_HANDOFF_DIR to a folder that does not exist yet, or remove this one if nothing needs it."
            .formatted(path, problem));
  }
}
