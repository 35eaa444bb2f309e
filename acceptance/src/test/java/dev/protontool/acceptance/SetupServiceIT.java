package dev.protontool.acceptance;

import static dev.protontool.acceptance.BuiltJar.CLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MailRule;
import dev.protontool.safety.Intent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** From the setup page to a service that works with nothing but the settings and the keyring. */
@EnabledOnOs(OS.LINUX)
@Tag("thorough")
class SetupServiceIT extends SetupFixture {
  @Test
  void thePageInstallsItAndDoctorTellsWhenALockedKeyringHoldsItUp(@TempDir Path user)
      throws Exception {
    Path bin = Files.createDirectory(user.resolve("bin"));
    assertThat(
            Files.writeString(bin.resolve("systemctl"), "#!/bin/sh\n").toFile().setExecutable(true))
        .isTrue();
    try (TestKeyring keyring = new TestKeyring(user)) {
      Map<String, String> environment = new HashMap<>(onBus(keyring.address()));
      environment.putAll(Map.of("PATH", bin.toString(), "HOME", user.toString()));
      browser.step("open", serve(environment));
      browser.step("type", Map.of("PROTON_USER", "me@proton.example", PASSWORD, password));
      browser.step("click", "[value='Install the service']");
      browser.step("click", "#finish");
      assertThat(started.get(0).waitFor()).isZero();
      assertThat(browser.step("verdict", "").path("text").asText())
          .contains("service is installed");
      try (Mail mail = Mail.open(environment, (question, patience) -> true)) {
        MailRule rule = MailRule.matching("subject:weekly").movingTo("Archive");
        assertThat(mail.later().createRule(rule, Intent.CONFIRMED).result().notes()).isEmpty();
      }
      int archived = account.bridge().ids("Archive").size();
      account.deliver("INBOX", "Weekly", "Text");

      assertThat(asSystemdWould(user, keyring).status()).isZero();
      assertThat(account.bridge().ids("Archive")).hasSize(archived + 1);
      assertThat(Finished.run(CLI.process(environment, "doctor")).out())
          .containsPattern("ok +service +The service is installed, and last ran");

      keyring.lock();
      assertThat(asSystemdWould(user, keyring).status()).isZero();
      assertThat(Finished.run(CLI.process(environment, "doctor")).out())
          .containsPattern("FAILED +service .*had to wait");
    }
  }

  /** The unit's own command line, with no variable of ours. */
  private static Finished asSystemdWould(Path user, TestKeyring keyring) throws Exception {
    try (Stream<Path> units = Files.list(user.resolve(".config/systemd/user"))) {
      Path unit =
          units.filter(file -> file.toString().endsWith(".service")).findAny().orElseThrow();
      String line =
          Files.readAllLines(unit).stream()
              .filter(one -> one.startsWith("ExecStart="))
              .findAny()
              .orElseThrow();
      ProcessBuilder process =
          new ProcessBuilder(
              Pattern.compile("\"([^\"]*)\"")
                  .matcher(line)
                  .results()
                  .map(word -> word.group(1))
                  .toList());
      process.environment().clear();
      process.environment().put("HOME", user.toString());
      process.environment().put("DBUS_SESSION_BUS_ADDRESS", keyring.address());
      return Finished.run(process);
    }
  }
}
