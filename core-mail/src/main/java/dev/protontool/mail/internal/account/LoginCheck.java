package dev.protontool.mail.internal.account;

import dev.protontool.mail.internal.credentials.Login;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.network.ConnectAdvice;
import dev.protontool.mail.internal.network.Endpoint;
import dev.protontool.mail.internal.smtp.Smtp;
import dev.protontool.mail.internal.store.Connections;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Logs in to a server and leaves again. */
public final class LoginCheck {
  private LoginCheck() {}

  /** Gives the account's mailboxes. */
  public static Folders imap(Endpoint server, Login login) {
    try (Connections imap = new Connections(server, login, Clock.systemUTC())) {
      try {
        return imap.folders();
      } catch (Refused | Dropped e) {
        throw imap.explain(e);
      }
    }
  }

  public static void smtp(Endpoint server, Login login) {
    new Smtp(server, login).check();
  }

  /** What went wrong, in the words of a form. */
  public static Optional<String> problem(
      BiConsumer<Endpoint, Login> trial, Endpoint server, Login login) {
    try {
      trial.accept(server, login);
      return Optional.empty();
    } catch (ToolException e) {
      Throwable cause = e.getCause();
      boolean notConnected =
          e.code() == ErrorCode.UNREACHABLE && cause != null && !(cause instanceof Dropped);
      return Optional.of(notConnected ? ConnectAdvice.inPlainWords(server, e) : e.getMessage());
    }
  }
}
