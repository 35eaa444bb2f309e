package dev.protontool.mail.internal.later;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class NotifierTest {
  private static final String HOSTILE =
      "--help <a href=\"x\">\\074b> & $(id) \" & do shell script \"id\u001b[2J\nnext";

  @TempDir Path folder;

  @Test
  void onLinuxAStrangersTextIsNeitherAnOptionNorAnEscapeNorMarkup() throws IOException {
    assertThat(shownBy("notify-send", "Linux", Map.of()))
        .containsExactly(
            "--app-name=proton-tool",
            "--",
            "Title",
            "--help &lt;a href=\"x\"&gt;\\\\074b&gt; &amp; $(id) \" &amp; do shell script \"id&lt;U+001B&gt;[2J&lt;U+000A&gt;next",
            "text=",
            "password=");
  }

  @Test
  void onMacAndWindowsItIsNoPartOfTheScript() throws IOException {
    List<String> mac = shownBy("osascript", "Mac OS X", Map.of());
    List<String> windows = shownBy("powershell.exe", "Windows 11", Map.of());

    assertThat(mac.subList(0, mac.indexOf("--"))).noneMatch(word -> word.contains("$(id)"));
    assertThat(mac.get(mac.indexOf("--") + 2)).contains("$(id)");
    assertThat(windows)
        .filteredOn(word -> word.contains("$(id)"))
        .singleElement()
        .asString()
        .startsWith("text=");
  }

  @Test
  void theOwnerCanTurnThemOff() throws IOException {
    assertThat(shownBy("notify-send", "Linux", Map.of("PROTON_NOTIFICATIONS", "0"))).isEmpty();
  }

  /** The arguments that a stand-in for the program got, and then two of its variables. */
  private List<String> shownBy(String program, String system, Map<String, String> more)
      throws IOException {
    Path log = Files.writeString(folder.resolve("log"), "");
    Path script =
        Files.writeString(
            folder.resolve(program),
            "#!/bin/sh\nprintf '%s\\n' \"$@\" \"text=$NOTICE_TEXT\" \"password=$PROTON_BRIDGE_PASSWORD\" >'"
                + log
                + "'\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
    Map<String, String> environment = new HashMap<>(more);
    environment.put("PROTON_TOOL_HOME", folder.toString());
    environment.put("PROTON_BRIDGE_PASSWORD", "hunter2");
    environment.put("PATH", folder.toString());

    new Notifier(Settings.load(environment), system).show("Title", List.of(HOSTILE));

    return Files.readAllLines(log);
  }
}
