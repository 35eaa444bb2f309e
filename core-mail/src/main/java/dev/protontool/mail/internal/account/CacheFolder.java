package dev.protontool.mail.internal.account;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Where a profile's cache on disk lies. */
public record CacheFolder(Path path) {
  public static CacheFolder in(Settings settings) {
    return new CacheFolder(settings.home().path().resolve("mail-cache"));
  }

  /** Removes it, and gives how many bytes it held. */
  public long clear() {
    long bytes = 0;
    try (Stream<Path> all = Files.exists(path) ? Files.walk(path) : Stream.empty()) {
      for (Path file : all.sorted(Comparator.reverseOrder()).toList()) {
        bytes += file.toFile().isFile() ? file.toFile().length() : 0;
        Files.deleteIfExists(file);
      }
      return bytes;
    } catch (IOException | UncheckedIOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "%s could not be removed whole. Stop what is using it, and try again.".formatted(path),
          e);
    }
  }
}
