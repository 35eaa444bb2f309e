package dev.protontool.pass.internal.handoff.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.protontool.pass.internal.arguments.Arguments;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;

/** The Java twin of the ES module. The two can race for one file. */
public final class Claim {
  private Claim() {}

  /** A forged receipt must not read and delete some other file. */
  public static FileName nameOf(Path file, String id) {
    return FileName.of(file)
        .filter(found -> found.id().equals(id) && file.endsWith(found.toString()))
        .orElseThrow(() -> Arguments.bad("This is not a handoff's receipt. Pass it on unchanged."));
  }

  public static Secret take(Path file, String id, Instant expiresAt, Clock clock) {
    FileName name = nameOf(file, id);
    Path claim = file.resolveSibling(name + FileName.CLAIM);
    try {
      // Unlike a rename on Windows, creating a file succeeds for exactly one of those who try.
      Privacy.createFile(claim);
      Secret value;
      try (InputStream in = Files.newInputStream(file, NOFOLLOW_LINKS)) {
        value = new Secret(new String(in.readAllBytes(), UTF_8));
      } finally {
        Files.deleteIfExists(file);
        Files.deleteIfExists(claim);
      }
      if (name.isExpired(clock.instant()) || !clock.instant().isBefore(expiresAt)) {
        throw gone();
      }
      return value;
    } catch (FileAlreadyExistsException | NoSuchFileException e) {
      throw gone();
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "The handoff's file could not be read and deleted. Release it and create another.",
          e);
    }
  }

  static ToolException gone() {
    return new ToolException(
        ErrorCode.NOT_FOUND, "This handoff has expired, or was used or released. Create another.");
  }
}
