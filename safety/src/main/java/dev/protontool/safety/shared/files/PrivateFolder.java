package dev.protontool.safety.shared.files;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The one folder per user that holds everything this software keeps. */
public record PrivateFolder(Path path) {
  private static final String HOME_VARIABLE = "PROTON_TOOL_HOME";
  private static final String IN_WINDOWS_PROFILE = ".proton-tool";

  public static PrivateFolder locate(Map<String, String> environment) {
    return locate(environment, System.getProperty("os.name"));
  }

  static PrivateFolder locate(Map<String, String> environment, String system) {
    try {
      return new PrivateFolder(
          variable(environment, HOME_VARIABLE)
              .map(named -> expand(named, environment))
              .orElseGet(() -> usualFolder(environment, system))
              .toAbsolutePath());
    } catch (InvalidPathException e) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "The private folder's path cannot be used. Set %s to a valid path; a name that is not ASCII needs LC_ALL=C.UTF-8."
              .formatted(HOME_VARIABLE),
          e);
    }
  }

  /** Client configurations are not read by a shell, so a leading {@code ~} arrives as typed. */
  public static Path expand(String path, Map<String, String> environment) {
    return path.matches("~([/\\\\].*)?")
        ? Path.of(userHome(environment).toString(), path.substring(1))
        : Path.of(path);
  }

  /**
   * Where to put what other programs must reach. Under a packaged Claude Desktop, AppData is a view
   * that only it sees, and sockets there fail.
   */
  public Path outsideAppData() {
    for (Path above = path; above != null; above = above.getParent()) {
      if (above.endsWith("AppData")) {
        return above.resolveSibling(IN_WINDOWS_PROFILE);
      }
    }
    return path;
  }

  /** On Windows a folder in AppData is used only if it is there already. */
  private static Path usualFolder(Map<String, String> environment, String system) {
    Path folder = dataFolder(environment, system).resolve("proton-tool");
    return system.startsWith("Windows") && !Files.isDirectory(folder)
        ? new PrivateFolder(folder).outsideAppData()
        : folder;
  }

  private static Path dataFolder(Map<String, String> environment, String system) {
    String name = system.toLowerCase(Locale.ROOT);
    if (name.startsWith("mac")) {
      return userHome(environment).resolve("Library/Application Support");
    }
    boolean windows = name.startsWith("windows");
    return variable(environment, windows ? "LOCALAPPDATA" : "XDG_DATA_HOME")
        .map(Path::of)
        .filter(Path::isAbsolute)
        .orElseGet(() -> userHome(environment).resolve(windows ? "AppData/Local" : ".local/share"));
  }

  private static Path userHome(Map<String, String> environment) {
    return Path.of(variable(environment, "HOME").orElse(System.getProperty("user.home")));
  }

  private static Optional<String> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }
}
