package dev.protontool.safety.shared.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.shared.outgoing.OutgoingFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProfileTest {
  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"work", "Work", " WORK "})
  void aProfileHasItsOwnFilesInAnyLetterCase(String name) throws IOException {
    write("settings.json", "{\"PROTON_USER\":\"me@x.example\",\"PROTON_MODE\":\"full\"}");
    write("profiles/work/settings.json", "{\"PROTON_USER\":\"work@x.example\"}");

    Settings settings = load(name, "");

    assertThat(settings.text(Setting.PROTON_USER)).contains("work@x.example");
    assertThat(settings.text(Setting.PROTON_MODE)).isEmpty();
    assertThat(settings.path(Setting.PROTON_STATE_FILE, "state.json"))
        .isEqualTo(home.resolve("profiles/work/state.json"));
    assertThat(settings.sharedHome().path()).isEqualTo(home);
    assertThat(settings.profile().command("doctor")).isEqualTo("proton-tool --profile work doctor");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Default"})
  void theDefaultProfileLivesInThePrivateFolderItself(String name) {
    assertThat(load(name, "").home().path()).isEqualTo(home);
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", "../x", "a/b", "a\\b", "-x", "my work", "\u212Aelvin"})
  void aNameThatIsNotPlainIsRefused(String name) {
    assertThatThrownBy(() -> load(name, "")).hasMessageContaining("PROTON_PROFILE");
  }

  @Test
  void aProfileNamedInTheSettingsFileIsNotSilentlyIgnored() throws IOException {
    write("settings.json", "{\"PROTON_PROFILE\":\"work\"}");

    assertThatThrownBy(() -> load("", "")).hasMessageContaining("Move it to the environment");
  }

  @ParameterizedTest
  @CsvSource({
    "work,'',state.json",
    "work,'',attachments/a.txt",
    "work,'',profiles/other/attachments/a.txt",
    "work,'',profiles/work/audit.log",
    "work,.,profiles/work/audit.log",
    "work,../other,profiles/other/audit.log",
    "'','',profiles/work/attachments/a.txt",
    "'',profiles,profiles/work/audit.log",
    "'',..,state.json"
  })
  void nothingPrivateCanBeMailedOut(String profile, String attachments, String file)
      throws IOException {
    Files.createDirectories(home.resolve("profiles/work"));
    List<String> paths = List.of(write(file, "private").toString());
    OutgoingFiles files = new OutgoingFiles(load(profile, attachments));

    assertThatThrownBy(() -> files.read(paths, (name, content) -> name))
        .hasMessageContaining("can be attached only from");
  }

  @Test
  void aProfileCanMailItsOwnAttachments() throws IOException {
    List<String> paths = List.of(write("profiles/work/attachments/a.txt", "text").toString());

    List<String> names =
        new OutgoingFiles(load("work", ""))
            .read(paths, (file, content) -> file.getFileName().toString());

    assertThat(names).containsExactly("a.txt");
  }

  private Path write(String name, String content) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    return Files.writeString(home.resolve(name), content);
  }

  private Settings load(String profile, String attachments) {
    return Settings.load(
        Map.of(
            "PROTON_TOOL_HOME",
            home.toString(),
            "PROTON_PROFILE",
            profile,
            "PROTON_ATTACH_DIR",
            attachments,
            "PROTON_ATTACH_SOURCE_DIRS",
            home.toString()));
  }
}
