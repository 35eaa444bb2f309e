package dev.protontool.pass.internal.program;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The variables that pass-cli gets. It wipes the user's login when a key variable differs from the
 * one at login, and its debug logs hold secrets, so the list is exact.
 */
final class SessionEnvironment {
  private static final Set<String> FORWARDED =
      Set.of(
          "PROTON_PASS_ENCRYPTION_KEY",
          "PROTON_PASS_ENVIRONMENT",
          "PROTON_PASS_DISABLE_TELEMETRY",
          "HOME",
          "PATH",
          "XDG_DATA_HOME",
          "XDG_RUNTIME_DIR",
          "DBUS_SESSION_BUS_ADDRESS",
          "TMPDIR",
          "SYSTEMROOT",
          "USERPROFILE",
          "APPDATA",
          "LOCALAPPDATA",
          "TEMP",
          "HTTP_PROXY",
          "HTTPS_PROXY",
          "NO_PROXY",
          "SSL_CERT_FILE",
          "SSL_CERT_DIR");

  private final Map<String, String> variables = new HashMap<>();
  private final Path folder;

  SessionEnvironment(Platform platform, Settings settings) {
    variables.putAll(platform.environment());
    variables.keySet().removeIf(name -> !FORWARDED.contains(name.toUpperCase(Locale.ROOT)));
    variables.putAll(
        Map.of("NO_COLOR", "1", "RUST_BACKTRACE", "0", "PROTON_PASS_NO_UPDATE_CHECK", "1"));
    for (Setting key :
        List.of(Setting.PROTON_PASS_KEY_PROVIDER, Setting.PROTON_PASS_LINUX_KEYRING)) {
      settings.text(key).ifPresent(value -> variables.put(key.name(), value));
    }
    Optional<Path> named =
        platform.path(settings, Setting.PROTON_PASS_SESSION_DIR).map(Path::toAbsolutePath);
    named.ifPresent(path -> variables.put(Setting.PROTON_PASS_SESSION_DIR.name(), path.toString()));
    folder = named.orElseGet(platform::defaultSessionFolder);
  }

  Map<String, String> variables() {
    return variables;
  }

  /** Beside the session, the one place that every profile and private folder agrees on. */
  Path lockFile() {
    return folder.resolve("proton-tool.lock");
  }

  /** MCP clients start servers with few variables, which is how this one gets lost. */
  void requireKeyProvider() {
    if (!variables.containsKey(Setting.PROTON_PASS_KEY_PROVIDER.name())
        && Files.exists(folder.resolve(".session/local.key"))) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "This session keeps its key in a file, and pass-cli would wipe the login if it ran without PROTON_PASS_KEY_PROVIDER. Set that as it was at login: fs.");
    }
  }
}
