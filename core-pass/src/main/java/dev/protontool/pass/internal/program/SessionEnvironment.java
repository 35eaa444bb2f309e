package dev.protontool.pass.internal.program;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.vault.SessionVariables;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The variables that pass-cli gets. It wipes the user's login when it looks for the key in the
 * wrong keyring, and its debug logs hold secrets, so the list is exact.
 */
final class SessionEnvironment {
  private static final String PROVIDER = Setting.PROTON_PASS_KEY_PROVIDER.name();
  private static final String KEYRING = Setting.PROTON_PASS_LINUX_KEYRING.name();
  private static final Set<String> SYSTEM =
      Set.of(
          "HOME", "PATH", "TMPDIR", "SYSTEMROOT", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TEMP");

  private final Map<String, String> variables = new HashMap<>();
  private final Path folder;
  private final Settings settings;

  SessionEnvironment(Platform platform, Settings settings) {
    this.settings = settings;
    variables.putAll(platform.environment());
    variables.keySet().removeIf(name -> !SYSTEM.contains(name.toUpperCase(Locale.ROOT)));
    variables.putAll(SessionVariables.in(platform.environment()));
    variables.putAll(
        Map.of("NO_COLOR", "1", "RUST_BACKTRACE", "0", "PROTON_PASS_NO_UPDATE_CHECK", "1"));
    Optional<Path> named =
        platform.path(settings, Setting.PROTON_PASS_SESSION_DIR).map(Path::toAbsolutePath);
    named.ifPresent(path -> variables.put(Setting.PROTON_PASS_SESSION_DIR.name(), path.toString()));
    folder = named.orElseGet(platform::defaultSessionFolder);
  }

  /** For a command that opens no session. */
  Map<String, String> variables() {
    return variables;
  }

  Map<String, String> variables(KeyPlace place) {
    Map<String, String> all = new HashMap<>(variables);
    all.put(PROVIDER, place.provider());
    all.put(KEYRING, place.keyring());
    if (!place.bus().isEmpty()) {
      all.put(SessionVariables.BUS, place.bus());
    }
    return all;
  }

  /** Beside the session, the one place that every profile and private folder agrees on. */
  Path lockFile() {
    return folder.resolve("proton-tool.lock");
  }

  SessionFolder login() {
    return new SessionFolder(folder.resolve(".session"));
  }

  /** MCP clients start servers with few variables, so what is not set is taken from the record. */
  KeyPlace keyPlace(Optional<KeyPlace> recorded) {
    KeyPlace usual = recorded.orElseGet(this::likely);
    KeyPlace place =
        new KeyPlace(
            word(Setting.PROTON_PASS_KEY_PROVIDER, usual.provider()),
            word(Setting.PROTON_PASS_LINUX_KEYRING, usual.keyring()),
            variables.getOrDefault(SessionVariables.BUS, usual.bus()));
    if (recorded.isPresent() && !place.spelled().equals(usual.spelled())) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "pass-cli was not run, as it could lose its login. That was made with %s, and this program has %s. Correct or unset that."
              .formatted(usual.spelled(), place.spelled()));
    }
    return place;
  }

  ToolException unproven() {
    return new ToolException(
        ErrorCode.NOT_CONFIGURED,
        "pass-cli was not run: it is not known where this login keeps its key, and a wrong guess logs the user out. Once after each login, in the terminal where pass-cli works, the user must run: "
            + settings.ownerCommand("pass status"));
  }

  private KeyPlace likely() {
    String provider =
        login().holdsKey()
            ? "fs"
            : variables.containsKey(SessionVariables.KEY) ? "env" : KeyPlace.KEYRING;
    return new KeyPlace(provider, "kernel", "");
  }

  private String word(Setting key, String fallback) {
    return settings.text(key).orElse(fallback).toLowerCase(Locale.ROOT);
  }
}
