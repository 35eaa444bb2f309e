package dev.protontool.mail.internal.account;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.SharedLock;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Where a profile's cache on disk lies. */
public record CacheFolder(Settings settings) {
  /** The settings that decide whose mail it holds, and which. */
  private static final List<Setting> SCOPE =
      List.of(Setting.PROTON_USER, Setting.PROTON_IMAP_HOST, Setting.PROTON_HIDDEN_FOLDERS);

  Path path() {
    return settings.home().path().resolve("mail-cache");
  }

  /** Beside the folder, so that removing the folder does not let a writer in. */
  Path lock() {
    return path().resolveSibling("mail-cache.lock");
  }

  /** Whether the settings, read afresh, still ask for this cache. */
  boolean isStillWanted() {
    try {
      return suits(Settings.load(settings.environment()));
    } catch (ToolException unreadable) {
      return false;
    }
  }

  /** Whether what was kept under these settings may stay under others. */
  boolean suits(Settings others) {
    return others.isOn(Setting.PROTON_CACHE_ON_DISK, false)
        && SCOPE.stream().allMatch(key -> others.text(key).equals(settings.text(key)));
  }

  /** Removes it, and gives how many bytes it held. */
  public long clear() {
    try {
      return SharedLock.holding(lock(), this::remove);
    } catch (IOException | UncheckedIOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "%s could not be removed whole. Stop what is using it, and try again.".formatted(path()),
          e);
    }
  }

  private long remove() throws IOException {
    long bytes = 0;
    try (Stream<Path> all = Files.exists(path()) ? Files.walk(path()) : Stream.empty()) {
      for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
        bytes += file.toFile().isFile() ? file.toFile().length() : 0;
        Files.deleteIfExists(file);
      }
    }
    return bytes;
  }
}
