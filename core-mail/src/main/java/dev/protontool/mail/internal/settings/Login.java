package dev.protontool.mail.internal.settings;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.settings.Setting;
import dev.protontool.safety.internal.settings.Settings;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Who logs in. Either half may be missing: a server still starts, and each call says so. */
public final class Login {
  private final @Nullable String user;
  private final @Nullable Secret password;
  private final Path settingsFile;

  private Login(@Nullable String user, @Nullable Secret password, Path settingsFile) {
    this.user = user;
    this.password = password;
    this.settingsFile = settingsFile;
  }

  static Login imap(Settings settings) {
    return new Login(
        settings.text(Setting.PROTON_USER).orElse(null),
        settings.secret(Setting.PROTON_BRIDGE_PASSWORD).orElse(null),
        settings.file());
  }

  /** The IMAP pair, unless SMTP has its own. */
  Login forSmtp(Settings settings) {
    return new Login(
        settings.text(Setting.PROTON_SMTP_USER).orElse(user),
        settings.secret(Setting.PROTON_SMTP_PASSWORD).orElse(password),
        settingsFile);
  }

  public String user() {
    if (user == null) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "No mail account is set up. Set PROTON_USER (in the environment or in %s) and PROTON_BRIDGE_PASSWORD (in the environment) to the values under Mailbox details in Proton Mail Bridge, then restart."
              .formatted(settingsFile));
    }
    return user;
  }

  public Secret password() {
    if (password == null) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "No password is set. Set PROTON_BRIDGE_PASSWORD in the environment to the password under Mailbox details in Proton Mail Bridge, then restart. It is never read from settings.json.");
    }
    return password;
  }

  public String accountName() {
    return user == null ? "" : user.toLowerCase(Locale.ROOT);
  }
}
