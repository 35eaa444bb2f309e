package dev.protontool.cli.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.shared.service.ServiceRecord;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each system's service in a temporary home, with stand-ins for the system's programs. */
@DisabledOnOs(OS.WINDOWS)
class ServiceTest {
  @TempDir Path home;
  private final Map<String, String> environment = new HashMap<>();
  private Path bin;

  @BeforeEach
  void makeStandIns() throws IOException {
    bin = Files.createDirectory(home.resolve("bin"));
    for (String program : List.of("systemctl", "launchctl", "schtasks.exe")) {
      standIn(program, "exit 0");
    }
    environment.put("HOME", home.toString());
    environment.put("PATH", bin.toString());
    environment.put("PROTON_TOOL_HOME", home.resolve("100% <R&D> $HOME").toString());
    environment.put("PROTON_PROFILE", "work");
    environment.put("PROTON_IMAP_PORT", "1");
    environment.put("PROTON_BRIDGE_PASSWORD", "hunter2");
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, .config/systemd/user, enable --now proton-tool-work, disable --now proton-tool-work",
    "Mac OS X, Library/LaunchAgents, bootstrap gui/, bootout gui/",
    "Windows 11, '', /Create /TN proton-tool-work, /Delete /TN proton-tool-work"
  })
  void itIsInstalledWithoutASecretAndRemovedWhole(
      String system, String folder, String on, String off) throws IOException {
    ServiceStatus installed = service(system, 0).install();

    assertThat(calls()).contains(on);
    assertThat(installed.files())
        .isNotEmpty()
        .allMatch(file -> file.startsWith(home.resolve(folder)));
    assertThat(installed.notes()).singleElement().asString().contains("PROTON_BRIDGE_PASSWORD");
    ServiceRecord record = ServiceRecord.of(Settings.load(environment));
    assertThat(record.read().variables())
        .containsOnlyKeys("PROTON_TOOL_HOME", "PROTON_PROFILE", "PROTON_IMAP_PORT");

    Files.delete(home.resolve("calls"));
    ServiceStatus removed = service(system, 0).remove();

    assertThat(calls()).contains(off);
    assertThat(removed.installed()).isFalse();
    assertThat(installed.files()).noneMatch(Files::exists);
  }

  @ParameterizedTest
  @CsvSource({
    "Mac OS X, //array/string[last()], %s",
    "Windows 11, //Arguments, '\"--installed\" \"%s\"'"
  })
  void aPathWithMarkupInItStaysOneArgument(String system, String place, String ending)
      throws Exception {
    Path definition = service(system, 0).install().files().get(0);

    String found =
        XPathFactory.newInstance()
            .newXPath()
            .evaluate(
                place,
                DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(definition.toFile()));

    assertThat(found)
        .endsWith(ending.formatted(ServiceRecord.of(Settings.load(environment)).file()));
  }

  @Test
  void aSystemThatRefusesLeavesNothingBehindAndIsQuoted() throws IOException {
    standIn("systemctl", "echo 'Failed to connect to bus' >&2; exit 1");

    assertThatThrownBy(service("Linux", 0)::install)
        .hasMessageContainingAll("Failed to connect to bus", "service run --once");

    assertThat(service("Linux", 0).status().installed()).isFalse();
    assertThat(home.resolve(".config/systemd/user")).isEmptyDirectory();
  }

  @Test
  void statusTellsOfAServiceThatIsSilentHeldUpOrSwitchedOff() throws IOException {
    service("Linux", 0).install();
    assertThat(service("Linux", 1).status().problem()).isNull();
    assertThat(service("Linux", 60).status().problem()).contains("has not run for");

    ServiceRecord.of(Settings.load(environment)).note("The keyring is locked.");
    assertThat(service("Linux", 1).status().problem()).contains("keyring is locked");

    standIn("systemctl", "echo inactive; exit 3");
    assertThat(service("Linux", 1).status().problem()).contains("inactive", "service install");
  }

  private Service service(String system, int minutesLater) {
    return new Service(
        Settings.load(environment),
        system,
        Clock.offset(Clock.systemUTC(), Duration.ofMinutes(minutesLater)));
  }

  private String calls() throws IOException {
    return Files.readString(home.resolve("calls"));
  }

  private void standIn(String program, String ending) throws IOException {
    Path script =
        Files.writeString(
            bin.resolve(program), "#!/bin/sh\necho \"$*\" >>\"$HOME/calls\"\n" + ending + "\n");
    assertThat(script.toFile().setExecutable(true)).isTrue();
  }
}
