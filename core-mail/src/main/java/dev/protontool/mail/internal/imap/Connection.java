package dev.protontool.mail.internal.imap;

import dev.protontool.mail.internal.model.MailboxEnd;
import dev.protontool.mail.internal.network.MailSocket;
import dev.protontool.safety.Secret;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.angus.mail.imap.protocol.BASE64MailboxDecoder;
import org.jspecify.annotations.Nullable;

/** A logged-in connection, used by one thread at a time. Any may ask what it {@link #holds}. */
public final class Connection {
  private final Wire wire;
  private final MailSocket line;
  private volatile @Nullable OpenMailbox open;

  /** Unless that is {@link #open} too, the connection has since opened another or the same anew. */
  private @Nullable OpenMailbox writable;

  public Connection(Wire wire, MailSocket line) {
    this.wire = wire;
    this.line = line;
  }

  /** Asks the server who it is, and tells it nothing. */
  public String serverName() {
    try {
      return wire.collect(new Command("ID NIL"), "ID").stream()
          .map(data -> data.at(1).get("NAME").text())
          .collect(Collectors.joining());
    } catch (Refused idIsAnExtension) {
      return "";
    }
  }

  public void logIn(String user, Secret password) {
    wire.logIn(new Command("LOGIN").text(user).text(password.reveal()));
  }

  /** Gives the program's name, and nothing of the machine. */
  public void introduce() {
    try {
      wire.run(new Command("ID (\"name\" \"proton-tool\")"));
    } catch (Refused idIsAnExtension) {
      // Then it is not needed either.
    }
  }

  public List<Listed> list() {
    return wire.collect(new Command("LIST \"\" \"*\""), "LIST").stream()
        .map(Connection::listed)
        .toList();
  }

  /** Opens a mailbox read-only, unless it is open already and can be brought up to date. */
  public OpenMailbox examine(String wireName) {
    if (open != null && holds(wireName) && open.refresh()) {
      return open;
    }
    // After a failed EXAMINE, Bridge keeps the old mailbox open and others keep none.
    open = null;
    open = OpenMailbox.open(wire, "EXAMINE", wireName);
    return open;
  }

  /** Opens a mailbox for writing, on a snapshot that is up to date. */
  public WritableMailbox select(String wireName) {
    OpenMailbox held = open;
    if (held == null || !held.equals(writable) || !holds(wireName) || !held.refresh()) {
      open = null;
      held = OpenMailbox.open(wire, "SELECT", wireName);
    }
    open = null;
    writable = held;
    return new WritableMailbox(wire, held);
  }

  /** Keeps the mailbox that has just been changed open, for reading and for the next change. */
  public void staySelected() {
    open = writable;
    Objects.requireNonNull(writable).carryOver();
  }

  /** Takes in the mail that a change on another connection has put into its mailbox. */
  public void expectArrivals(String wireName, long[] assigned) {
    OpenMailbox held = open;
    if (held != null && holds(wireName)) {
      held.carryOver(assigned);
    }
  }

  /** Whether its mailbox has stayed open through a change. */
  public boolean isCarriedOver() {
    OpenMailbox held = open;
    return held != null && held.isCarriedOver();
  }

  /** Leaves a writable mailbox without the expunge that CLOSE would do. False if it could not. */
  public boolean unselect() {
    try {
      wire.run(new Command("UNSELECT"));
      return true;
    } catch (Refused | Dropped e) {
      return false;
    }
  }

  /** The commands that change something and need no open mailbox, once the line proves alive. */
  public MailboxEditor editor() {
    wire.run(new Command("NOOP"));
    return new MailboxEditor(wire);
  }

  public MailboxEnd end(String wireName) {
    if (holds(wireName) && !wire.losesNews()) {
      // A server may answer for the open mailbox from its snapshot. Bridge asks its database.
      wire.run(new Command("NOOP"));
    }
    Token status = OpenMailbox.status(wire, wireName, "UIDVALIDITY UIDNEXT");
    return new MailboxEnd(status.get("UIDVALIDITY").number(), status.get("UIDNEXT").number());
  }

  /**
   * Where a mailbox ends, if it has no message beyond so many that it is known to have had. New
   * mail alone does not make Bridge list it again.
   */
  public Optional<MailboxEnd> endIfNoMoreThan(String wireName, long known) {
    return Optional.ofNullable(open)
        .filter(unused -> wire.losesNews() && holds(wireName))
        .flatMap(held -> held.endIfEverHeld(known))
        .or(
            () -> {
              OpenMailbox now = examine(wireName);
              long uidNext = now.stamp().map(OpenMailbox.Stamp::uidNext).orElse(0L);
              return Optional.of(new MailboxEnd(now.uidValidity(), uidNext))
                  .filter(unused -> now.size() == known);
            });
  }

  public Set<String> capabilities() {
    return wire.collect(new Command("CAPABILITY"), "CAPABILITY").stream()
        .flatMap(data -> data.items().stream())
        .map(name -> name.text().toUpperCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }

  public boolean holds(String wireName) {
    OpenMailbox held = open;
    return held != null && held.wireName().equals(wireName);
  }

  /** How many messages a server would have to list to open this connection's mailbox again. */
  public long reopeningCost() {
    return open == null ? 0 : open.sizeWhenOpened();
  }

  public boolean isReady() {
    return wire.isReady();
  }

  public void forgetMailbox() {
    open = null;
  }

  /** Sends nothing: CLOSE would expunge, and LOGOUT could wait on a stalled server. */
  public void close() {
    line.close();
  }

  private static Listed listed(Token data) {
    String wireName = data.at(3).isNil() ? "NIL" : data.at(3).text();
    return new Listed(
        BASE64MailboxDecoder.decode(wireName),
        wireName,
        data.at(2).text(),
        data.at(1).items().stream()
            .map(attribute -> attribute.text().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet()));
  }
}
