package dev.protontool.acceptance;

import static dev.protontool.acceptance.BuiltJar.CLI;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An account that is not yet set up, and one browser for all of a class's tests. */
abstract class SetupFixture {
  static final String PASSWORD = "PROTON_BRIDGE_PASSWORD";

  static Chromium browser;

  @TempDir Path home;
  final List<Process> started = new ArrayList<>();
  TestAccount account;
  String password;
  String imapPort;
  String smtpPort;

  @BeforeAll
  static void startBrowser(@TempDir Path profile) throws IOException {
    browser = new Chromium("setup-form.mjs", profile);
  }

  @AfterAll
  static void stopBrowser() throws IOException {
    if (browser != null) {
      browser.close();
    }
  }

  @BeforeEach
  void start() throws IOException {
    account = TestAccount.start(home);
    password = account.environment().get(PASSWORD);
    imapPort = "" + account.bridge().imapPort();
    smtpPort = "" + account.bridge().smtpPort();
    // So that no step can fall back on a default port.
    Files.writeString(
        home.resolve("settings.json"),
        "{\"PROTON_IMAP_PORT\":%s,\"PROTON_SMTP_PORT\":%s,\"PROTON_MAX_BULK\":7}"
            .formatted(imapPort, smtpPort));
  }

  @AfterEach
  void stop() {
    started.forEach(Process::destroyForcibly);
    account.close();
  }

  /** Starts setup, and gives its link. */
  String serve(TestKeyring keyring) throws IOException {
    return serve(onBus(keyring.address()));
  }

  String serve(Map<String, String> environment) throws IOException {
    Process setup = CLI.process(environment, "mail", "setup", "--no-browser").start();
    started.add(setup);
    return setup
        .inputReader(UTF_8)
        .lines()
        .filter(line -> line.startsWith("http"))
        .findFirst()
        .orElseThrow();
  }

  Map<String, String> onBus(String address) {
    return Map.of("PROTON_TOOL_HOME", home.toString(), "DBUS_SESSION_BUS_ADDRESS", address);
  }

  Map<String, String> withNoStore() {
    return onBus("unix:path=" + home.resolve("no-bus"));
  }

  String settings() throws IOException {
    return Files.readString(home.resolve("settings.json"));
  }
}
