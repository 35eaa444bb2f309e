package dev.protontool.mail.internal.store.connection;

import dev.protontool.mail.internal.credentials.Login;
import dev.protontool.mail.internal.imap.Connection;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Listed;
import dev.protontool.mail.internal.imap.MailboxEditor;
import dev.protontool.mail.internal.imap.OpenMailbox;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.imap.WritableMailbox;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.MailboxEnd;
import dev.protontool.mail.internal.network.Endpoint;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The account's IMAP server. Work that reads is run again after a drop; a change never is. */
public final class Connections implements AutoCloseable {
  /** Asks the pool for the connection that loses least by being put to other use. */
  private static final String NO_MAILBOX = "";

  /** A waiter holds a connection, so few may and not for long. The others look once a turn. */
  private static final int MOST_WAITERS = 2;

  private static final Duration LONGEST_HOLD = Duration.ofSeconds(5);
  private static final Duration TURN = Duration.ofSeconds(1);

  private final Semaphore waiters = new Semaphore(MOST_WAITERS);
  private final Endpoint server;
  private final Connector connector;
  private final Pool pool;
  private final AtomicReference<Set<String>> knownNames = new AtomicReference<>(Set.of());

  public Connections(Endpoint server, Login login, Clock clock) {
    this.server = server;
    this.connector = new Connector(server, login);
    this.pool = new Pool(connector, clock);
  }

  /** The mailboxes that exist now. Every call starts here, and so with a login. */
  public Folders folders() {
    List<Listed> listed = retrying(null, Connection::list);
    Set<String> names = listed.stream().map(Listed::wireName).collect(Collectors.toSet());
    // An open mailbox follows a rename, and its old name may now belong to another.
    if (!knownNames.getAndSet(names).equals(names) || !dialect().keepsMailboxesOpen()) {
      pool.forgetMailboxes(connection -> true);
    }
    return new Folders(dialect().mailboxes(listed));
  }

  public long bytesReceived() {
    return connector.bytesReceived();
  }

  public Dialect dialect() {
    return pool.dialect();
  }

  /** Runs {@code work} on an up-to-date, read-only view of a mailbox. */
  public <T> T reading(Mailbox mailbox, Function<OpenMailbox, T> work) {
    return retrying(
        mailbox.wireName(), connection -> work.apply(connection.examine(mailbox.wireName())));
  }

  public MailboxEnd end(Mailbox mailbox) {
    return retrying(mailbox.wireName(), connection -> connection.end(mailbox.wireName()));
  }

  public Optional<MailboxEnd> endIfNoMoreThan(Mailbox mailbox, long known) {
    return retrying(
        mailbox.wireName(), connection -> connection.endIfNoMoreThan(mailbox.wireName(), known));
  }

  /** Waits for news of a mailbox, unless it has {@code changed} already. It may return early. */
  public void awaitChange(Mailbox mailbox, Duration patience, Predicate<OpenMailbox> changed) {
    boolean waited = false;
    if (waiters.tryAcquire()) {
      try {
        Duration hold = Collections.min(List.of(patience, LONGEST_HOLD));
        waited = reading(mailbox, open -> changed.test(open) || open.idle(hold));
      } finally {
        waiters.release();
      }
    }
    if (!waited) {
      LockSupport.parkNanos(Math.min(patience.toNanos(), TURN.toNanos()));
    }
  }

  public Runnable outageCheck() {
    return pool.outageCheck();
  }

  /** What the server can do once logged in, in upper case. */
  public Set<String> capabilities() {
    return retrying(null, Connection::capabilities);
  }

  /** Runs {@code work}, at most once, on a mailbox opened for writing. */
  public void changing(Mailbox mailbox, Consumer<WritableMailbox> work) {
    try {
      atMostOnce(
          NO_MAILBOX,
          connection -> connection.select(mailbox.wireName()),
          work,
          connection -> connection.isReady() && connection.unselect());
    } finally {
      // Bridge tells its other sessions a moment after it has answered this one.
      pool.forgetMailboxes(connection -> connection.holds(mailbox.wireName()));
    }
  }

  /**
   * As {@link #changing}, for one of many chunks. To open the source and the target again after
   * each would cost the square of their number, so both stay open while no other client adds to
   * them.
   */
  public void changingInSeries(
      Mailbox mailbox, @Nullable Mailbox target, Consumer<WritableMailbox> work) {
    String name = mailbox.wireName();
    AtomicReference<long[]> assigned = new AtomicReference<>();
    atMostOnce(
        name,
        connection -> connection.select(name),
        writable -> {
          work.accept(writable);
          assigned.set(writable.assigned());
        },
        connection -> {
          pool.forgetMailboxes(other -> other.holds(name));
          if (assigned.get() == null) {
            return connection.isReady() && connection.unselect();
          }
          connection.staySelected();
          return true;
        });
    if (target != null) {
      try {
        once(
            target.wireName(),
            connection -> {
              connection.expectArrivals(target.wireName(), Objects.requireNonNull(assigned.get()));
              return target;
            });
      } catch (Refused | Dropped | ToolException e) {
        // The change is made, and the look that follows opens the target anew.
      }
    }
  }

  /** What left the target just after it came would stay in that session for good. */
  public void endSeries() {
    pool.forgetMailboxes(Connection::isCarriedOver);
  }

  /** Runs {@code work}, at most once, to append mail or to change the tree of mailboxes. */
  public void editing(Consumer<MailboxEditor> work) {
    atMostOnce(NO_MAILBOX, Connection::editor, work, Connection::isReady);
  }

  /** Only the harmless first step is tried again, since that is where a dead connection shows. */
  private <T> void atMostOnce(
      String wireName,
      Function<Connection, T> first,
      Consumer<T> work,
      Predicate<Connection> reusable) {

    for (int attempt = 0; ; attempt++) {
      Connection connection = pool.take(wireName);
      boolean begun = false;
      try {
        T tools = first.apply(connection);
        begun = true;
        work.accept(tools);
        return;
      } catch (Dropped e) {
        pool.noteDrop(connection, e);
        if (begun || attempt > 0 || e.stalled()) {
          throw e;
        }
      } finally {
        if (reusable.test(connection)) {
          pool.giveBack(connection);
        } else {
          pool.discard(connection);
        }
      }
    }
  }

  /** What to tell the user of trouble that nothing could absorb. */
  public ToolException explain(RuntimeException trouble) {
    if (trouble instanceof ToolException known) {
      return known;
    }
    if (trouble instanceof Dropped dropped && dropped.stalled()) {
      return new ToolException(
          ErrorCode.TIMEOUT,
          "%s said nothing for %d seconds. It may be busy syncing: try again, or raise PROTON_TIMEOUT_SECONDS."
              .formatted(server, server.timeout().toSeconds()),
          trouble);
    }
    if (trouble instanceof Dropped dropped && dropped.wasDismissed()) {
      return new ToolException(
          ErrorCode.UNREACHABLE,
          server + " is taking no more connections for now. Close other mail programs, or wait.",
          trouble);
    }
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
      throw e.stalled() ? explain(e) : e;
    }
  }

  private <T> T lending(Connection connection, Function<Connection, T> work) {
    try {
      return work.apply(connection);
    } catch (Dropped e) {
      pool.noteDrop(connection, e);
      throw e;
    } finally {
      if (connection.isReady()) {
        pool.giveBack(connection);
      } else {
        pool.discard(connection);
      }
    }
  }
}
