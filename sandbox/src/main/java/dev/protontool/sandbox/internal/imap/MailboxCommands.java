package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Mailbox;
import dev.protontool.sandbox.internal.account.NotAllowed;
import dev.protontool.sandbox.internal.net.Connection;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The commands that need a login, and the selected mailbox. Commands give their tagged reply. */
final class MailboxCommands {
  private static final int IDLE_BATCH_MILLIS = 500;

  private final ImapServer server;
  private final Account account;
  private final Connection connection;
  private @Nullable Snapshot selected;

  MailboxCommands(ImapServer server, Connection connection) {
    this.server = server;
    this.account = server.account;
    this.connection = connection;
  }

  boolean selectedWasDeleted() {
    return account.read(() -> selected != null && selected.mailbox.deleted());
  }

  /** A command that is rolled back changes Proton, but not Bridge until the next poll. */
  String run(String name, Command command, boolean rolledBack) throws IOException {
    boolean byUid = name.startsWith("UID ");
    return switch (name) {
      case "LIST", "LSUB" -> list(name, command);
      case "SELECT", "EXAMINE" -> open(name, command);
      case "STATUS" -> status(command);
      case "UNSELECT", "CLOSE" -> leave(name, command, rolledBack);
      case "IDLE" -> idle(command);
      case "CHECK" -> {
        selection();
        yield noop(name, command);
      }
      case "FETCH", "UID FETCH" ->
          completed(new Fetch(server, selection(), command, byUid).run(connection));
      case "SEARCH", "UID SEARCH" ->
          completed(new Search(server, selection(), command).run(connection, byUid));
      case "STORE", "UID STORE" -> {
        Store store = new Store(command);
        for (String reply : write(rolledBack, () -> store.run(account, selection(), byUid))) {
          connection.send(reply);
        }
        yield completed("");
      }
      case "COPY", "UID COPY" -> {
        Transfer transfer = new Transfer(account, selection(), command, byUid);
        Optional<String> code = write(rolledBack, transfer::copy);
        catchUp(false);
        yield "OK " + code.map(text -> text + " ").orElse("") + "COPY";
      }
      case "MOVE", "UID MOVE" -> {
        Transfer transfer = new Transfer(account, selection(), command, byUid);
        Optional<String> code = write(rolledBack, transfer::move);
        if (code.isPresent()) {
          connection.send("* OK " + code.get());
        }
        catchUp(true);
        yield "OK MOVE";
      }
      case "EXPUNGE", "UID EXPUNGE" -> {
        Expunge expunge = new Expunge(account, selection(), command, byUid);
        write(rolledBack, expunge::run);
        catchUp(true);
        yield "OK EXPUNGE";
      }
      case "APPEND" -> {
        String reply = write(rolledBack, new Append(server, command)::run);
        catchUp(false);
        yield reply;
      }
      case "CREATE", "RENAME", "DELETE" ->
          write(rolledBack, new TreeChange(account, name, command)::run);
      default -> throw Refusal.no("the sandbox does not imitate " + name);
    };
  }

  String noop(String name, Command command) throws IOException {
    command.end();
    catchUp(true);
    return "OK " + name;
  }

  private String list(String name, Command command) throws IOException {
    String reference = ModifiedUtf7.decode(command.space().string());
    String pattern = ModifiedUtf7.decode(command.space().listPattern());
    command.end();
    send(
        () ->
            MailboxReplies.list(
                name, account.mailboxes(), pattern.isEmpty() ? "" : reference + pattern));
    return "OK " + name;
  }

  /** A failure leaves the previous mailbox selected, contrary to RFC 3501. */
  private String open(String name, Command command) throws IOException {
    Mailbox mailbox = mailbox(command);
    command.end();
    boolean readOnly = name.equals("EXAMINE");
    send(
        () -> {
          selected = list(mailbox, readOnly);
          return MailboxReplies.opened(selected);
        });
    return (readOnly ? "OK [READ-ONLY] " : "OK [READ-WRITE] ") + name;
  }

  private String status(Command command) throws IOException {
    Mailbox mailbox = mailbox(command);
    List<String> items = command.space().parenthesised(command::word);
    command.end();
    Snapshot held = selected != null && selected.mailbox.equals(mailbox) ? selected : null;
    if (held != null) {
      catchUp(true);
    }
    send(() -> List.of(MailboxReplies.status(held != null ? held : list(mailbox, true), items)));
    return "OK STATUS";
  }

  private Snapshot list(Mailbox mailbox, boolean readOnly) {
    Snapshot snapshot = new Snapshot(mailbox, readOnly);
    server.tally.countRows(snapshot.size());
    return snapshot;
  }

  private String leave(String name, Command command, boolean rolledBack) {
    command.end();
    Snapshot leaving = selection();
    if (name.equals("CLOSE") && !leaving.readOnly) {
      write(rolledBack, new Expunge(account, leaving, command, false)::run);
    }
    selected = null;
    return "OK " + name;
  }

  private String idle(Command command) throws IOException {
    command.end();
    connection.send("+ Ready");
    catchUp(true);
    for (boolean done = false; !done; ) {
      done = connection.awaitInput(IDLE_BATCH_MILLIS);
      send(() -> selected == null ? List.of() : selected.relay());
    }
    if (!connection.readLine(Command.MAX_BYTES).equalsIgnoreCase("DONE")) {
      throw Refusal.bad("expected DONE");
    }
    return "OK IDLE";
  }

  /** The command ran on the old snapshot. Only now does the client hear of what is new. */
  private String completed(String code) throws IOException {
    catchUp(false);
    boolean warns = code.isEmpty() && selection().removalsPending();
    return "OK " + (warns ? "[EXPUNGEISSUED] " : code) + "command completed";
  }

  private void catchUp(boolean withRemovals) throws IOException {
    send(() -> selected == null ? List.of() : selected.catchUp(withRemovals));
  }

  private Mailbox mailbox(Command command) {
    String name = ModifiedUtf7.decode(command.space().string());
    return account
        .read(() -> account.mailboxes().find(name))
        .orElseThrow(() -> Refusal.no("no such mailbox"));
  }

  private Snapshot selection() {
    if (selected == null) {
      throw Refusal.no("session is not selected");
    }
    return selected;
  }

  /** Makes the replies under the account's lock and sends them outside it. */
  private void send(Supplier<List<String>> replies) throws IOException {
    for (String reply : account.read(replies)) {
      connection.send(reply);
    }
  }

  /** As on Bridge, a write holds the account's lock from start to end. */
  private <T> T write(boolean rolledBack, Supplier<T> change) {
    try {
      return account.read(() -> rolledBack ? account.mirror().rolledBack(change) : change.get());
    } catch (NotAllowed refused) {
      throw Refusal.no(NotAllowed.REASON);
    }
  }
}
