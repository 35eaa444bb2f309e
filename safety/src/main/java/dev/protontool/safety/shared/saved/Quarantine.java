package dev.protontool.safety.shared.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserDefinedFileAttributeView;
import java.time.Clock;

/**
 * Marks a file as downloaded, so that the system warns before it runs and opens it protected.
 *
 * @param xattr the macOS program, since Java can name only attributes that start with "user."
 */
record Quarantine(String system, String xattr, Clock clock) {
  private static final String FROM_THE_INTERNET = "[ZoneTransfer]\r\nZoneId=3\r\n";

  static Quarantine here(Clock clock) {
    return new Quarantine(System.getProperty("os.name"), "/usr/bin/xattr", clock);
  }

  /** Linux has no such mark. */
  void mark(Path file) throws IOException {
    if (system.startsWith("Windows")) {
      UserDefinedFileAttributeView streams =
          Files.getFileAttributeView(file, UserDefinedFileAttributeView.class);
      if (streams == null) {
        throw new IOException("the drive cannot hold the mark");
      }
      streams.write("Zone.Identifier", UTF_8.encode(FROM_THE_INTERNET));
    } else if (system.startsWith("Mac")) {
      String mark = "0081;%08x;proton-tool;".formatted(clock.instant().getEpochSecond());
      Process marking =
          new ProcessBuilder(
                  xattr, "-w", "com.apple.quarantine", mark, file.toAbsolutePath().toString())
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (marking.onExit().join().exitValue() != 0) {
        throw new IOException("xattr failed");
      }
    }
  }
}
