package dev.protontool.sandbox.pass;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.sandbox.pass.SandboxItem.Content;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxPassTest {
  private static final String SEED = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";
  private static final SandboxItem LOGIN =
      SandboxItem.login("Shop")
          .with("password", "real")
          .with("totp_uri", SEED)
          .withField("Password", Content.TEXT, "shadow ");
  private static final SandboxItem SERVER =
      SandboxItem.custom("Server").withSection("Prod", "password", Content.HIDDEN, "prod");
  private static final SandboxShare VAULT = SandboxShare.vault("Work", List.of(LOGIN, SERVER));
  private static final String SHARE = "--share-id=" + VAULT.id();

  private final SandboxPass pass = SandboxPass.start(List.of(VAULT));
  private final Map<String, String> environment = new HashMap<>(pass.environment());

  @AfterEach
  void stop() {
    pass.close();
  }

  @Test
  void fieldFindsAShadowingCustomFieldOrFallsBackToASection() throws Exception {
    assertThat(field(LOGIN, "password").stdout()).isEqualTo("shadow \n");
    assertThat(field(SERVER, "password").stdout()).isEqualTo("prod\n");
    assertThat(field(SERVER, "pin"))
        .isEqualTo(new Answer(1, "", "Error: Field does not exist: pin\n"));
  }

  @Test
  void totpIsTheRfcCodeNowAndTheSeedInOldReleases() throws Exception {
    pass.setClock(Clock.fixed(Instant.ofEpochSecond(59), ZoneOffset.UTC));
    assertThat(field(LOGIN, "totp").stdout()).isEqualTo("287082\n");
    pass.setVersion("2.1.4");
    assertThat(field(LOGIN, "totp").stdout()).isEqualTo(SEED + "\n");
  }

  @Test
  void onlyOldListingsHoldSecretsUnasked() throws Exception {
    assertThat(run("item", "list", SHARE, "--output=json").stdout())
        .contains("item_type")
        .doesNotContain("real");
    pass.setVersion("2.0.2");
    assertThat(run("item", "list", SHARE, "--output=json").stdout()).contains("real");
    assertThat(run("item", "list", SHARE, "--show-secrets").status()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "test",
        "item list --share-id -x",
        "item list --filter-state=all",
        "item list --filter-type=credit_card",
        "info --json",
        "info --output=json --output=json"
      })
  void aBadCommandLineIsAUsageError(String line) throws Exception {
    Answer answer = run(line.split(" "));
    assertThat(answer.status()).isEqualTo(2);
    assertThat(answer.stderr()).startsWith("error: ");
  }

  @Test
  void anAgentNeedsAReasonAndCannotListSecrets() throws Exception {
    pass.setSession(PassSession.AGENT);
    assertThat(field(LOGIN, "title").stderr()).startsWith("Error: Agent sessions must set");
    environment.put("PROTON_PASS_AGENT_REASON", "Log in");
    assertThat(field(LOGIN, "title").stdout()).isEqualTo("Shop\n");
    assertThat(run("item", "list", SHARE, "--show-secrets").stderr()).contains("not allowed");
    assertThat(pass.roundTrips()).containsExactly("item view", "item view", "item list");
  }

  @Test
  void aRunWithoutTheKeyVariableWipesTheSession() throws Exception {
    environment.remove("PROTON_PASS_KEY_PROVIDER");
    assertThat(run("info").stderr()).startsWith("Error: Local encryption key not found");
    environment.putAll(pass.environment());
    assertThat(run("info").stderr()).endsWith("requires an authenticated client\n");
  }

  private Answer field(SandboxItem item, String name) throws Exception {
    return run("item", "view", SHARE, "--item-id=" + item.id(), "--field=" + name);
  }

  private Answer run(String... arguments) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(pass.executable().toString());
    builder.command().addAll(List.of(arguments));
    builder.environment().clear();
    builder.environment().putAll(environment);
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Answer(process.waitFor(), out, err);
  }
}
