package dev.protontool.mail.internal.account;

import dev.protontool.mail.PasswordSource;
import dev.protontool.mail.internal.credentials.Login;
import dev.protontool.mail.internal.credentials.StoredPasswords;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The passwords that setup tries: the typed one, else the stored one, else the environment's. The
 * store comes first because it is what a client's server will use.
 */
public final class SetupPasswords {
  private final StoredPasswords stored;
  private final @Nullable Secret imap;
  private final List<Secret> smtp;
  private final PasswordSource source;
  private @Nullable ToolException storeTrouble;

  public SetupPasswords(
      Settings settings, MailSettings mail, StoredPasswords stored, @Nullable Secret typed) {
    this.stored = stored;
    Optional<Secret> keptImap = read(mail.login());
    Optional<Secret> keptSmtp = read(mail.smtpLogin());
    Optional<Secret> ownSmtp = settings.secret(Setting.PROTON_SMTP_PASSWORD);
    Optional<Secret> given = settings.secret(Setting.PROTON_BRIDGE_PASSWORD);
    List<Secret> usualSmtp;
    if (typed != null) {
      source = PasswordSource.NONE;
      imap = typed;
      usualSmtp =
          keptSmtp
              .filter(kept -> !same(kept, typed) && !same(kept, keptImap.orElse(typed)))
              .map(itsOwn -> List.of(itsOwn, typed))
              .orElse(List.of(typed));
    } else if (keptImap.isPresent() && (keptSmtp.isPresent() || ownSmtp.isPresent())) {
      source = PasswordSource.STORE;
      imap = keptImap.get();
      usualSmtp = keptSmtp.stream().toList();
    } else {
      source = given.isPresent() ? PasswordSource.ENVIRONMENT : whyMissing();
      imap = given.orElse(null);
      usualSmtp = given.stream().toList();
    }
    smtp = ownSmtp.map(List::of).orElse(usualSmtp);
  }

  public PasswordSource source() {
    return source;
  }

  boolean areMissing() {
    return imap == null;
  }

  Secret imap() {
    if (imap != null) {
      return imap;
    }
    throw new ToolException(
        ErrorCode.BAD_ARGUMENT,
        Setting.PROTON_BRIDGE_PASSWORD
            + switch (source) {
              case LOST -> " is needed, because none is stored for this user, host and port.";
              case OUT_OF_REACH -> " is needed. " + storeProblem();
              default -> " is needed.";
            });
  }

  /** In the order to try them. SMTP keeps a password of its own for as long as that works. */
  List<Secret> smtp() {
    return smtp;
  }

  @Nullable String storeProblem() {
    return source == PasswordSource.OUT_OF_REACH && storeTrouble != null
        ? storeTrouble.getMessage()
        : null;
  }

  private Optional<Secret> read(Login login) {
    // Each try of a locked store may raise a dialog.
    if (storeTrouble != null || login.accountName().isEmpty()) {
      return Optional.empty();
    }
    try {
      return stored.read(login.owner());
    } catch (ToolException e) {
      storeTrouble = e;
      return Optional.empty();
    }
  }

  private PasswordSource whyMissing() {
    if (storeTrouble != null) {
      return PasswordSource.OUT_OF_REACH;
    }
    return stored.isEmpty() ? PasswordSource.NONE : PasswordSource.LOST;
  }

  private static boolean same(Secret one, Secret other) {
    return one.reveal().equals(other.reveal());
  }
}
