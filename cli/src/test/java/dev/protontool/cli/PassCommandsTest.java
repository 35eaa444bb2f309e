package dev.protontool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.cli.terminal.Terminal;
import dev.protontool.sandbox.pass.PassFault;
import dev.protontool.sandbox.pass.PassKeyStore;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxPass;
import dev.protontool.sandbox.pass.SandboxShare;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PassCommandsTest {
  private static final SandboxItem LOGIN =
      SandboxItem.login("Shop\033[2J")
          .withId("-h" + "V".repeat(84) + "==")
          .with("password", " two\r\nlines\t ")
          .with("username", "\033[2J");
  private static final SandboxShare VAULT =
      SandboxShare.vault("Home", List.of(LOGIN, SandboxItem.note("Bicycle", "Frame WX")));

  private final SandboxPass sandbox = SandboxPass.start(List.of(VAULT));
  private final Map<String, String> environment = new HashMap<>(sandbox.environment());
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  @TempDir Path home;

  @AfterEach
  void stop() {
    sandbox.close();
  }

  @Test
  void listingsShowWholeIdsAndNoControlCharacter() {
    assertThat(run("status")).isZero();
    assertThat(run("vaults")).isZero();
    assertThat(run("list_shares")).isZero();
    assertThat(run("items", "shop")).isZero();
    assertThat(run("notes", "WX", "--share", VAULT.id(), "--reason", "Find the frame")).isZero();
    assertThat(onLogin("fields")).isZero();
    assertThat(out.toString())
        .contains("user session", "owner", VAULT.id(), LOGIN.id(), "Bicycle", "password")
        .doesNotContain("\033", "lines");
  }

  @Test
  void aValueIsPrintedExactlyOrNotAtAll() {
    assertThat(onLogin("read", "--field", "password")).isZero();
    assertThat(onLogin("read", "--field", "username")).isEqualTo(2);
    assertThat(out.toString()).isEqualTo(" two\r\nlines\t " + System.lineSeparator());
    assertThat(onLogin("read", "--field", "username", "--json")).isZero();
    assertThat(out.toString()).containsIgnoringCase("\"value\":\"\\u001b[2J\"");
  }

  @Test
  void theExitStatusTellsBadInputFromARefusalAndFromTrouble() {
    assertThat(onLogin("read", "--field", "absent")).isEqualTo(2);
    sandbox.setFault(PassFault.LOCKED);
    assertThat(onLogin("read", "--field", "password")).isEqualTo(1);
    environment.put("PROTON_PASS_DISABLE_SECRET_READ", "1");
    assertThat(onLogin("read", "--field", "password")).isEqualTo(3);
  }

  @Test
  void anUnusedHandoffIsWaitedForAndThenGone() {
    environment.put("PROTON_PASS_HANDOFF_TTL_SECONDS", "1");
    assertThat(onLogin("handoff", "--field", "password")).isZero();
    assertThat(out.toString()).hasLineCount(1).startsWith("{\"handoff_id\"");
    assertThat(err.toString()).contains("expired unused");
    assertThat(Path.of(environment.get("PROTON_PASS_HANDOFF_DIR"))).isEmptyDirectory();
  }

  @Test
  void setupFindsTheExistingCliAndSaysHowToLogIn() {
    sandbox.setSession(PassSession.NONE);
    assertThat(run("setup")).isZero();
    assertThat(out.toString()).contains("already at " + sandbox.executable(), "pass-cli login");
  }

  @ParameterizedTest
  @ValueSource(strings = {"setup", "status"})
  void seeingALoginWorkLetsItOpenWithoutItsVariables(String command) {
    sandbox.setKeyStore(PassKeyStore.DBUS);
    environment.remove("PROTON_PASS_KEY_PROVIDER");
    environment.putAll(sandbox.environment());
    assertThat(run(command)).isZero();
    environment.keySet().removeAll(PassKeyStore.DBUS.variables().keySet());
    assertThat(run("vaults")).isZero();
  }

  @Test
  void anItemIsNamedByTitle() {
    assertThat(run("read", "home/bicycle", "--field", "note", "--reason", "A test asks")).isZero();
    assertThat(out.toString()).isEqualToIgnoringNewLines("Frame WX");
    assertThat(run("fields", "bic", "--reason", "A test asks")).isEqualTo(2);
    assertThat(err.toString()).contains("Home/Bicycle");
  }

  @Test
  void aLoginIsCreatedOnlyWhenAllowedAndThenCountsInTheHealthCheck() {
    String[] create = {
      "create-login",
      "--share",
      VAULT.id(),
      "--title",
      "Tides",
      "--url",
      "http://tides.example",
      "--username",
      "kim",
      "--reason",
      "A test asks"
    };
    environment.put("PROTON_PASS_HANDOFF_TTL_SECONDS", "1");
    assertThat(run(create)).isEqualTo(3);
    environment.put("PROTON_PASS_ALLOW_CREATE", "1");
    assertThat(run(create)).isZero();
    assertThat(out.toString()).hasLineCount(1).contains("\"title\":\"Tides\"", "handoff_id");
    assertThat(run(create)).isEqualTo(3);
    assertThat(err.toString()).contains("already has a login", "Tides");

    assertThat(run("health")).isZero();
    assertThat(out.toString())
        .contains("Logins checked: 2. Reused: 0.")
        .containsPattern("(?s)Saved for plain HTTP.*Tides.*Without TOTP");
  }

  private int onLogin(String... words) {
    return run(
        Stream.concat(
                Stream.of(words),
                Stream.of(
                    "--share-id", VAULT.id(), "--item-id", LOGIN.id(), "--reason", "A test asks"))
            .toArray(String[]::new));
  }

  private int run(String... words) {
    environment.put("PROTON_TOOL_HOME", home.toString());
    environment.put("PROTON_PASS_APPROVAL", "off");
    return ProtonTool.run(
        environment,
        new Terminal(out, err, false, environment),
        Stream.concat(Stream.of("pass"), Stream.of(words)).toArray(String[]::new));
  }
}
