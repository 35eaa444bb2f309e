package dev.protontool.pass.internal.program;

import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** This machine, and where Proton's tools keep things on it. */
public record Platform(String system, String cpu, Map<String, String> environment) {

  public static Platform current(Map<String, String> environment) {
    return of(System.getProperty("os.name"), System.getProperty("os.arch"), environment);
  }

  /** Takes Java's names, and gives those of Proton's manifest. */
  public static Platform of(String osName, String osArch, Map<String, String> environment) {
    String name = osName.toLowerCase(Locale.ROOT);
    String system =
        name.startsWith("mac") ? "macos" : name.startsWith("windows") ? "windows" : name;
    return new Platform(system, osArch.replace("amd64", "x86_64"), Map.copyOf(environment));
  }

  public boolean isWindows() {
    return system.equals("windows");
  }

  public String executableName() {
    return isWindows() ? "pass-cli.exe" : "pass-cli";
  }

  /** Empty on Windows without LOCALAPPDATA. */
  public Optional<Path> installFolder() {
    return isWindows()
        ? folder("LOCALAPPDATA").map(data -> data.resolve("Programs").resolve("ProtonPass"))
        : Optional.of(expand("~/.local/bin"));
  }

  /** A relative entry would run whatever the working folder holds. */
  public List<Path> searchPath() {
    return Pattern.compile(isWindows() ? ";" : ":")
        .splitAsStream(variable("PATH").orElse(""))
        .flatMap(entry -> absolute(entry).stream())
        .toList();
  }

  Path defaultSessionFolder() {
    Path data =
        switch (system) {
          case "macos" -> expand("~/Library/Application Support");
          case "windows" -> folder("APPDATA").orElseGet(() -> expand("~/AppData/Roaming"));
          default -> folder("XDG_DATA_HOME").orElseGet(() -> expand("~/.local/share"));
        };
    return data.resolve("proton-pass-cli");
  }

  /** The folder that a variable names. */
  public Optional<Path> folder(String name) {
    return variable(name).flatMap(Platform::absolute);
  }

  /** A setting's path as written, but for a leading {@code ~}. */
  public Optional<Path> path(Settings settings, Setting key) {
    try {
      return settings.text(key).map(this::expand);
    } catch (InvalidPathException e) {
      throw settings.invalid(key, "a valid path; a name that is not ASCII needs LC_ALL=C.UTF-8");
    }
  }

  /** Hides the environment, which holds passwords. */
  @Override
  public String toString() {
    return system + " on " + cpu;
  }

  private Path expand(String path) {
    return PrivateFolder.expand(path, environment);
  }

  private Optional<String> variable(String name) {
    return environment.entrySet().stream()
        .filter(
            entry ->
                isWindows() ? entry.getKey().equalsIgnoreCase(name) : entry.getKey().equals(name))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static Optional<Path> absolute(String path) {
    try {
      return Optional.of(Path.of(path)).filter(Path::isAbsolute);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
