package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.dialect.Dialect;
import dev.protontool.mail.internal.network.ConnectAdvice;
import dev.protontool.mail.internal.network.Line;
import dev.protontool.mail.internal.settings.Endpoint;
import dev.protontool.mail.internal.settings.Login;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import org.eclipse.angus.mail.iap.Argument;
import org.eclipse.angus.mail.iap.ProtocolException;

/** Connects, puts TLS up, recognises the server and logs in. */
final class Connector {
  /** A new connection, and the kind of server behind it. */
  record Opened(Connection connection, Dialect dialect) {}

  private final Endpoint server;
  private final Login login;

  Connector(Endpoint server, Login login) {
    this.server = server;
    this.login = login;
  }

  Opened open() {
    Argument credentials =
        new Argument()
            .writeString(login.user(), UTF_8)
            .writeString(login.password().reveal(), UTF_8);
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
      Wire wire = new Wire(server, line);
      // Sent whatever the server advertises, so hiding the capability cannot strip TLS.
      wire.startTLS("STARTTLS");
      line.greeted();
      return wire;
    } catch (IOException | ProtocolException e) {
      throw ConnectAdvice.about(server, e);
    }
  }

  /** Asks the server who it is, and tells it nothing. */
  private static String ownName(Wire wire) {
    StringBuilder name = new StringBuilder();
    try {
      wire.run("ID NIL", null, reply -> name.append(reply.data().at(1).get("NAME").text()));
    } catch (Refused e) {
      // ID is an extension.
    }
    return name.toString();
  }

  private void logIn(Wire wire, Argument credentials, Dialect dialect) {
    try {
      wire.run("LOGIN", credentials, reply -> {});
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
