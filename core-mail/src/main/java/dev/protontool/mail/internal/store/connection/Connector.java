package dev.protontool.mail.internal.store.connection;

import dev.protontool.mail.internal.credentials.Login;
import dev.protontool.mail.internal.imap.Connection;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.imap.Wire;
import dev.protontool.mail.internal.network.ConnectAdvice;
import dev.protontool.mail.internal.network.Endpoint;
import dev.protontool.mail.internal.network.MailSocket;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.util.concurrent.atomic.LongAdder;

/** Connects, puts TLS up, recognises the server and logs in. */
final class Connector {
  /** A new connection, and the kind of server behind it. */
  record Opened(Connection connection, Dialect dialect) {}

  private final Endpoint server;
  private final Login login;
  private final LongAdder received = new LongAdder();
  private volatile boolean hasAnswered;

  Connector(Endpoint server, Login login) {
    this.server = server;
    this.login = login;
  }

  long bytesReceived() {
    return received.sum();
  }

  Opened open() {
    String user = login.user();
    Secret password = login.password();
    MailSocket line = new MailSocket(server);
    try {
      Wire wire = secured(line);
      Connection connection = new Connection(wire, line);
      Dialect dialect = Dialect.of(wire.greeting(), connection.serverName());
      logIn(connection, user, password, dialect);
      if (dialect.losesNews()) {
        wire.expectLostNews();
      }
      if (dialect.wantsIntroduction()) {
        connection.introduce();
      }
      return new Opened(connection, dialect);
    } catch (RuntimeException e) {
      line.close();
      throw e;
    }
  }

  private Wire secured(MailSocket line) {
    try {
      line.connect();
      Wire wire = new Wire(line, received::add);
      if (!server.implicitTls()) {
        // Sent whatever the server advertises, so hiding the capability cannot strip TLS.
        wire.startTls();
      }
      line.greeted();
      hasAnswered = true;
      return wire;
    } catch (IOException e) {
      // Once the settings have proved right, a connection that ends here was merely dropped.
      throw e instanceof Dropped.Bye || (hasAnswered && ConnectAdvice.isHangUp(e))
          ? new Dropped(e)
          : ConnectAdvice.about(server, e);
    }
  }

  private void logIn(Connection connection, String user, Secret password, Dialect dialect) {
    try {
      connection.logIn(user, password);
    } catch (Refused e) {
      // The server's own words are left out, as they might repeat the command.
      if (String.valueOf(e.getMessage()).matches("\\[(UNAVAILABLE|LIMIT|INUSE)].*")) {
        throw new ToolException(
            ErrorCode.UNREACHABLE,
            server + " is taking no more logins for now. Close other mail programs, or wait.");
      }
      throw login.refusedBy(server, dialect.loginAdvice());
    }
  }
}
