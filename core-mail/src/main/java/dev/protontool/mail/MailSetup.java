package dev.protontool.mail;

import dev.protontool.mail.internal.account.CacheFolder;
import dev.protontool.mail.internal.account.LoginCheck;
import dev.protontool.mail.internal.account.MailSettings;
import dev.protontool.mail.internal.account.SetupPasswords;
import dev.protontool.mail.internal.account.SetupTrial;
import dev.protontool.mail.internal.credentials.StoredPasswords;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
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
   * @param password null to keep the stored one, which needs the same user, hosts and ports, or
   *     else to try PROTON_BRIDGE_PASSWORD, which is not stored
   * @throws ToolException {@code bad_argument} for an answer that cannot be used; the message
   *     starts with the name of its setting
   */
  public SetupResult save(Map<String, String> answers, @Nullable Secret password) {
    return trial(answers, password).save();
  }

  /**
   * Logs in to IMAP as {@link #save} would, and gives what could be hidden. It saves nothing.
   *
   * @throws ToolException as {@link #save} does, and if the login fails
   */
  public List<HideChoice> hideChoices(Map<String, String> answers, @Nullable Secret password) {
    return trial(answers, password).hideChoices();
  }

  /** Where {@link #save} would find the password if it were given none. It asks the store. */
  public PasswordSource passwordSource() {
    Settings settings = Settings.load(environment);
    StoredPasswords stored = passwords.apply(settings);
    return new SetupPasswords(settings, MailSettings.from(settings, stored), stored, null).source();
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

  private SetupTrial trial(Map<String, String> answers, @Nullable Secret password) {
    return new SetupTrial(Settings.load(environment), passwords, answers, password);
  }

  private MailSettings present() {
    Settings settings = Settings.load(environment);
    return MailSettings.from(settings, passwords.apply(settings));
  }
}
