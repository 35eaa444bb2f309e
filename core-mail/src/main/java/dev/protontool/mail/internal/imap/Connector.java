package dev.protontool.mail.internal.imap;

import dev.protontool.mail.internal.dialect.Dialect;
import dev.protontool.mail.internal.network.ConnectAdvice;
import dev.protontool.mail.internal.network.Line;
import dev.protontool.mail.internal.settings.Endpoint;
import dev.protontool.mail.internal.settings.Login;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;

/** Connects, puts TLS up, recognises the server and logs in. */
final class Connector {
  /** A new connection, and the kind of server behind it. */
  record Opened(Connection connection, Dialect dialect) {}

  private final Endpoint server;
  private final Login login;
  private volatile boolean hasAnswered;

  Connector(Endpoint server, Login login) {
    this.server = server;
    this.login = login;
  }

  Opened open() {
    Command credentials = new Command("LOGIN").text(login.user()).text(login.password().reveal());
    Line line = new Line(server);
    try {
      Wire wire = secured(line);
      Dialect dialect = Dialect.of(wire.greeting(), ownName(wire));
      logIn(wire, credentials, dialect);
      return new Opened(new Connection(wire, line), dialect);
    } catch (RuntimeException e) {
      line.close();
      throw e;
    }
  }

  private Wire secured(Line line) {
    try {
      line.connect();
      Wire wire = new Wire(line);
      if (!server.implicitTls()) {
        // Sent whatever the server advertises, so hiding the capability cannot strip TLS.
        wire.startTls();
      }
      line.greeted();
      hasAnswered = true;
      return wire;
    } catch (IOException e) {
      // Once the settings have proved right, a connection that ends here was merely dropped.
      throw hasAnswered && ConnectAdvice.isHangUp(e)
          ? new Dropped(e)
          : ConnectAdvice.about(server, e);
    }
  }

  /** Asks the server who it is, and tells it nothing. */
  private static String ownName(Wire wire) {
    StringBuilder name = new StringBuilder();
    try {
      wire.run(new Command("ID NIL"), reply -> name.append(reply.data().at(1).get("NAME").text()));
    } catch (Refused e) {
      // ID is an extension.
    }
    return name.toString();
  }

  private void logIn(Wire wire, Command credentials, Dialect dialect) {
    try {
      wire.run(credentials);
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
