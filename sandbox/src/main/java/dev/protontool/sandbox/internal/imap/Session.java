package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.net.Connection;
import dev.protontool.sandbox.internal.net.FaultPlan.Fault;
import java.io.IOException;
import java.util.Set;

/** One client's command loop. */
final class Session {
  private static final int MAX_ERRORS_IN_A_ROW = 20;
  private static final Set<String> PROMPTING = Set.of("AUTHENTICATE", "IDLE");
  private static final Set<String> AFTER_LOGIN =
      Set.of(
          "LIST",
          "LSUB",
          "SELECT",
          "EXAMINE",
          "STATUS",
          "UNSELECT",
          "CLOSE",
          "CHECK",
          "IDLE",
          "FETCH",
          "UID FETCH",
          "SEARCH",
          "UID SEARCH",
          "STORE",
          "UID STORE",
          "COPY",
          "UID COPY",
          "MOVE",
          "UID MOVE",
          "EXPUNGE",
          "UID EXPUNGE",
          "APPEND",
          "CREATE",
          "RENAME",
          "DELETE",
          "SUBSCRIBE",
          "UNSUBSCRIBE");

  private final ImapServer server;
  private final Connection connection;
  private final boolean admitted;
  private final Handshake handshake;
  private final MailboxCommands mailboxes;

  Session(ImapServer server, Connection connection, boolean admitted) {
    this.admitted = admitted;
    this.server = server;
    this.connection = connection;
    this.handshake = new Handshake(server, connection);
    this.mailboxes = new MailboxCommands(server, connection);
  }

  void run(int number) throws IOException {
    if (turnedAway("")) {
      return;
    }
    handshake.greet(number);
    int errors = 0;
    while (errors < MAX_ERRORS_IN_A_ROW) {
      Command command = Command.read(connection);
      String tag = "*";
      try {
        tag = command.atom();
        if (!answer(tag, command)) {
          return;
        }
        errors = 0;
      } catch (Refusal refusal) {
        connection.send(tag + " " + refusal.reply());
        errors = refusal.isBad() ? errors + 1 : 0;
      }
    }
  }

  /** Says whether the session goes on. */
  private boolean answer(String tag, Command command) throws IOException {
    String verb = command.space().word();
    String name = verb.equals("UID") ? "UID " + command.space().word() : verb;
    server.tally.countCommand(name);
    if (turnedAway(name)) {
      return false;
    }
    Fault fault = server.faults.on(name);
    if (fault != Fault.NONE) {
      suffer(fault, name, command);
      return false;
    }
    if (mailboxes.selectedWasDeleted()) {
      connection.send("* BYE IMAP session state is inconsistent, please re-login");
      return false;
    }
    connection.send(tag + " " + execute(name, command, false));
    if (name.equals("STARTTLS")) {
      connection.startTls();
    }
    return !name.equals("LOGOUT");
  }

  private boolean turnedAway(String step) throws IOException {
    boolean now = !admitted && step.equals(server.faults.quirks.turnsAwayAt);
    if (now) {
      connection.send("* BYE too many connections");
    }
    return now;
  }

  /** Refuses the command, or returns when the connection is to close. */
  private void suffer(Fault fault, String name, Command command) throws IOException {
    if (fault.silences() && !PROMPTING.contains(name)) {
      connection.mute();
    }
    if (!fault.preventsCommand()) {
      try {
        execute(name, command, fault.refuses());
      } catch (Refusal refusal) {
        if (fault.refuses()) {
          throw refusal;
        }
      }
    }
    if (fault.refuses()) {
      throw Refusal.no("operation failed");
    }
    if (fault.stalls()) {
      connection.stall();
    }
  }

  private String execute(String name, Command command, boolean rolledBack) throws IOException {
    return switch (name) {
      case "CAPABILITY" -> handshake.capability(command);
      case "ID" -> handshake.id(command);
      case "LOGIN" -> handshake.login(command);
      case "AUTHENTICATE" -> handshake.authenticate(command);
      case "NOOP" -> mailboxes.noop(name, command);
      case "STARTTLS" -> {
        command.end();
        if (connection.isSecure()) {
          throw Refusal.no("TLS is already active");
        }
        yield "OK Begin TLS negotiation now";
      }
      case "LOGOUT" -> {
        command.end();
        connection.send("* BYE");
        yield "OK LOGOUT";
      }
      default -> {
        if (!AFTER_LOGIN.contains(name)) {
          throw command.expected("a known command");
        }
        handshake.requireLogin();
        yield mailboxes.run(name, command, rolledBack);
      }
    };
  }
}
