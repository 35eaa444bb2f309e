package dev.protontool.mail;

import dev.protontool.mail.internal.account.CacheFolder;
import dev.protontool.mail.internal.account.LoginCheck;
import dev.protontool.mail.internal.account.MailSettings;
import dev.protontool.mail.internal.account.SetupAnswers;
import dev.protontool.mail.internal.credentials.Login;
import dev.protontool.mail.internal.credentials.StoredPasswords;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sets up an account, and checks one part by part. It is for the account's owner: whoever can call
 * {@link #save} can change the mode. Each call reads the settings afresh.
 */
public final class MailSetup {
  private final Map<String, String> environment;
  private final Function<Settings, StoredPasswords> passwords;

  MailSetup(Map<String, String> environment, Function<Settings, StoredPasswords> passwords) {
    this.environment = Map.copyOf(environment);
    this.passwords = passwords;
  }

  /** For the account that {@link Mail#open(Map)} would open. */
  public static MailSetup of(Map<String, String> environment) {
    return new MailSetup(environment, StoredPasswords::new);
  }

  /**
   * Logs in to IMAP and SMTP and, if both accept, writes the answers to the settings file and the
   * password to the credential store. Other keys in the file are kept. Answers that leave the saved
   * account as it is, such as another mode, are written even if the servers are away.
   *
   * @param answers values by the name of their setting; an empty one removes it
   * @param password null to keep the stored one, which needs the same user, hosts and ports
   * @throws ToolException {@code bad_argument} for an answer that cannot be used; the message
   *     starts with the name of its setting
   */
  public SetupResult save(Map<String, String> answers, @Nullable Secret password) {
    Map<Setting, String> values = SetupAnswers.read(answers);
    Settings trying = Settings.load(environment).trying(values);
    StoredPasswords stored = passwords.apply(trying);
    MailSettings mail = SetupAnswers.checked(trying, stored);
    boolean sameAccount = password == null && SetupAnswers.keepTheAccount(trying);
    Optional<Secret> ownSmtp = trying.secret(Setting.PROTON_SMTP_PASSWORD);
    Map<StoredPasswords.Owner, Secret> secrets = new LinkedHashMap<>();
    try {
      Secret secret = password != null ? password : kept(stored, mail.login());
      secrets.put(mail.login().owner(), secret);
      secrets.put(
          mail.smtpLogin().owner(),
          ownSmtp.orElseGet(() -> password != null ? password : kept(stored, mail.smtpLogin())));
    } catch (ToolException e) {
      if (!sameAccount) {
        throw e;
      }
      write(trying, values);
      String untested = "It was not tried, as no stored password could be read.";
      return new SetupResult(true, untested, untested, null);
    }
    UnaryOperator<Login> tried =
        login -> login.trying(Objects.requireNonNull(secrets.get(login.owner())));

    // Side by side, because a wrong port can take ten seconds to show.
    CompletableFuture<LoginCheck.Verdict> sending =
        CompletableFuture.supplyAsync(
            () ->
                LoginCheck.Verdict.of(
                    LoginCheck::smtp, mail.smtp(), tried.apply(mail.smtpLogin())));
    LoginCheck.Verdict imap =
        LoginCheck.Verdict.of(LoginCheck::imap, mail.imap(), tried.apply(mail.login()));
    LoginCheck.Verdict smtp = sending.join();
    if (imap.trouble() != null || smtp.trouble() != null) {
      if (sameAccount) {
        write(trying, values);
      }
      return new SetupResult(sameAccount, imap.problem(smtp), smtp.problem(imap), null);
    }
    if (!mail.hidden().isEmpty()) {
      SetupAnswers.requireMatched(
          mail.hidden(), LoginCheck.imap(mail.imap(), tried.apply(mail.login())));
    }
    write(trying, values);
    try {
      stored.replaceAll(secrets);
      return new SetupResult(true, null, null, null);
    } catch (ToolException e) {
      return new SetupResult(true, null, null, e.getMessage());
    }
  }

  /** Removes this profile's cache on disk. It needs neither the key nor the server. */
  public CacheCleared clearCache() {
    return new CacheCleared(new CacheFolder(Settings.load(environment)).clear());
  }

  /** Throws if the cache is to be on disk, and its key cannot be had. */
  public void checkCacheKey() {
    Supplier<Secret> key = present().cacheKey();
    if (key != null) {
      Objects.requireNonNull(key.get());
    }
  }

  /** Whether {@link #save} has stored a password for this profile. It asks no store. */
  public boolean hasStoredPassword() {
    return !passwords.apply(Settings.load(environment)).isEmpty();
  }

  /** Throws unless the environment or the credential store gives the password. */
  public void checkPassword() {
    present().login().password();
  }

  /** Throws unless the IMAP server accepts the login. */
  public void checkImap() {
    MailSettings mail = present();
    LoginCheck.imap(mail.imap(), mail.login());
  }

  /** Throws unless the SMTP server accepts the login. It sends nothing. */
  public void checkSmtp() {
    MailSettings mail = present();
    LoginCheck.smtp(mail.smtp(), mail.smtpLogin());
  }

  /** Whoever turns the cache on disk off, or hides more, expects that mail to be gone from it. */
  private static void write(Settings trying, Map<Setting, String> values) {
    boolean outdated =
        Stream.of(
                Setting.PROTON_CACHE_ON_DISK,
                Setting.PROTON_HIDDEN_FOLDERS,
                Setting.PROTON_USER,
                Setting.PROTON_IMAP_HOST)
            .anyMatch(trying::isOverridden);
    trying.save(values);
    if (outdated) {
      new CacheFolder(trying).clear();
    }
  }

  private MailSettings present() {
    Settings settings = Settings.load(environment);
    return MailSettings.from(settings, passwords.apply(settings));
  }

  private static Secret kept(StoredPasswords stored, Login login) {
    return stored
        .read(login.owner())
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.BAD_ARGUMENT,
                    Setting.PROTON_BRIDGE_PASSWORD
                        + (stored.isEmpty()
                            ? " is needed."
                            : " is needed, because none is stored for this user, host and port.")));
  }
}
