package dev.protontool.cli.doctor;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Checks that a profile's files can be used by their owner, and by nobody else. */
final class Permissions {
  private Permissions() {}

  static String check(Settings settings) {
    Path home = settings.home().path();
    if (Files.exists(home) && !Files.isDirectory(home)) {
      throw failure(home + " is not a folder. Move it away, or set PROTON_TOOL_HOME.");
    }
    try {
      List<String> open = new ArrayList<>();
      for (Path path : ourFiles(settings)) {
        if (!Files.isReadable(path) || !(Files.isWritable(path) || path.equals(settings.file()))) {
          throw failure(
              "You cannot read or write %s. Make it yours, then run: chmod u+rwX %s"
                  .formatted(path, Shell.HERE.quote(path.toString())));
        }
        if (isOpenToOthers(path)) {
          open.add(path.toString());
        }
      }
      if (!open.isEmpty()) {
        throw failure("Not private to you. Run: chmod go-rwx " + Shell.HERE.join(open));
      }
    } catch (IOException e) {
      throw failure(
          "%s cannot be examined (%s). Check its owner and permissions."
              .formatted(home, e.getClass().getSimpleName()));
    }
    return Files.exists(home) ? home + " is private." : home + " will be made when it is needed.";
  }

  private static Set<Path> ourFiles(Settings settings) throws IOException {
    Set<Path> paths = new TreeSet<>();
    for (Path folder : List.of(settings.sharedHome().path(), settings.home().path())) {
      paths.add(folder);
      if (Files.isDirectory(folder)) {
        try (Stream<Path> inside = Files.list(folder)) {
          inside.forEach(paths::add);
        }
      }
    }
    paths.add(settings.file());
    paths.add(settings.path(Setting.PROTON_STATE_FILE, "state.json"));
    paths.add(settings.path(Setting.PROTON_AUDIT_LOG, "audit.log"));
    paths.removeIf(path -> !Files.isRegularFile(path) && !Files.isDirectory(path));
    return paths;
  }

  private static boolean isOpenToOthers(Path path) throws IOException {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix")
        && !PosixFilePermissions.toString(Files.getPosixFilePermissions(path)).endsWith("------");
  }

  private static ToolException failure(String message) {
    return new ToolException(ErrorCode.FAILED, message);
  }
}
