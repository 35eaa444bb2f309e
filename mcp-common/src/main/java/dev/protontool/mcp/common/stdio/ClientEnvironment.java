package dev.protontool.mcp.common.stdio;

import java.util.HashMap;
import java.util.Map;

/** The variables that a client starts a server with. */
final class ClientEnvironment {
  private ClientEnvironment() {}

  /** For a field of a bundle's settings panel that is empty, a client may pass its placeholder. */
  static Map<String, String> withoutPlaceholders(Map<String, String> given) {
    Map<String, String> environment = new HashMap<>(given);
    environment.values().removeIf(value -> value.matches("\\$\\{user_config\\.\\w+}"));
    return environment;
  }
}
