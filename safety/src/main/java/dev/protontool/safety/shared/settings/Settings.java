package dev.protontool.safety.shared.settings;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.OwnerCommand;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.text.CommaList;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A setting's value: the environment variable, else the key in settings.json. An empty value counts
 * as unset. A value that cannot be understood is an error naming its key, never a default.
 */
public final class Settings {
  private static final BigDecimal MEGABYTE = BigDecimal.valueOf(1 << 20);

  private static final Map<String, Boolean> SWITCH =
      Map.of("1", true, "true", true, "on", true, "0", false, "false", false, "off", false);

  private final Map<String, String> environment;
  private final Map<Setting, String> stored;
  private final Map<Setting, String> tried;
  private final PrivateFolder sharedHome;
  private final Profile profile;
  private final PrivateFolder home;

  private Settings(
      Map<String, String> environment, Map<Setting, String> stored, Map<Setting, String> tried) {
    this.environment = environment;
    this.stored = stored;
    this.tried = tried;
    this.sharedHome = PrivateFolder.locate(environment);
    this.profile = Profile.from(environment);
    this.home = profile.homeIn(sharedHome);
  }

  /** Reads the settings file, if there is one, and creates nothing. */
  public static Settings load(Map<String, String> environment) {
    Settings bare = new Settings(Map.copyOf(environment), Map.of(), Map.of());
    Path file = bare.file();
    boolean named = bare.text(Setting.PROTON_SETTINGS_FILE).isPresent();
    return named || !Files.notExists(file)
        ? new Settings(bare.environment, SettingsFile.read(file), Map.of())
        : bare;
  }

  /** The same with these values above all others, where an empty one unsets its key. */
  public Settings trying(Map<Setting, String> values) {
    return new Settings(environment, stored, Map.copyOf(values));
  }

  /** The same without the values that are being tried. */
  public Settings inForce() {
    return trying(Map.of());
  }

  /** The same with only the file's values. */
  public Settings asSaved() {
    Map<Setting, String> own = new EnumMap<>(Setting.class);
    Stream.of(Setting.values())
        .filter(Setting::belongsInFile)
        .forEach(key -> own.put(key, stored.getOrDefault(key, "")));
    return trying(own);
  }

  /** Writes these values to the settings file, and keeps its other keys. */
  public void save(Map<Setting, String> values) {
    SettingsFile.update(file(), values);
  }

  /** It holds passwords. */
  public Map<String, String> environment() {
    return environment;
  }

  public Profile profile() {
    return profile;
  }

  /** The whole private folder, for what all profiles share. */
  public PrivateFolder sharedHome() {
    return sharedHome;
  }

  /** This profile's part of the private folder. */
  public PrivateFolder home() {
    return home;
  }

  /** What the owner types, in any shell of theirs, to run a subcommand on these very files. */
  public String ownerCommand(String subcommand) {
    return environment.getOrDefault("PROTON_TOOL_HOME", "").isBlank()
        ? profile.command(subcommand)
        : OwnerCommand.in(sharedHome.path(), profile.withOption(subcommand));
  }

  public Path file() {
    return path(Setting.PROTON_SETTINGS_FILE, "settings.json");
  }

  public Optional<String> text(Setting key) {
    return untrimmed(key).map(String::strip);
  }

  /** What the settings file says, whatever overrides it. */
  public Optional<String> saved(Setting key) {
    return Optional.ofNullable(stored.get(key))
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  /** Whether the value in force is not the file's. */
  public boolean isOverridden(Setting key) {
    return !text(key).equals(saved(key));
  }

  /** For a safeguard, where a variable that expanded to nothing must not pass for "none". */
  public boolean isSetButEmpty(Setting key) {
    String value = environment.getOrDefault(key.name(), stored.get(key));
    return value != null && value.isBlank();
  }

  public Optional<Secret> secret(Setting key) {
    return untrimmed(key).map(Secret::new);
  }

  public int integer(Setting key, int fallback, int least, int most) {
    String text = text(key).orElse(Integer.toString(fallback));
    if (!text.matches("[0-9]{1,10}")
        || Long.parseLong(text) < least
        || Long.parseLong(text) > most) {
      throw invalid(key, "a whole number from " + least + " to " + most);
    }
    return Integer.parseInt(text);
  }

  /** A setting given in megabytes, such as 25 or 0.5, as bytes. */
  public long bytes(Setting key, int fallbackMegabytes) {
    String text = text(key).orElse(Integer.toString(fallbackMegabytes));
    if (!text.matches("[0-9]{1,6}(\\.[0-9]{1,6})?")) {
      throw invalid(key, "a number of megabytes, such as 25 or 0.5");
    }
    return new BigDecimal(text).multiply(MEGABYTE).longValue();
  }

  /** One of {@code choices}, whose keys are in lower case, in any letter case. */
  public <T> T choice(Setting key, String fallback, Map<String, T> choices) {
    T chosen = choices.get(text(key).orElse(fallback).toLowerCase(Locale.ROOT));
    if (chosen == null) {
      throw invalid(key, "one of " + String.join(", ", new TreeSet<>(choices.keySet())));
    }
    return chosen;
  }

  public boolean isOn(Setting key, boolean fallback) {
    return choice(key, Boolean.toString(fallback), SWITCH);
  }

  /** Words separated by commas, semicolons or white space. */
  public List<String> words(Setting key) {
    return text(key).stream()
        .flatMap(text -> Arrays.stream(text.split("[,;\\s]+")))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  /** Names separated by commas or lines. One in double quotes keeps its commas. */
  public List<String> names(Setting key) {
    return text(key).stream()
        .flatMap(String::lines)
        .flatMap(line -> CommaList.split(line).stream())
        .toList();
  }

  /** A path; a relative one is inside the private folder, and {@code ~} is the user's home. */
  public Path path(Setting key, String fallback) {
    return resolved(key, text(key).orElse(fallback));
  }

  /** Paths separated as in PATH. A comma may be part of a name, so it counts only before a root. */
  public List<Path> paths(Setting key) {
    String separator = "[\n;" + File.pathSeparator + "]|,(?=\\s*([/~]|[A-Za-z]:))";
    return text(key).stream()
        .flatMap(text -> Arrays.stream(text.split(separator)))
        .filter(path -> !path.isBlank())
        .map(path -> resolved(key, path.strip()))
        .toList();
  }

  /** A typed path, with {@code ~} as the user's home. */
  public Path expand(String typed) {
    return PrivateFolder.expand(typed, environment);
  }

  private Path resolved(Setting key, String typed) {
    try {
      return home.path().resolve(expand(typed));
    } catch (InvalidPathException e) {
      throw invalid(key, "a valid path");
    }
  }

  /** The error for a value that cannot be understood. */
  public ToolException invalid(Setting key, String expected) {
    if (tried.containsKey(key)) {
      return new ToolException(ErrorCode.BAD_ARGUMENT, key + " must be " + expected + ".");
    }
    boolean inEnvironment = !environment.getOrDefault(key.name(), "").isBlank();
    return new ToolException(
        ErrorCode.NOT_CONFIGURED,
        "%s must be %s. Correct it in %s."
            .formatted(key, expected, inEnvironment ? "the environment" : file()));
  }

  private Optional<String> untrimmed(Setting key) {
    if (tried.containsKey(key)) {
      return Optional.of(tried.get(key)).filter(value -> !value.isBlank());
    }
    return Stream.of(environment.getOrDefault(key.name(), ""), stored.getOrDefault(key, ""))
        .filter(value -> !value.isBlank())
        .findFirst();
  }
}
