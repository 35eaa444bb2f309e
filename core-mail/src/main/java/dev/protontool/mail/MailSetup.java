package dev.protontool.mail;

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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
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
   * password to the credential store. Other keys in the file are kept.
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
    boolean sharedPassword = trying.secret(Setting.PROTON_SMTP_PASSWORD).isEmpty();
    List<Login> logins =
        sharedPassword ? List.of(mail.login(), mail.smtpLogin()) : List.of(mail.login());
    Secret secret = password != null ? password : kept(stored, logins);

    Login smtpLogin = sharedPassword ? mail.smtpLogin().trying(secret) : mail.smtpLogin();
    // Side by side, because a wrong port can take ten seconds to show.
    CompletableFuture<Optional<String>> smtp =
        CompletableFuture.supplyAsync(
            () -> LoginCheck.problem(LoginCheck::smtp, mail.smtp(), smtpLogin));
    Optional<String> imap =
        LoginCheck.problem(LoginCheck::imap, mail.imap(), mail.login().trying(secret));
    if (smtp.join().isPresent() || imap.isPresent()) {
      return new SetupResult(false, imap.orElse(null), smtp.join().orElse(null), null);
    }

    if (!mail.hidden().isEmpty()) {
      SetupAnswers.requireMatched(
          mail.hidden(), LoginCheck.imap(mail.imap(), mail.login().trying(secret)));
    }
    trying.save(values);
    try {
      stored.replaceAll(logins.stream().map(Login::owner).toList(), secret);
      return new SetupResult(true, null, null, null);
    } catch (ToolException e) {
      return new SetupResult(true, null, null, e.getMessage());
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

  private MailSettings present() {
    Settings settings = Settings.load(environment);
    return MailSettings.from(settings, passwords.apply(settings));
  }

  private static Secret kept(StoredPasswords stored, List<Login> logins) {
    List<Secret> found =
        logins.stream().flatMap(login -> stored.read(login.owner()).stream()).toList();
    if (found.size() < logins.size()) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          Setting.PROTON_BRIDGE_PASSWORD
              + (stored.isEmpty()
                  ? " is needed."
                  : " is needed, because none is stored for this user, host and port."));
    }
    return found.get(0);
  }
}
