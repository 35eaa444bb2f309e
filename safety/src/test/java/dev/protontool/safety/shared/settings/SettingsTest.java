package dev.protontool.safety.shared.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
  @TempDir Path home;

  @Test
  void theEnvironmentWinsUnlessItIsEmpty() throws IOException {
    write("{\"PROTON_USER\":\"file@x.example\",\"PROTON_IMAP_PORT\":1200}");

    Settings settings =
        Settings.load(
            Map.of(
                "PROTON_TOOL_HOME",
                home.toString(),
                "PROTON_USER",
                "env@x.example",
                "PROTON_IMAP_PORT",
                ""));

    assertThat(settings.text(Setting.PROTON_USER)).contains("env@x.example");
    assertThat(settings.integer(Setting.PROTON_IMAP_PORT, 1, 1, 9999)).isEqualTo(1200);
    assertThat(settings.integer(Setting.PROTON_MAX_BULK, 50, 1, 9999)).isEqualTo(50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileAsEditorsSaveItReadsLikeACleanOne(Charset charset) throws IOException {
    String typed =
        "\ufeff{\r\n\r\n // work\r\n \"proton_user\": \" zoë@x.example \",\r\n \"PROTON_IMAP_PORT\": null,\r\n \"PROTON_TLS_INSECURE_HOSTS\": [\"a\", \"b; c\"],\r\n}\r\n";
    Files.writeString(home.resolve("settings.json"), typed, charset);

    assertThat(load().text(Setting.PROTON_USER)).contains("zoë@x.example");
    assertThat(load().text(Setting.PROTON_IMAP_PORT)).isEmpty();
    assertThat(load().words(Setting.PROTON_TLS_INSECURE_HOSTS)).containsExactly("a", "b", "c");
  }

  @Test
  void aNumberReadsTheSameHoweverJsonSpellsIt() throws IOException {
    write("{\"PROTON_IMAP_PORT\":1200.0,\"PROTON_MAX_FETCH_MB\":5e-1}");

    assertThat(load().integer(Setting.PROTON_IMAP_PORT, 1, 1, 9999)).isEqualTo(1200);
    assertThat(load().bytes(Setting.PROTON_MAX_FETCH_MB, 2)).isEqualTo(512 << 10);
  }

  @Test
  void aPasswordIsNeverTakenFromTheFile() throws IOException {
    write("{\"PROTON_BRIDGE_PASSWORD\":\"hunter2\"}");

    assertThat(load().secret(Setting.PROTON_BRIDGE_PASSWORD)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"PROTON_MOD\":\"readonly\"}|unknown key \"PROTON_MOD\"",
        "{\"PROTON_MODE\":\"readonly\",\"proton_mode\":\"full\"}|PROTON_MODE twice",
        "{\"PROTON_BRIDGE_PASSWORD\": hunter2}|line 1",
        "[]|one object",
        "{} {\"PROTON_MODE\":\"readonly\"}|after its closing brace",
        "{\"PROTON_PASS_ACCESS_POLICY\":{\"a\":1,\"a\":2}}|line 1"
      })
  void aFileThatCannotBeUnderstoodStopsTheStart(String content, String cause) throws IOException {
    write(content);

    assertThatThrownBy(this::load)
        .hasMessageContainingAll("settings.json", cause)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aNamedFileMustExistButTheUsualOneNeedNot() {
    assertThat(load().text(Setting.PROTON_USER)).isEmpty();
    assertThat(home).isEmptyDirectory();
    assertThatThrownBy(
            () ->
                Settings.load(
                    Map.of(
                        "PROTON_TOOL_HOME", home.toString(), "PROTON_SETTINGS_FILE", "typo.json")))
        .hasMessageContaining("typo.json");
  }

  private void write(String content) throws IOException {
    Files.writeString(home.resolve("settings.json"), content);
  }

  private Settings load() {
    return Settings.load(Map.of("PROTON_TOOL_HOME", home.toString()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "\uFEFF", "// Nothing yet\n"})
  void aFileThatAFailedSaveLeftEmptyStopsTheStart(String content, @TempDir Path folder)
      throws IOException {
    Files.writeString(folder.resolve("settings.json"), content);

    assertThatThrownBy(() -> Settings.load(Map.of("PROTON_TOOL_HOME", folder.toString())))
        .hasMessageContaining("The settings file");
  }
}
