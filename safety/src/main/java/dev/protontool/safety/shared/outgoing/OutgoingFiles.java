package dev.protontool.safety.shared.outgoing;

import static dev.protontool.safety.shared.saved.AttachmentsFolder.real;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.saved.AttachmentsFolder;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.CommaList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** The only reader of files for outgoing mail: from the allowed folders, within the limits. */
public final class OutgoingFiles {
  private static final int LONGEST_ENTRY = 8192;

  private final Settings settings;
  private final AttachmentsFolder attachments;
  private final List<Path> folders;
  private final long mostBytes;
  private final int mostFiles;

  public OutgoingFiles(Settings settings) {
    this.settings = settings;
    attachments = new AttachmentsFolder(settings);
    List<Path> named = settings.paths(Setting.PROTON_ATTACH_SOURCE_DIRS);
    folders = named.isEmpty() ? List.of(attachments.path()) : named;
    mostBytes = Math.min(1 << 30, settings.bytes(Setting.PROTON_MAX_OUTGOING_MB, 20));
    mostFiles = settings.integer(Setting.PROTON_MAX_OUTGOING_FILES, 100, 0, 1000);
  }

  /** Reads each file, and gives its real path and content to {@code maker}. */
  public <T> List<T> read(List<String> entries, BiFunction<Path, byte[], T> maker) {
    requireWithinLimits(entries.size(), 0);
    List<String> paths = entries.stream().flatMap(entry -> pathsIn(entry).stream()).toList();
    requireWithinLimits(paths.size(), 0);
    List<T> files = new ArrayList<>();
    long total = 0;
    for (String typed : paths) {
      Path file = allowed(typed);
      try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
        requireWithinLimits(paths.size(), total + Files.size(file));
        byte[] content = in.readNBytes((int) mostBytes + 1);
        total += content.length;
        files.add(maker.apply(file, content));
      } catch (IOException e) {
        throw new ToolException(
            ErrorCode.FAILED, typed + " cannot be read. Check its permissions.", e);
      }
    }
    return files;
  }

  /** Applies to all the files of a message, those taken over from another included. */
  public void requireWithinLimits(int files, long bytes) {
    if (files > mostFiles) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "A message can carry " + mostFiles + " files (PROTON_MAX_OUTGOING_FILES). Send fewer.");
    }
    if (bytes > mostBytes) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "A message can carry "
              + (mostBytes >> 10)
              + " KB of files (PROTON_MAX_OUTGOING_MB). Send fewer or smaller ones.");
    }
  }

  /** Only here is it known whether a comma belongs to a file's name or separates two. */
  private List<String> pathsIn(String entry) {
    if (entry.length() > LONGEST_ENTRY) {
      throw new ToolException(ErrorCode.TOO_LARGE, "attach is too long. It takes paths of files.");
    }
    return canAttach(entry) ? List.of(entry) : CommaList.split(entry, this::canAttach);
  }

  private boolean canAttach(String typed) {
    try {
      allowed(typed);
      return true;
    } catch (ToolException e) {
      return false;
    }
  }

  /** Outside the folders the answer is the same whether or not the file exists. */
  private Path allowed(String typed) {
    Path file = real(resolved(typed));
    if (attachments.isPrivate(file)
        || folders.stream().noneMatch(folder -> file.startsWith(real(folder)))) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "Files can be attached only from %s, with links followed. The owner can copy the file there, or add its folder to PROTON_ATTACH_SOURCE_DIRS."
              .formatted(folders.stream().map(Path::toString).collect(Collectors.joining(", "))));
    }
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new ToolException(
          ErrorCode.NOT_FOUND, "There is no file at " + typed + ". Check the path.");
    }
    return file;
  }

  /** A relative path means the first allowed folder that has it. */
  private Path resolved(String typed) {
    try {
      Path path = settings.expand(typed);
      return folders.stream()
          .map(folder -> folder.resolve(path))
          .filter(Files::exists)
          .findFirst()
          .orElse(folders.get(0).resolve(path));
    } catch (InvalidPathException e) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          "A path in attach is not valid here. A name that is not ASCII needs LC_ALL=C.UTF-8.",
          e);
    }
  }
}
