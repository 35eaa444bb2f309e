package dev.protontool.mail.internal.credentials;

import dev.protontool.mail.internal.credentials.StoredPasswords.Owner;
import dev.protontool.mail.internal.network.Endpoint;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who logs in. Either half may be missing: a server still starts, and each call says so. */
public final class Login {
  private final @Nullable String user;
  private final @Nullable Secret given;
  private final Endpoint server;
  private final StoredPasswords stored;
  private final String setup;
  private final String remedy;

  private Login(
      @Nullable String user,
      @Nullable Secret given,
      Endpoint server,
      StoredPasswords stored,
      String setup,
      String remedy) {
    this.user = user;
    this.given = given;
    this.server = server;
    this.stored = stored;
    this.setup = setup;
    this.remedy = remedy;
  }

  public static Login imap(Settings settings, Endpoint server, StoredPasswords stored) {
    return of(settings, Setting.PROTON_USER, Setting.PROTON_BRIDGE_PASSWORD, server, stored);
  }

  /** The IMAP pair, unless SMTP has its own. */
  public static Login smtp(Settings settings, Endpoint server, StoredPasswords stored) {
    return of(
        settings,
        settings.text(Setting.PROTON_SMTP_USER).isPresent()
            ? Setting.PROTON_SMTP_USER
            : Setting.PROTON_USER,
        settings.secret(Setting.PROTON_SMTP_PASSWORD).isPresent()
            ? Setting.PROTON_SMTP_PASSWORD
            : Setting.PROTON_BRIDGE_PASSWORD,
        server,
        stored);
  }

  private static Login of(
      Settings settings, Setting user, Setting password, Endpoint server, StoredPasswords stored) {
    String setup = settings.profile().command("mail setup");
    Optional<Secret> given = settings.secret(password);
    return new Login(
        settings.text(user).orElse(null),
        given.orElse(null),
        server,
        stored,
        setup,
        given.isPresent()
            ? "Correct %s or %s, or unset them and run %s.".formatted(user, password, setup)
            : "To correct them, run %s.".formatted(setup));
  }

  /** The same login with a password that is being tried in setup, where it can be typed again. */
  public Login trying(Secret typed) {
    return new Login(user, typed, server, stored, setup, "");
  }

  public String user() {
    if (user == null) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "No mail account is set up. Run %s at a terminal, then fully restart the MCP client if one is running. Or set PROTON_USER and PROTON_BRIDGE_PASSWORD to the values under Mailbox details in Proton Mail Bridge."
              .formatted(setup));
    }
    return user;
  }

  /** The credential store is asked only here, and only when the environment gives no password. */
  public Secret password() {
    return given != null ? given : stored.read(owner()).orElseThrow(this::noPassword);
  }

  public Owner owner() {
    return new Owner(user(), server.host(), server.port());
  }

  /** The error for a login that the server would not accept. */
  public ToolException refusedBy(Endpoint server, String advice) {
    stored.forgetFetched();
    return new ToolException(
        ErrorCode.LOGIN_FAILED,
        "%s refused the login of %s. %s %s".formatted(server, user, advice, remedy).strip());
  }

  public String accountName() {
    return user == null ? "" : user.toLowerCase(Locale.ROOT);
  }

  private ToolException noPassword() {
    return new ToolException(
        ErrorCode.NOT_CONFIGURED,
        "No password is stored for %s at %s. Run %s at a terminal, then fully restart the MCP client if one is running. Or set PROTON_BRIDGE_PASSWORD in the environment; it is never read from settings.json."
            .formatted(user, server, setup));
  }
}
