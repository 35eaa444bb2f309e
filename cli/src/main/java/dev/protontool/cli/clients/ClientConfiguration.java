package dev.protontool.cli.clients;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.shared.approval.Window;
import dev.protontool.safety.shared.settings.Profile;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.vault.SessionVariables;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The JSON that registers servers with an MCP client. Clients pass on almost no variables, so it
 * repeats those that a server needs to behave as this command does. It never holds a secret.
 */
public final class ClientConfiguration {
  private final ObjectNode root = JsonNodeFactory.instance.objectNode();

  /** Adds a server for the profile of these settings. */
  public ClientConfiguration with(Server server, Settings settings, Map<String, String> more) {
    Profile profile = settings.profile();
    Map<String, String> variables = variables(server, settings);
    variables.putAll(more);
    return with(
        server.clientName() + (profile.isDefault() ? "" : "-" + profile.name()), server, variables);
  }

  public ClientConfiguration with(String name, Server server, Map<String, String> variables) {
    root.withObjectProperty("mcpServers").set(name, server.entry(variables));
    return this;
  }

  public ObjectNode json() {
    return root;
  }

  public String text() {
    return root.toPrettyString();
  }

  public static Map<String, String> variables(Server server, Settings settings) {
    Map<String, String> environment = settings.environment();
    Map<String, String> variables = new LinkedHashMap<>();
    if (Stream.of("PROTON_TOOL_HOME", "XDG_DATA_HOME")
        .anyMatch(name -> !environment.getOrDefault(name, "").isBlank())) {
      variables.put("PROTON_TOOL_HOME", settings.sharedHome().path().toString());
    }
    if (!settings.profile().isDefault()) {
      variables.put(Setting.PROTON_PROFILE.name(), settings.profile().name());
    }
    for (String name : Window.DESKTOP_VARIABLES) {
      if (!environment.getOrDefault(name, "").isBlank()) {
        variables.put(name, environment.get(name));
      }
    }
    if (server == Server.PASS) {
      SessionVariables.in(environment)
          .forEach(
              (name, value) -> {
                if (!SessionVariables.isSecret(name, value)) {
                  variables.put(name, value);
                }
              });
    }
    for (Setting key : Setting.values()) {
      String value = environment.get(key.name());
      if (value != null
          && !key.isSecret()
          && key != Setting.PROTON_PROFILE
          && reads(server, key)
          && !isLeftToSetup(key, settings)) {
        variables.put(key.name(), value);
      }
    }
    return variables;
  }

  /** In a client's configuration these would override the setup page for good. */
  static boolean isLeftToSetup(Setting key, Settings settings) {
    return key.name()
            .matches("PROTON_(MODE|APPROVAL|HIDDEN_FOLDERS|FROM_NAME|SIGNATURE|CACHE_ON_DISK)")
        || (key.name().matches("PROTON_(USER|ALIAS_FROM|(IMAP|SMTP)_(HOST|PORT|SECURITY))")
            && settings.saved(Setting.PROTON_USER).isPresent());
  }

  private static boolean reads(Server server, Setting key) {
    return key.name()
            .matches("PROTON_(AUDIT.*|SETTINGS_FILE|STATE_FILE|TIMEOUT_SECONDS|APPROVAL_W.*)")
        || key.name().matches("(PROTON_)?PASS_.*") == (server == Server.PASS);
  }
}
