package dev.protontool.mail;

import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Profile;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The accounts that PROTON_PROFILES names, or else the one. Each keeps its own settings and rules.
 */
public final class Accounts implements AutoCloseable {
  private static final List<Setting> OF_ONE_ACCOUNT =
      List.of(
          Setting.PROTON_USER,
          Setting.PROTON_BRIDGE_PASSWORD,
          Setting.PROTON_SMTP_USER,
          Setting.PROTON_SMTP_PASSWORD,
          Setting.PROTON_SETTINGS_FILE);

  private final Map<String, Mail> opened = new LinkedHashMap<>();

  private Accounts() {}

  /** PROTON_PROFILE still picks one alone. */
  public static Accounts open(Map<String, String> environment, Approver approver) {
    Settings settings = Settings.load(environment);
    List<String> listed = settings.words(Setting.PROTON_PROFILES);
    List<String> names =
        listed.isEmpty() || settings.text(Setting.PROTON_PROFILE).isPresent()
            ? List.of(settings.profile().name())
            : listed;
    for (Setting key : OF_ONE_ACCOUNT) {
      if (names.size() > 1 && !environment.getOrDefault(key.name(), "").isBlank()) {
        throw new ToolException(
            ErrorCode.NOT_CONFIGURED,
            key
                + " is in the environment, where it would hold for every account of PROTON_PROFILES. Unset it, and set up each profile.");
      }
    }
    Accounts accounts = new Accounts();
    try {
      for (String name : names) {
        Map<String, String> own = new HashMap<>(environment);
        own.put(Setting.PROTON_PROFILE.name(), name);
        accounts.opened.computeIfAbsent(
            Profile.from(own).name(), unused -> Mail.open(own, approver));
      }
      return accounts.introduced();
    } catch (ToolException e) {
      accounts.close();
      throw e;
    }
  }

  /** For accounts that the caller has opened. They are closed with this. */
  public static Accounts of(Map<String, Mail> byName) {
    Accounts accounts = new Accounts();
    accounts.opened.putAll(byName);
    return accounts.introduced();
  }

  public List<String> names() {
    return List.copyOf(opened.keySet());
  }

  /** By its name or its address. Only where there is one may it go unnamed. */
  public Mail get(@Nullable String account) {
    return Objects.requireNonNull(opened.get(nameOf(account)));
  }

  /** Searches one account, or with null all of them at once. It fails only if all do. */
  public AccountsResult search(@Nullable String account, Search search, Progress progress) {
    Map<String, Mail> asked = account == null ? opened : Map.of(nameOf(account), get(account));
    return new MergedSearch(asked, search, progress).page();
  }

  @Override
  public void close() {
    opened.values().forEach(Mail::close);
  }

  private Accounts introduced() {
    Map<String, Account> all = new LinkedHashMap<>();
    opened.forEach((name, mail) -> all.put(name, mail.account()));
    all.values().forEach(account -> account.openedWith(all));
    return this;
  }

  private String nameOf(@Nullable String account) {
    List<String> fitting =
        names().stream()
            .filter(
                name ->
                    account == null
                        || Objects.requireNonNull(opened.get(name)).account().goesBy(name, account))
            .toList();
    Require.that(
        fitting.size() == 1,
        "Give account, as one of: " + String.join(", ", names()) + ". A row names its own.");
    return fitting.get(0);
  }
}
