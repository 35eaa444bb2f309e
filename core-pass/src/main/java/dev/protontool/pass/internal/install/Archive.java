package dev.protontool.pass.internal.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.ErrorCode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** The Windows download: the executable and the libraries that must lie beside it. */
final class Archive {
  private static final Pattern LEAVES_THE_FOLDER = Pattern.compile("^/|:|(^|/)\\.\\.?(/|$)");

  private Archive() {}

  /** The top-level files by name, of {@code limit} bytes at most in all. */
  static Map<String, byte[]> unpack(byte[] zip, int limit) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    int room = limit;
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip), UTF_8)) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        String name = entry.getName().replace('\\', '/');
        if (name.isEmpty() || LEAVES_THE_FOLDER.matcher(name).find()) {
          throw Installer.untouched(
              ErrorCode.FAILED, "The zip has an entry that leaves its folder.");
        }
        byte[] content = in.readNBytes(room + 1);
        room -= content.length;
        if (room < 0) {
          throw Installer.untouched(ErrorCode.TOO_LARGE, "The zip holds more than is expected.");
        }
        if (!name.contains("/")) {
          files.put(name, content);
        }
      }
      return files;
    } catch (IOException | IllegalArgumentException e) {
      throw Installer.untouched(ErrorCode.FAILED, "The zip is damaged. Try again later.");
    }
  }
}
