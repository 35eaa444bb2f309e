package dev.protontool.safety.shared.service;

import dev.protontool.safety.shared.files.Stamp;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A profile's note that its service is installed, with the variables that it runs under. */
public record ServiceRecord(Path file) {
  /**
   * How it was installed.
   *
   * @param program what the system starts
   * @param variables never a secret
   */
  public record Installed(String program, Map<String, String> variables) {}

  record Trouble(String why) {}

  private static final StateFile.Section<Trouble> TROUBLE =
      new StateFile.Section<>("trouble", Trouble.class, new Trouble(""));
  private static final StateFile.Section<Installed> SECTION =
      new StateFile.Section<>("service", Installed.class, new Installed("", Map.of()));

  public static ServiceRecord of(Settings settings) {
    return new ServiceRecord(settings.home().path().resolve("service.json"));
  }

  public boolean exists() {
    return Files.exists(file);
  }

  public Installed read() {
    return new StateFile(file).read(SECTION);
  }

  public void write(Installed installed) {
    remove();
    new StateFile(file).update(SECTION, unused -> installed);
  }

  public void remove() {
    new StateFile(file).removeIf(condition -> true);
    runs().forget();
  }

  /** What held up its last run, which may have less than the owner's shell does; else empty. */
  public String trouble() {
    return new StateFile(file).read(TROUBLE).why();
  }

  public void note(String trouble) {
    if (exists()) {
      new StateFile(file).update(TROUBLE, unused -> new Trouble(trouble));
    }
  }

  /** When the system last started the service. */
  public Stamp runs() {
    return new Stamp(file.resolveSibling("service.ran"));
  }
}
