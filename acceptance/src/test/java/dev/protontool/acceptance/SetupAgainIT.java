package dev.protontool.acceptance;

import static dev.protontool.acceptance.BuiltJar.CLI;
import static dev.protontool.acceptance.BuiltJar.MCP_MAIL;
import static dev.protontool.acceptance.Finished.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Setup on an account that is already set up: it keeps the owner's choices and tells the truth. */
@EnabledOnOs(OS.LINUX)
@Tag("thorough")
class SetupAgainIT extends SetupFixture {
  private static final String USER = "me@proton.example";
  private static final String CACHE_BOX = "[name=PROTON_CACHE_ON_DISK]";
  private static final String IN_THE_STORE = "is in your system's credential store";

  private TestKeyring keyring;

  @BeforeEach
  void startKeyring(@TempDir Path ring) throws IOException {
    keyring = new TestKeyring(ring);
  }

  @AfterEach
  void stopKeyring() throws IOException {
    keyring.close();
  }

  @Test
  void aServerThatIsStillRunningDoesNotBringTheCacheBack() throws Exception {
    browser.step("open", serve(keyring));
    browser.step("click", CACHE_BOX);
    browser.step("type", Map.of("PROTON_USER", USER, PASSWORD, password));
    Path cache = home.resolve("mail-cache");

    try (McpSession server = new McpSession(MCP_MAIL, onBus(keyring.address()))) {
      server.call("search_mail", Map.of("query", "needle"));
      browser.step("open", serve(keyring));
      assertThat(cache).isNotEmptyDirectory();
      assertThat(keyring.entries()).isEqualTo(2);
      browser.step("click", CACHE_BOX);
      assertThat(save()).contains("Your mail is connected");

      account.deliver("INBOX", "Later", "A needle.");
      assertThat(server.call("search_mail", Map.of("query", "needle")).path("messages")).hasSize(1);
    }

    assertThat(cache).doesNotExist();
    assertThat(keyring.entries()).as("the password alone").isOne();
  }

  @Test
  void anOlderPageSavesOnlyWhatWasChangedOnIt() throws Exception {
    Stream.of("Folders/Tax, 2025", "Folders/Health").forEach(account.bridge()::createMailbox);
    assertThat(atTerminal(keyring, USER, password, "", "", "", "Spam").status()).isZero();
    browser.step("open", serve(keyring));
    assertThat(atTerminal(keyring, "", "", "readonly", "", "", "Spam, Tax, 2025").status())
        .isZero();

    browser.step("click", "[value='Folders/Health']");
    browser.step("click", "[value=Spam]");
    browser.step("fill", Map.of("PROTON_FROM_NAME", "Zoë"));

    assertThat(save()).contains("changed elsewhere", "Mode, Hidden folders");
    JsonNode saved = JSON.readTree(settings());
    assertThat(saved.path("PROTON_MODE").asText()).isEqualTo("readonly");
    assertThat(saved.path("PROTON_FROM_NAME").asText()).isEqualTo("Zoë");
    assertThat(saved.path("PROTON_HIDDEN_FOLDERS").asText())
        .isEqualTo("\"Tax, 2025\", Folders/Health");
  }

  @Test
  void aPasswordThatIsGoneOrLockedAwayIsNotSaidToBeInTheStore(@TempDir Path ring) throws Exception {
    setUp();
    try (TestKeyring emptied = new TestKeyring(ring)) {
      assertThat(text(browser.step("open", serve(emptied))))
          .contains("no longer has it")
          .doesNotContain("keep the stored password");
      browser.step("click", "[value=readonly]");
      assertThat(save())
          .contains("Type it again", "Your other changes were saved")
          .doesNotContain(IN_THE_STORE);
      assertThat(settings()).contains("readonly");

      browser.step("click", "[value=full]");
      assertThat(text(browser.step("type", Map.of(PASSWORD, password)))).contains(IN_THE_STORE);
      assertThat(settings()).doesNotContain("readonly");

      emptied.lock();
      browser.step("open", serve(emptied));
      assertThat(save()).contains("not tested", "it is locked").doesNotContain(IN_THE_STORE);
    }
  }

  @Test
  void withThePasswordInAnEnvironmentAChangeOfModeFailsNothing() throws Exception {
    Map<String, String> shell = new HashMap<>(withNoStore());
    shell.putAll(Map.of("PROTON_USER", USER, PASSWORD, password));
    assertThat(text(browser.step("open", serve(shell)))).contains("your shell’s " + PASSWORD);
    browser.step("click", "[value=organise]");
    browser.step("click", CACHE_BOX);
    JsonNode refused = browser.step("type", Map.of());
    assertThat(refused.path("beside").asText())
        .contains("cannot be turned on", "Nothing was saved");
    assertThat(refused.path("faulty").asText()).isEqualTo("PROTON_CACHE_ON_DISK");
    browser.step("click", CACHE_BOX);
    assertThat(save())
        .contains("Your mail is connected", "came from your shell")
        .doesNotContain("failed", IN_THE_STORE, password);

    // As when only the client's configuration has it.
    browser.step("open", serve(withNoStore()));
    browser.step("click", "[value=readonly]");
    assertThat(save()).contains("Your changes are saved").doesNotContain("failed", IN_THE_STORE);
    assertThat(settings()).contains("readonly", USER).doesNotContain("CACHE");
  }

  @Test
  void aStoredPasswordThatIsRefusedCanBeCorrected() throws Exception {
    setUp();
    try (SandboxBridge reset = SandboxBridge.start(List.of())) {
      // As if the same Bridge had a new password.
      for (Path file : List.of(home.resolve("settings.json"), home.resolve("keyring.json"))) {
        Files.writeString(
            file,
            Files.readString(file)
                .replace(imapPort, "" + reset.imapPort())
                .replace(smtpPort, "" + reset.smtpPort()));
      }
      Finished left = atTerminal(keyring, "", "", "readonly", "", "", "");
      assertThat(left.status()).isNotZero();
      assertThat(left.out()).contains("refused the login").doesNotContain(IN_THE_STORE);
      assertThat(left.err()).contains("Your changes were saved, but");

      browser.step("open", serve(keyring));
      JsonNode refused = browser.step("type", Map.of());
      assertThat(refused.path("faulty").asText()).isEqualTo(PASSWORD);
      assertThat(refused.path("beside").asText()).contains("refused the login");
      assertThat(text(refused)).contains("The stored password was refused");

      assertThat(text(browser.step("type", Map.of(PASSWORD, reset.environment().get(PASSWORD)))))
          .contains("Your mail is connected");
      assertThat(started.get(0).waitFor()).isZero();
    }
  }

  @Test
  void foldersAreTickedAndASignatureIsSentAsItWasTyped() throws Exception {
    Stream.of("Folders/Tax", "Folders/Tax/Old", "Folders/Tax, 2025")
        .forEach(account.bridge()::createMailbox);
    browser.step("open", serve(keyring));
    browser.step(
        "fill",
        Map.of("PROTON_USER", USER, PASSWORD, password, "PROTON_SIGNATURE", "\\\\srv\\news"));
    browser.step("click", "#list");
    browser.step("click", "[value='Folders/Tax, 2025']");
    assertThat(text(browser.step("click", "[value='Folders/Tax']")))
        .contains("Hidden with Folders/Tax")
        .doesNotContain("All Mail");
    browser.step("click", "[value='Folders/Tax']");
    save();

    try (McpSession server = new McpSession(MCP_MAIL, onBus(keyring.address()))) {
      assertThat(server.call("list_folders", Map.of()).toString())
          .contains("Folders/Tax/Old")
          .doesNotContain("2025");
      server.call("send", Map.of("to", USER, "subject", "Hi", "body", "Hi", "confirmed", true));
    }
    assertThat(account.bridge().deliveries().get(0).raw()).contains("\\\\srv\\news");

    Files.writeString(
        home.resolve("settings.json"), settings().replace("2025\\\"", "2025\\\", All Mail"));
    assertThat(browser.step("open", serve(keyring)).at("/fields/PROTON_SIGNATURE").asText())
        .isEqualTo("\\\\srv\\news");
    assertThat(browser.step("type", Map.of()).path("beside").asText())
        .contains("\"All Mail\", which holds every message");
  }

  @Test
  void smtpCanBeGivenItsOwnPasswordAndKeepsIt() throws Exception {
    try (SandboxBridge relay = SandboxBridge.start(List.of())) {
      browser.step("open", serve(keyring));
      JsonNode refused =
          browser.step(
              "type",
              Map.of(
                  "PROTON_USER",
                  USER,
                  PASSWORD,
                  password,
                  "PROTON_SMTP_PORT",
                  "" + relay.smtpPort()));
      assertThat(refused.path("faulty").asText()).isEqualTo("PROTON_SMTP_PASSWORD");
      browser.step("type", Map.of("PROTON_SMTP_PASSWORD", relay.environment().get(PASSWORD)));

      browser.step("open", serve(keyring));
      assertThat(text(browser.step("type", Map.of(PASSWORD, password))))
          .contains("Your mail is connected");
    }
  }

  @Test
  void aReloadDuringAFailingTestKeepsTheVerdictBesideItsField() throws Exception {
    browser.step("open", serve(keyring));
    try (ServerSocket slow = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      browser.step(
          "fill",
          Map.of(
              "PROTON_USER",
              USER,
              PASSWORD,
              "wrong",
              "PROTON_SMTP_PORT",
              "" + slow.getLocalPort()));
      browser.step("enter", "");
      try (Socket waiting = slow.accept()) {
        assertThat(text(browser.step("reload", "#report .busy"))).contains("Testing IMAP and SMTP");
        waiting.getOutputStream().write("554 No\r\n".getBytes(UTF_8));
      }
    }

    for (JsonNode page : List.of(browser.step("verdict", ""), browser.step("go", "refresh"))) {
      assertThat(page.path("faulty").asText()).isEqualTo(PASSWORD);
      assertThat(page.path("beside").asText()).contains("refused the login", "Nothing was saved");
      assertThat(page.at("/fields/PROTON_USER").asText()).isEqualTo(USER);
    }
  }

  @Test
  void theOtherAddressesInSentAreOfferedAndOnlyTheTickedOnesAdded() throws Exception {
    for (String from : List.of("shop@own.example", "old@own.example")) {
      String raw = "From: %s\r\nTo: ada@sender.example\r\nSubject: Hi\r\n\r\nHi".formatted(from);
      account.bridge().deliver(SandboxMessage.of("Sent", Instant.now(), raw.getBytes(UTF_8)));
    }
    browser.step("open", serve(keyring));
    browser.step("type", Map.of("PROTON_USER", USER, PASSWORD, password));
    browser.step("click", "[value='shop@own.example']");
    browser.step("click", "#finish");
    assertThat(started.get(0).waitFor()).isZero();
    assertThat(text(browser.step("verdict", ""))).contains("sent as shop@own.example too");

    browser.step("open", serve(keyring));
    assertThat(save()).contains("old@own.example").doesNotContain("shop@own.example");
    browser.step("leave", "");
    assertThat(started.get(1).waitFor()).isZero();
    assertThat(settings()).contains("shop@own.example").doesNotContain("old@own.example");
  }

  private void setUp() throws Exception {
    assertThat(atTerminal(keyring, USER, password, "", "", "", "").status()).isZero();
  }

  /** The answers begin with the username. */
  private Finished atTerminal(TestKeyring store, String... answers) throws Exception {
    return Finished.run(
        CLI.process(onBus(store.address()), "mail", "setup", "--terminal"),
        Stream.concat(Stream.generate(() -> "").limit(6), Stream.of(answers))
            .toArray(String[]::new));
  }

  private static String save() throws IOException {
    return text(browser.step("type", Map.of()));
  }

  private static String text(JsonNode page) {
    return page.path("text").asText();
  }
}
