package dev.protontool.safety.shared.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingLinesTest {
  @ParameterizedTest
  @ValueSource(strings = {"\\\\srv\\news", "\\\\nas\\new", "Zoë\n\\\\srv\\news", "$1\\", "a\nb"})
  void anyTextIsReadAsItWasWritten(String text) {
    assertThat(SettingLines.read(SettingLines.write(text))).isEqualTo(text);
    assertThat(SettingLines.read(SettingLines.onOneLine(text))).isEqualTo(text);
  }

  @Test
  void onOneLineABackslashAndAnNStartAnother() {
    assertThat(SettingLines.read("Zoë\\nAcme \\\\ Co")).isEqualTo("Zoë\nAcme \\\\ Co");
  }
}
