package dev.protontool.acceptance;

import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxItem.Content;
import dev.protontool.sandbox.pass.SandboxPass;
import dev.protontool.sandbox.pass.SandboxShare;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A vault with a marker in every secret, and a private folder of the test's own. */
record TestVault(SandboxPass sandbox, Path home) implements AutoCloseable {
  /** Also valid base32, so that it can be part of a TOTP seed. */
  static final String MARKER = "MARKERQX";

  static final String PASSWORD = " " + MARKER + " 鍵🔑&\"' ";
  static final String REASON = "店にログイン for the user";

  static final SandboxItem LOGIN =
      SandboxItem.login("Shop")
          .with("username", MARKER)
          .with("password", PASSWORD)
          .with("totp_uri", "otpauth://totp/a?secret=" + MARKER + MARKER)
          .withNote(MARKER)
          .withUrl("https://shop.example/" + MARKER)
          .withField("Twin", Content.HIDDEN, MARKER)
          .withField("Twin", Content.TEXT, MARKER)
          .withField("本番", Content.HIDDEN, MARKER);
  static final SandboxShare VAULT =
      SandboxShare.vault(
          "Home",
          List.of(
              LOGIN,
              SandboxItem.note("Diary", "needle " + MARKER),
              SandboxItem.creditCard("Card")
                  .with("number", MARKER)
                  .with("pin", MARKER)
                  .with("verification_number", MARKER),
              SandboxItem.sshKey("Key").with("private_key", MARKER),
              SandboxItem.wifi("Net")
                  .with("password", MARKER)
                  .withSection("Guest", "key", Content.HIDDEN, MARKER),
              SandboxItem.identity("Me").with("passport_number", MARKER)));

  static TestVault start(Path home) {
    return new TestVault(SandboxPass.start(List.of(VAULT)), home);
  }

  /** The arguments that name one field of the login. */
  static Map<String, Object> field(String name) {
    return new HashMap<>(
        Map.of("share_id", VAULT.id(), "item_id", LOGIN.id(), "field", name, "reason", REASON));
  }

  Map<String, String> environment() {
    Map<String, String> environment = new HashMap<>(sandbox.environment());
    environment.put("PROTON_TOOL_HOME", home.toString());
    return environment;
  }

  /** As for a script, with an access policy as its standing yes. */
  Map<String, String> unattended() {
    Map<String, String> environment = environment();
    environment.put(
        "PROTON_PASS_ACCESS_POLICY",
        "{\"allowed_items\":[{\"share_id\":\"%s\",\"item_id\":\"%s\",\"fields\":[\"password\"]}]}"
            .formatted(VAULT.id(), LOGIN.id()));
    return environment;
  }

  Path handoffs() {
    return Path.of(sandbox.environment().get("PROTON_PASS_HANDOFF_DIR"));
  }

  /** Runs {@code proton-tool pass} on the login's password. */
  ProcessBuilder command(Map<String, String> environment, String name) {
    return BuiltJar.CLI.process(
        environment,
        "pass",
        name,
        "--share",
        VAULT.id(),
        "--item",
        LOGIN.id(),
        "--field",
        "password",
        "--reason",
        "A test asks");
  }

  @Override
  public void close() {
    sandbox.close();
  }
}
