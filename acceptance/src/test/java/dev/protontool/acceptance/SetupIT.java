package dev.protontool.acceptance;

import static dev.protontool.acceptance.BuiltJar.CLI;
import static dev.protontool.acceptance.BuiltJar.MCP_MAIL;
import static dev.protontool.acceptance.Finished.JSON;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Only on Linux, since elsewhere the one credential store is the user's own. */
@EnabledOnOs(OS.LINUX)
@Tag("thorough")
class SetupIT extends SetupFixture {
  private static final String HTML = "<img src=x onerror=alert(1)>";

  @Test
  void chromiumSetsUpAnAccountThatTheServerThenUses(@TempDir Path ring) throws Exception {
    try (TestKeyring keyring = new TestKeyring(ring)) {
      JsonNode blank = browser.step("open", serve(keyring));
      assertThat(blank.at("/fields/PROTON_APPROVAL").asText()).isEqualTo("unlisted");
      failsWithoutSaving();

      JsonNode done = browser.step("type", Map.of("PROTON_SMTP_PORT", smtpPort));
      assertThat(done.path("text").asText())
          .contains("Your mail is connected", "Please register")
          .doesNotContain(password);
      assertThat(
              JSON.readTree(done.path("configuration").asText())
                  .at("/mcpServers/proton-mail/args/2")
                  .asText())
          .isEqualTo(MCP_MAIL.path().toString());
      assertThat(started.get(0).waitFor()).isZero();

      keepsThePasswordOnlyForTheSameHost(browser.step("open", serve(keyring)));
      assertThat(started.get(1).waitFor()).isZero();

      assertThat(settings()).contains("\"PROTON_MAX_BULK\" : 7", "al@proton.example");
      try (McpSession server =
          new McpSession(MCP_MAIL, Map.of("PROTON_TOOL_HOME", home.toString()))) {
        assertThat(server.call("search_mail", Map.of()).path("messages")).isNotEmpty();
        assertThat(server.stderr()).isEmpty();
      }
      assertThePasswordIsInNoFile();

      Map<String, String> onDisk =
          Map.of("PROTON_TOOL_HOME", home.toString(), "PROTON_CACHE_ON_DISK", "1");
      for (int run = 0; run < 2; run++) {
        account.bridge().counters().reset();
        assertThat(
                Finished.run(CLI.process(onDisk, "mail", "search", "a-word-that-no-mail-has"))
                    .err())
            .doesNotContain("cache");
        assertThat(account.bridge().counters().wholeMessageLoads() == 0)
            .as("read with the key in the keyring")
            .isEqualTo(run == 1);
      }

      keyring.lock();
      Finished locked = Finished.run(CLI.process(onBus(keyring.address()), "mail", "folders"));
      assertThat(locked.err()).contains("it is locked", "keyring_unavailable");
    }
  }

  @Test
  void withNoStoreTheTerminalSavesTheRestAndExplainsTheVariable() throws Exception {
    List<String> same = List.of("", "", "", "", "", "");
    String[] typed =
        Stream.of(
                same, List.of("me@proton.example", "wrong", "Organize", "no", "", ""),
                same, List.of("", password))
            .flatMap(List::stream)
            .toArray(String[]::new);

    Finished setup = Finished.run(CLI.process(withNoStore(), "mail", "setup", "--terminal"), typed);

    assertThat(setup.status()).as(setup.err()).isZero();
    assertThat(setup.out())
        .containsSubsequence(
            "not your Proton account password",
            "Nothing was saved",
            "SMTP works.",
            "no Secret Service",
            "\"PROTON_BRIDGE_PASSWORD\" : \"\"")
        .doesNotContain(password);
    assertThat(settings()).contains("\"organise\"", "\"PROTON_APPROVAL\" : \"off\"");
    assertThePasswordIsInNoFile();
  }

  @Test
  void theBrowserIsLedToTheLinkByAPrivateFileAndNoArgumentHoldsIt(@TempDir Path bin)
      throws Exception {
    Path opener =
        Files.writeString(bin.resolve("xdg-open"), "#!/bin/sh\necho \"$@\" >\"$0.fifo\"\n");
    assertThat(opener.toFile().setExecutable(true)).isTrue();
    assertThat(new ProcessBuilder("mkfifo", opener + ".fifo").start().waitFor()).isZero();
    started.add(
        CLI.process(
                Map.of(
                    "PROTON_TOOL_HOME", home.toString(), "PATH", bin.toString(), "BROWSER", "any"),
                "mail",
                "setup")
            .start());

    Path given = Path.of(Files.readString(Path.of(opener + ".fifo")).strip());

    assertThat(given).hasParent(home);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(given)))
        .isEqualTo("rw-------");
    assertThat(browser.step("open", given.toUri().toString()).path("text").asText())
        .contains("Connect your mail");
    started.get(0).destroy();
    started.get(0).waitFor();
    assertThat(given).doesNotExist();
  }

  @Test
  void whatThePageShowsIsWhatIsSavedAndReported(@TempDir Path ring) throws Exception {
    try (TestKeyring keyring = new TestKeyring(ring)) {
      browser.step("open", serve(keyring));
      assertThat(browser.step("fill", Map.of("PROTON_USER", "me")).path("text").asText())
          .contains("This is not an address");
      browser.step("click", "[value=readonly]");
      assertThat(browser.step("click", "[name=PROTON_APPROVAL]").path("requests"))
          .map(JsonNode::asText)
          .contains("typing");
      for (String way : List.of("refresh", "back")) {
        JsonNode fields = browser.step("go", way).path("fields");
        assertThat(fields.path("PROTON_MODE").asText()).as(way).isEqualTo("readonly");
        assertThat(fields.path("PROTON_USER").asText()).as(way).isEqualTo("me");
        assertThat(fields.has("PROTON_APPROVAL")).as(way).isFalse();
      }

      try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
        browser.step(
            "fill",
            Map.of(
                "PROTON_USER",
                "me@proton.example",
                PASSWORD,
                password + " ",
                "PROTON_SMTP_PORT",
                "" + silent.getLocalPort()));
        assertThat(browser.step("submit", "[value=full]").at("/fields/PROTON_MODE").asText())
            .isEqualTo("readonly");
        assertThat(browser.step("verdict", "").path("text").asText())
            .contains("IMAP works", "SMTP failed")
            .doesNotContain("refused the login");
      }
      assertThat(
              browser
                  .step(
                      "type",
                      Map.of(
                          "PROTON_SMTP_PORT",
                          smtpPort,
                          "PROTON_FROM_NAME",
                          "Zoë",
                          "PROTON_SIGNATURE",
                          "Zoë\nBern"))
                  .path("text")
                  .asText())
          .contains("Your mail is connected");
      assertThat(settings()).contains("\"readonly\"", "\"off\"", "Zoë\\nBern");

      account.bridge().faults().stopListening();
      assertThat(browser.step("open", serve(keyring)).path("fields").has("PROTON_APPROVAL"))
          .isFalse();
      browser.step("click", "[value=organise]");
      assertThat(browser.step("type", Map.of()).path("text").asText())
          .contains("Saved, without a working login", "Bridge is not running")
          .doesNotContain("Nothing was saved");
      assertThat(settings()).contains("\"organise\"");
    }
  }

  @Test
  void aProfileWithNoKeyringAndASecondPasswordGetsAdviceThatWorks() throws Exception {
    Path work = Files.createDirectories(home.resolve("profiles/work"));
    Files.copy(home.resolve("settings.json"), work.resolve("settings.json"));
    Map<String, String> environment = new HashMap<>(withNoStore());
    environment.putAll(Map.of("PROTON_PROFILE", "work", "PROTON_SMTP_PASSWORD", password));
    browser.step("open", serve(environment));
    JsonNode done =
        browser.step("type", Map.of("PROTON_USER", "me@proton.example", PASSWORD, password));

    assertThat(done.path("text").asText())
        .contains("Install and start one", "--profile work mail setup")
        .doesNotContain(password);
    assertThat(done.path("configuration").asText()).contains(PASSWORD, "PROTON_SMTP_PASSWORD");
  }

  @Test
  void twoPrivateFoldersKeepTheirOwnPasswordsInOneKeyring(@TempDir Path ring, @TempDir Path other)
      throws Exception {
    Files.copy(home.resolve("settings.json"), other.resolve("settings.json"));
    try (TestKeyring keyring = new TestKeyring(ring)) {
      Map<String, String> second =
          Map.of(
              "PROTON_TOOL_HOME", other.toString(), "DBUS_SESSION_BUS_ADDRESS", keyring.address());
      Map<String, String> login = Map.of("PROTON_USER", "me@proton.example", PASSWORD, password);
      browser.step("open", serve(keyring));
      browser.step("type", login);
      browser.step("open", serve(second));
      browser.step("type", login);
      // Another host name replaces the second folder's entry, which must not be the first one's.
      browser.step("open", serve(second));
      assertThat(
              browser
                  .step(
                      "type",
                      Map.of(
                          "PROTON_IMAP_HOST",
                          "localhost",
                          "PROTON_SMTP_HOST",
                          "localhost",
                          PASSWORD,
                          password))
                  .path("text")
                  .asText())
          .contains("Your mail is connected");

      Finished folders = Finished.run(CLI.process(onBus(keyring.address()), "mail", "folders"));
      assertThat(folders.status()).as(folders.err()).isZero();
    }
  }

  private void failsWithoutSaving() throws IOException {
    String before = settings();
    JsonNode wrongPassword = browser.step("type", Map.of("PROTON_USER", HTML, PASSWORD, "hunter2"));
    assertThat(wrongPassword.path("text").asText())
        .contains("IMAP failed", "SMTP failed", "not your Proton account password", HTML);
    assertThat(wrongPassword.path("images").asInt()).isZero();
    assertThat(wrongPassword.at("/fields/" + PASSWORD).asText()).isEqualTo("hunter2");

    String port;
    try (ServerSocket hostile = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = "" + hostile.getLocalPort();
      CompletableFuture<Void> greeted = CompletableFuture.runAsync(() -> greetWithHtml(hostile));
      JsonNode serverError =
          browser.step(
              "type",
              Map.of(
                  "PROTON_USER",
                  "me@proton.example",
                  PASSWORD,
                  password,
                  "PROTON_SMTP_PORT",
                  port));
      greeted.join();
      assertThat(serverError.path("text").asText()).contains("IMAP works", "SMTP failed");
      assertThat(serverError.path("images").asInt()).isZero();
    }
    assertThat(browser.step("type", Map.of("PROTON_SMTP_PORT", port)).path("text").asText())
        .contains("IMAP works", "So Bridge is running", "Nothing was saved");
    assertThat(settings()).isEqualTo(before);
  }

  private static void keepsThePasswordOnlyForTheSameHost(JsonNode again) throws IOException {
    assertThat(again.at("/fields/PROTON_USER").asText()).isEqualTo("me@proton.example");
    assertThat(again.at("/fields/" + PASSWORD).asText()).isEmpty();
    assertThat(browser.step("type", Map.of("PROTON_IMAP_HOST", "localhost")).path("text").asText())
        .contains("Password is needed");
    JsonNode done =
        browser.step(
            "type",
            Map.of("PROTON_IMAP_HOST", "127.0.0.1", "PROTON_ALIAS_FROM", "al@proton.example"));
    assertThat(done.path("text").asText()).contains("Your mail is connected");
  }

  private static void greetWithHtml(ServerSocket server) {
    try (Socket client = server.accept()) {
      client.getOutputStream().write(("554 " + HTML + "\r\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  private void assertThePasswordIsInNoFile() throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain(password));
    }
  }
}
