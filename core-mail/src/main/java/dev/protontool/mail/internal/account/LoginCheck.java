package dev.protontool.mail.internal.account;

import dev.protontool.mail.SetupResult;
import dev.protontool.mail.internal.credentials.Login;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.network.ConnectAdvice;
import dev.protontool.mail.internal.network.Endpoint;
import dev.protontool.mail.internal.smtp.Smtp;
import dev.protontool.mail.internal.store.connection.Connections;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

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

  /** How one server took the login. */
  record Verdict(Endpoint server, @Nullable ToolException trouble) {
    static Verdict of(BiConsumer<Endpoint, Login> trial, Endpoint server, Login login) {
      try {
        trial.accept(server, login);
        return new Verdict(server, null);
      } catch (ToolException e) {
        return new Verdict(server, e);
      }
    }

    SetupResult.Login login() {
      if (trouble == null) {
        return SetupResult.Login.ACCEPTED;
      }
      return trouble.code() == ErrorCode.LOGIN_FAILED
          ? SetupResult.Login.REFUSED
          : SetupResult.Login.AWAY;
    }

    /** What went wrong, in the words of a form. The other server shows whether Bridge runs. */
    @Nullable String problem(Verdict other) {
      if (trouble == null) {
        return null;
      }
      if (isClosed() && other.server.isLoopback() && !other.isClosed()) {
        return "Nothing is listening on %s, though the other port answers. So Bridge is running: correct this port from its Mailbox details."
            .formatted(server);
      }
      Throwable cause = trouble.getCause();
      boolean notConnected =
          trouble.code() == ErrorCode.UNREACHABLE && cause != null && !(cause instanceof Dropped);
      return notConnected ? ConnectAdvice.inPlainWords(server, trouble) : trouble.getMessage();
    }

    private boolean isClosed() {
      return trouble != null && ConnectAdvice.isClosedPort(server, trouble);
    }
  }
}
