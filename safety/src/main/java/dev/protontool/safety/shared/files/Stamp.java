package dev.protontool.safety.shared.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Optional;

/** The last time of something, kept as an empty file's date so that noting it costs no write. */
public record Stamp(Path file) {
  public Optional<Instant> last() {
    try {
      return Optional.of(Files.getLastModifiedTime(file).toInstant());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  public void set(Instant time) {
    try {
      OwnerOnly.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE).close();
      Files.setLastModifiedTime(file, FileTime.from(time));
    } catch (IOException e) {
      // It then looks as if it had not happened, which is the safe mistake.
    }
  }

  public void forget() {
    boolean unused = file.toFile().delete();
  }
}
