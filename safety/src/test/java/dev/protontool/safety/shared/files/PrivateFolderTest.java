package dev.protontool.safety.shared.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrivateFolderTest {
  @ParameterizedTest
  @CsvSource({
    "Linux,PROTON_TOOL_HOME,'',/home/u/.local/share/proton-tool",
    "Linux,XDG_DATA_HOME,/data,/data/proton-tool",
    "Linux,XDG_DATA_HOME,relative,/home/u/.local/share/proton-tool",
    "Mac OS X,XDG_DATA_HOME,/data,/home/u/Library/Application Support/proton-tool",
    "Windows 11,LOCALAPPDATA,/local,/local/proton-tool",
    "Linux,PROTON_TOOL_HOME,~/private,/home/u/private"
  })
  void theFolderFollowsEachSystemsCustom(
      String system, String variable, String value, Path expected) {
    assertThat(PrivateFolder.locate(Map.of("HOME", "/home/u", variable, value), system).path())
        .isEqualTo(expected);
  }
}
