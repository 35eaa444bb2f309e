package dev.protontool.mail;

import static dev.protontool.mail.PasswordSource.STORE;
import static dev.protontool.mail.SetupResult.Login.ACCEPTED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.icegreen.greenmail.util.DummySSLServerSocketFactory;
import dev.protontool.mail.internal.credentials.CredentialStore;
import dev.protontool.mail.internal.credentials.StoredPasswords;
import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.sandbox.SandboxBridge;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MailSetupTest {
  @TempDir Path home;
  private final SandboxBridge bridge = SandboxBridge.start(List.of());
  private final Map<String, String> answers = new HashMap<>(bridge.environment());
  private final Secret password = new Secret(answers.remove("PROTON_BRIDGE_PASSWORD"));
  private final MemoryStore store = new MemoryStore();

  @AfterEach
  void stop() {
    bridge.close();
  }

  @Test
  void savingKeepsTheOtherKeysAndALinkButNoPassword(@TempDir Path dotfiles) throws IOException {
    Path real =
        Files.writeString(
            dotfiles.resolve("mine.json"),
            "\ufeff{\"proton_user\":\"old\",\r\n\"PROTON_BRIDGE_PASSWORD\":\"hunter2\",\"PROTON_ALLOWED_SENDERS\":[\"zoë@x.example\"],\"PROTON_ALIAS_FROM\":\"a@x.example\",}");
    Path link = Files.createSymbolicLink(home.resolve("settings.json"), real);
    answers.put("PROTON_ALIAS_FROM", " ");

    assertThat(setup().save(answers, password))
        .isEqualTo(new SetupResult(true, ACCEPTED, null, ACCEPTED, null, STORE, null, null));

    assertThat(link).isSymbolicLink();
    assertThat(Files.readString(real))
        .contains("[ \"zoë@x.example\" ]", "me@proton.example")
        .doesNotContain("old", "hunter2", "ALIAS", password.reveal());
    setup().checkImap();
    setup().checkSmtp();
  }

  @Test
  void eachServerIsReportedByItselfAndAFailureSavesNothing() {
    answers.put("PROTON_SMTP_SECURITY", "ssl");

    SetupResult result = setup().save(answers, password);

    assertThat(result.saved()).isFalse();
    assertThat(result.imapProblem()).isNull();
    assertThat(result.smtpProblem()).contains("security setting does not match the port");
    assertThat(home.resolve("settings.json")).doesNotExist();
    assertThat(store.entries).isEmpty();
  }

  @Test
  void theStoredPasswordIsOfferedToNoOtherPort() {
    setup().save(answers, password);

    try (SandboxBridge other = SandboxBridge.start()) {
      answers.put("PROTON_IMAP_PORT", "" + other.imapPort());
      assertThatThrownBy(() -> setup().save(answers, null)).hasMessageContaining("is needed");
      Settings.load(Map.of("PROTON_TOOL_HOME", home.toString()))
          .save(Map.of(Setting.PROTON_IMAP_PORT, "" + other.imapPort()));
      assertThatThrownBy(setup()::checkImap).hasMessageContaining("No password is stored");
      assertThat(other.counters().commands()).isZero();
    }
  }

  @Test
  void aPasswordThatWasStoredWithNoPortOpensAndIsBoundFromThenOn() throws IOException {
    setup().save(answers, password);
    store.entries.put(
        "default/me%40proton.example@127.0.0.1",
        store.entries.remove(store.entries.keySet().iterator().next()));
    Files.writeString(
        home.resolve("keyring.json"),
        "{\"format\":1,\"filed\":{\"entries\":[\"default/me%40proton.example@127.0.0.1\"],\"bus\":\"\"}}");

    setup().checkImap();
    setup().checkSmtp();

    Settings.load(Map.of("PROTON_TOOL_HOME", home.toString()))
        .save(Map.of(Setting.PROTON_SMTP_PORT, "1"));
    assertThatThrownBy(setup()::checkSmtp).hasMessageContaining("No password is stored");
  }

  @ParameterizedTest
  @CsvSource({
    "250 AUTH PLAIN,454 4.7.0 Try again later,says nothing about the password",
    "250 AUTH PLAIN,,stopped answering",
    "250 AUTH XOAUTH2,,takes no password",
    "250 SIZE 100,,offers no login"
  })
  void anSmtpServerThatTakesNoLoginIsNotBlamedOnThePassword(
      String offer, String toAuth, String verdict) throws Exception {
    try (ServerSocket smtp =
        new DummySSLServerSocketFactory()
            .createServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      answers.putAll(
          Map.of(
              "PROTON_SMTP_PORT",
              "" + smtp.getLocalPort(),
              "PROTON_SMTP_SECURITY",
              "ssl",
              "PROTON_TIMEOUT_SECONDS",
              "3"));
      CompletableFuture<SetupResult> result =
          CompletableFuture.supplyAsync(() -> setup().save(answers, password));
      try (Socket client = smtp.accept()) {
        client
            .getOutputStream()
            .write(
                ("220 ready\r\n250-hello\r\n"
                        + offer
                        + "\r\n"
                        + (toAuth == null ? "" : toAuth + "\r\n"))
                    .getBytes(UTF_8));

        assertThat(result.get().smtpProblem()).contains(verdict);
        assertThat(result.get().saved()).isFalse();
      }
    }
  }

  @Test
  void aBridgeThatIsNotRunningIsNamedForBothServers() {
    bridge.faults().stopListening();

    SetupResult result = setup().save(answers, password);

    assertThat(result.imapProblem()).contains("Bridge is not running");
    assertThat(result.smtpProblem()).contains("Bridge is not running");
  }

  @ParameterizedTest
  @CsvSource({
    "PROTON_USER,' '",
    "PROTON_IMAP_PORT,11a3",
    "PROTON_SMTP_HOST,smtp://x",
    "PROTON_MODE,all",
    "PROTON_APPROVAL,maybe",
    "PROTON_ALIAS_FROM,nobody",
    "PROTON_SMTP_PASSWORD,x"
  })
  void anAnswerThatCouldNotBeUsedIsRefusedBeforeAnyLogin(String key, String value) {
    answers.put(key, value);

    assertThatThrownBy(() -> setup().save(answers, password)).hasMessageStartingWith(key);
    assertThat(bridge.counters().commands()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"PROTON_IMAP_HOST", "PROTON_SMTP_HOST", "PROTON_USER"})
  void theStoredPasswordGoesToNoOtherHostOrUser(String key) {
    setup().save(answers, password);
    MailSetup edited = setup(key, "localhost");
    answers.put(key, "localhost");

    assertThatThrownBy(key.contains("SMTP") ? edited::checkSmtp : edited::checkImap)
        .hasMessageContainingAll("No password is stored", "proton-tool mail setup");
    assertThatThrownBy(() -> setup().save(answers, null)).hasMessageContaining("none is stored");
  }

  @Test
  void eachProfileHasItsOwnEntryAndAChangedHostLeavesNoneBehind() {
    setup().save(answers, password);
    setup("PROTON_PROFILE", "Work").save(answers, password);
    answers.putAll(Map.of("PROTON_IMAP_HOST", "localhost", "PROTON_SMTP_HOST", "localhost"));
    setup().save(answers, password);

    assertThat(store.entries.keySet())
        .map(entry -> entry.replaceFirst("#.*", ""))
        .containsExactlyInAnyOrder(
            "default/me%40proton.example@localhost", "work/me%40proton.example@127.0.0.1");
  }

  @Test
  void theStoreIsNotAskedBeforeSetupOrWhenTheEnvironmentHasThePassword() {
    assertThatThrownBy(setup("PROTON_USER", "me")::checkPassword)
        .hasMessageContaining("mail setup");
    assertThat(store.reads).isZero();

    setup().save(answers, password);
    store.reads = 0;
    setup("PROTON_BRIDGE_PASSWORD", password.reveal()).checkImap();
    assertThat(store.reads).isZero();
  }

  @Test
  void thePasswordIsReportedWhereItIsNow() {
    Map<String, String> mode = Map.of("PROTON_MODE", "readonly");
    MailSetup given = setup("PROTON_BRIDGE_PASSWORD", password.reveal());
    assertThat(setup().passwordSource()).isEqualTo(PasswordSource.NONE);

    assertThat(given.save(answers, null))
        .isEqualTo(
            new SetupResult(
                true, ACCEPTED, null, ACCEPTED, null, PasswordSource.ENVIRONMENT, null, null));
    assertThat(store.entries).isEmpty();
    assertThat(setup().save(mode, null).imap()).isEqualTo(SetupResult.Login.UNTRIED);

    setup().save(answers, password);
    assertThat(given.passwordSource()).isEqualTo(STORE);
    store.entries.replaceAll((entry, old) -> new Secret("stale"));
    assertThat(setup().save(mode, null).imap()).isEqualTo(SetupResult.Login.REFUSED);
    store.entries.clear();
    assertThat(setup().save(mode, null).password()).isEqualTo(PasswordSource.LOST);
    store.locked = true;
    assertThat(setup().save(mode, null).password()).isEqualTo(PasswordSource.OUT_OF_REACH);
  }

  @Test
  void theCacheNeedsAKeyToBeTurnedOnAndLosesItWhenTurnedOff() {
    setup().save(answers, password);
    Map<String, String> on = Map.of("PROTON_CACHE_ON_DISK", "1");
    store.locked = true;
    assertThatThrownBy(() -> setup().save(on, null))
        .hasMessageStartingWith("PROTON_CACHE_ON_DISK cannot be turned on");
    assertThat(home.resolve("settings.json")).content().doesNotContain("CACHE");

    store.locked = false;
    assertThat(setup().save(on, null).cacheProblem()).isNull();
    assertThat(store.entries).hasSize(2);
    setup().save(Map.of("PROTON_CACHE_ON_DISK", ""), null);
    assertThat(store.entries.keySet()).singleElement().asString().contains("proton.example");
  }

  @Test
  void whatIsOfferedCanBeHiddenByThatNameAndAllMailCannot() {
    Stream.of("Folders/Tax", "Folders/Tax/Old", "Folders/Tax, 2025").forEach(bridge::createMailbox);
    answers.put("PROTON_HIDDEN_FOLDERS", "old, Gone");
    assertThat(setup().hideChoices(answers, password))
        .contains(
            new HideChoice("old", List.of("Folders/Tax/Old")),
            new HideChoice("Gone", List.of()),
            new HideChoice("Folders/Tax", List.of("Folders/Tax", "Folders/Tax/Old")))
        .map(HideChoice::name)
        .contains("Folders/Tax, 2025")
        .doesNotContain("All Mail");

    answers.put("PROTON_HIDDEN_FOLDERS", "Spam, all mail");
    assertThatThrownBy(() -> setup().save(answers, password)).hasMessageContaining("every message");
    answers.put("PROTON_HIDDEN_FOLDERS", "Spam, Tax, 2025");
    setup().save(answers, password);
    assertThat(
            Settings.load(Map.of("PROTON_TOOL_HOME", home.toString()))
                .names(Setting.PROTON_HIDDEN_FOLDERS))
        .containsExactly("Spam", "Tax, 2025");
  }

  @Test
  void smtpKeepsItsOwnPasswordWhenTheOtherIsTypedAgainUntilThatIsRefused() {
    try (SandboxBridge other = SandboxBridge.start(List.of())) {
      String own = other.environment().get("PROTON_BRIDGE_PASSWORD");
      assertThat(own).isNotEqualTo(password.reveal());
      answers.put("PROTON_SMTP_PORT", "" + other.smtpPort());
      setup("PROTON_SMTP_PASSWORD", own).save(answers, password);

      assertThat(setup().save(answers, password).smtp()).isEqualTo(ACCEPTED);
      setup().checkSmtp();
    }
    answers.put("PROTON_SMTP_PORT", "" + bridge.smtpPort());
    answers.put("PROTON_SMTP_HOST", "localhost");
    setup().save(answers, password);
    store.entries.replaceAll((entry, old) -> entry.contains("localhost") ? new Secret("old") : old);

    assertThat(setup().save(answers, password).smtp()).isEqualTo(ACCEPTED);
    setup().checkSmtp();
  }

  private MailSetup setup() {
    return setup("PROTON_PROFILE", "");
  }

  private MailSetup setup(String key, String value) {
    return new MailSetup(
        Map.of("PROTON_TOOL_HOME", home.toString(), key, value),
        settings -> new StoredPasswords(settings, bus -> store));
  }

  private static final class MemoryStore implements CredentialStore {
    final Map<String, Secret> entries = new HashMap<>();
    int reads;
    boolean locked;

    @Override
    public Optional<Secret> read(String entry) throws IOException {
      if (locked) {
        throw new IOException("it is locked");
      }
      reads++;
      return Optional.ofNullable(entries.get(entry));
    }

    @Override
    public void write(String entry, Secret password) {
      entries.put(entry, password);
    }

    @Override
    public void delete(String entry) {
      entries.remove(entry);
    }
  }
}
