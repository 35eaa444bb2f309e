package dev.protontool.mail.internal.imap;

import dev.protontool.mail.internal.dialect.Dialect;
import dev.protontool.mail.internal.folders.Folders;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.settings.Endpoint;
import dev.protontool.mail.internal.settings.Login;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The account's IMAP server. Work given to it only reads, so it is run again after a drop. */
public final class Imap implements AutoCloseable {
  private final Endpoint server;
  private final Pool pool;
  private final AtomicReference<Set<String>> knownNames = new AtomicReference<>(Set.of());

  public Imap(Endpoint server, Login login, Clock clock) {
    this.server = server;
    this.pool = new Pool(new Connector(server, login), clock);
  }

  /** The mailboxes that exist now. Every call starts here, and so with a login. */
  public Folders folders() {
    List<Listed> listed = retrying(null, Connection::list);
    Set<String> names = listed.stream().map(Listed::wireName).collect(Collectors.toSet());
    // An open mailbox follows a rename, and its old name may now belong to another.
    if (!knownNames.getAndSet(names).equals(names) || !dialect().keepsMailboxesOpen()) {
      pool.forgetMailboxes();
    }
    return new Folders(dialect().mailboxes(listed));
  }

  public Dialect dialect() {
    return pool.dialect();
  }

  /** Runs {@code work} on an up-to-date, read-only view of a mailbox. */
  public <T> T reading(Mailbox mailbox, Function<OpenMailbox, T> work) {
    return retrying(
        mailbox.wireName(), connection -> work.apply(connection.examine(mailbox.wireName())));
  }

  /** What to tell the user of a {@link Refused} or {@link Dropped} that nothing could absorb. */
  public ToolException explain(RuntimeException trouble) {
    return trouble instanceof Refused
        ? new ToolException(
            ErrorCode.FAILED,
            server + " refused a command (" + trouble.getMessage() + "). Try again.",
            trouble)
        : new ToolException(
            ErrorCode.UNREACHABLE,
            server
                + " keeps dropping the connection. Check the server and the network, then try again.",
            trouble);
  }

  @Override
  public void close() {
    pool.close();
  }

  private <T> T retrying(@Nullable String wireName, Function<Connection, T> work) {
    try {
      return once(wireName, work);
    } catch (Dropped e) {
      return once(wireName, work);
    }
  }

  private <T> T once(@Nullable String wireName, Function<Connection, T> work) {
    try {
      return lending(pool.take(wireName), work);
    } catch (Dropped e) {
      pool.discardIdle();
      if (e.stalled()) {
        throw new ToolException(
            ErrorCode.TIMEOUT,
            "%s said nothing for %d seconds. It may be busy syncing: try again, or raise PROTON_TIMEOUT_SECONDS."
                .formatted(server, server.timeout().toSeconds()),
            e);
      }
      throw e;
    }
  }

  private <T> T lending(Connection connection, Function<Connection, T> work) {
    try {
      return work.apply(connection);
    } finally {
      if (connection.isReady()) {
        pool.giveBack(connection);
      } else {
        pool.discard(connection);
      }
    }
  }
}
