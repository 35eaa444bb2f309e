package dev.protontool.sandbox.pass;

import java.util.Map;

/** Where a login keeps its key. */
public enum PassKeyStore {
  FILE(Map.of("PROTON_PASS_KEY_PROVIDER", "fs")),
  KERNEL(Map.of()),
  DBUS(Map.of("PROTON_PASS_LINUX_KEYRING", "dbus", "DBUS_SESSION_BUS_ADDRESS", "sandbox:bus")),
  ENVIRONMENT(
      Map.of("PROTON_PASS_KEY_PROVIDER", "env", "PROTON_PASS_ENCRYPTION_KEY", "made-up-key"));

  @SuppressWarnings("ImmutableEnumChecker") // Map.of makes it immutable.
  private final Map<String, String> variables;

  PassKeyStore(Map<String, String> variables) {
    this.variables = variables;
  }

  /** What the user had set at login. */
  public Map<String, String> variables() {
    return variables;
  }

  static PassKeyStore chosenBy(Map<String, String> environment) {
    return switch (environment.getOrDefault("PROTON_PASS_KEY_PROVIDER", "keyring")) {
      case "fs" -> FILE;
      case "env" -> ENVIRONMENT;
      case "keyring" -> "dbus".equals(environment.get("PROTON_PASS_LINUX_KEYRING")) ? DBUS : KERNEL;
      default -> throw Exit.error("Invalid PROTON_PASS_KEY_PROVIDER value");
    };
  }
}
