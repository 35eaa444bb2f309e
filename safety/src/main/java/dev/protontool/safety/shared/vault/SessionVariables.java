package dev.protontool.safety.shared.vault;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The variables, besides settings, that decide whether pass-cli finds its session and Proton. */
public final class SessionVariables {
  public static final String KEY = "PROTON_PASS_ENCRYPTION_KEY";
  public static final String BUS = "DBUS_SESSION_BUS_ADDRESS";

  private static final Set<String> NAMES =
      Set.of(
          KEY,
          BUS,
          "PROTON_PASS_ENVIRONMENT",
          "PROTON_PASS_DISABLE_TELEMETRY",
          "XDG_DATA_HOME",
          "XDG_RUNTIME_DIR",
          "HTTP_PROXY",
          "HTTPS_PROXY",
          "NO_PROXY",
          "SSL_CERT_FILE",
          "SSL_CERT_DIR");

  private SessionVariables() {}

  /** Those that are set, by name. */
  public static Map<String, String> in(Map<String, String> environment) {
    Map<String, String> found = new TreeMap<>(environment);
    found
        .entrySet()
        .removeIf(
            entry ->
                entry.getValue().isEmpty()
                    || !NAMES.contains(entry.getKey().toUpperCase(Locale.ROOT)));
    return found;
  }

  /** The key, or a proxy with a login in its address. */
  public static boolean isSecret(String name, String value) {
    return name.equalsIgnoreCase(KEY) || (name.matches("(?i)https?_proxy") && value.contains("@"));
  }
}
