package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.mime.GoQuoting;
import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.net.Connection;
import java.io.IOException;
import java.util.Base64;
import java.util.Locale;

/** A session's greeting, capabilities, ID and login. Commands give their tagged reply. */
final class Handshake {
  private static final String VERSION = "03.21.01";
  private static final String BEFORE_LOGIN = "CAPABILITY AUTH=PLAIN ID IDLE IMAP4rev1 STARTTLS";
  private static final String AFTER_LOGIN =
      "CAPABILITY AUTH=PLAIN ID IDLE IMAP4rev1 MOVE STARTTLS UIDPLUS UNSELECT";

  private final ImapServer server;
  private final Connection connection;
  private boolean loggedIn;

  Handshake(ImapServer server, Connection connection) {
    this.server = server;
    this.connection = connection;
  }

  void greet(int session) throws IOException {
    connection.send(
        "* OK ["
            + AFTER_LOGIN
            + "] Proton Mail Bridge "
            + VERSION
            + " - gluon session ID "
            + session);
  }

  void requireLogin() {
    if (!loggedIn) {
      throw Refusal.no("session is not authenticated");
    }
  }

  String capability(Command command) throws IOException {
    command.end();
    connection.send(
        "* " + (loggedIn ? AFTER_LOGIN + server.faults.quirks.capabilities() : BEFORE_LOGIN));
    return "OK CAPABILITY";
  }

  String id(Command command) throws IOException {
    if (!command.space().accept("NIL") && !command.accept("()")) {
      command.parenthesised(command::string);
    }
    command.end();
    String system = GoQuoting.quote(System.getProperty("os.name", "").toLowerCase(Locale.ROOT));
    connection.send(
        "* ID (\"name\" \"Proton Mail Bridge\" \"version\" \""
            + VERSION
            + "\" \"os\" "
            + system
            + " \"vendor\" \"TODO\" \"support-url\" \"TODO\")");
    return "OK ID";
  }

  String login(Command command) {
    String user = command.space().string();
    String password = command.space().string();
    command.end();
    return logIn(user, password);
  }

  /** There is no SASL-IR: credentials on the command's own line are an error. */
  String authenticate(Command command) throws IOException {
    command.space().expect("PLAIN").end();
    connection.send("+ ");
    String[] fields;
    try {
      fields =
          Octets.of(Base64.getDecoder().decode(connection.readLine(Command.MAX_BYTES)))
              .split("\0", -1);
    } catch (IllegalArgumentException e) {
      throw Refusal.bad("invalid base64 content");
    }
    if (fields.length != 3) {
      throw Refusal.bad("invalid SASL message");
    }
    return logIn(fields[1], fields[2]);
  }

  private String logIn(String user, String password) {
    if (loggedIn) {
      throw Refusal.bad("session is already authenticated");
    }
    server.checkLogin(user, password);
    loggedIn = true;
    return "OK [" + AFTER_LOGIN + server.faults.quirks.capabilities() + "] Logged in";
  }
}
