package dev.protontool.mail.internal.store.connection;

import dev.protontool.mail.internal.imap.Connection;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps connections between calls, each with its mailbox still open, and lends them out. */
public final class Pool {
  /** A mailbox smaller than this opens faster than a new connection does. */
  public static final long WORTH_KEEPING_OPEN = 200;

  /** Other programs come and go, and with them the room that a server has. */
  private static final Duration BEFORE_ASKING_FOR_MORE = Duration.ofMinutes(10);

  private record Idle(Connection connection, Instant since) {}

  private final Connector connector;
  private final Clock clock;
  private final List<Idle> idle = new ArrayList<>();

  /** Each connection on loan, and whether its mailbox may stay open when it is back. */
  private final Map<Connection, Boolean> lent = new HashMap<>();

  /** Those on their first loan. */
  private final Set<Connection> untried = new HashSet<>();

  private int opening;
  private int serverLimit;
  private Instant limitedUntil = Instant.MIN;
  private @Nullable Dialect dialect;
  private boolean closed;

  /** The latest sign that the server is away, which those who were waiting then share. */
  private volatile @Nullable RuntimeException outage;

  Pool(Connector connector, Clock clock) {
    this.connector = connector;
    this.clock = clock;
  }

  /** The kind of server, as of the latest login. */
  synchronized Dialect dialect() {
    if (dialect == null) {
      throw new IllegalStateException("not logged in yet");
    }
    return dialect;
  }

  /** Lends the connection best placed to read a mailbox; with null, any. */
  Connection take(@Nullable String wireName) {
    Runnable check = outageCheck();
    while (true) {
      Optional<Connection> kept = keptOrRoom(wireName, check);
      if (kept.isPresent()) {
        return kept.get();
      }
      try {
        return admit(connector.open());
      } catch (ToolException e) {
        if (!settleForFewer()) {
          outage = e;
          throw e;
        }
      } catch (Dropped e) {
        if (e.stalled() || !settleForFewer()) {
          noteIfStalled(e);
          throw e;
        }
      } finally {
        doneOpening();
      }
    }
  }

  /** A server may say only after the login that a connection is one too many. */
  synchronized void noteDrop(Connection connection, Dropped trouble) {
    noteIfStalled(trouble);
    lent.remove(connection);
    if (!(untried.contains(connection) && trouble.wasDismissed() && settleForFewer())) {
      discardIdle();
    }
  }

  private void noteIfStalled(Dropped trouble) {
    if (trouble.stalled()) {
      outage = trouble;
    }
  }

  /**
   * Gives what throws if the server fails from now on, so that a queue does not time out in turn.
   */
  Runnable outageCheck() {
    RuntimeException known = outage;
    return () -> {
      RuntimeException latest = outage;
      if (latest != null && !latest.equals(known)) {
        throw latest;
      }
    };
  }

  synchronized void giveBack(Connection connection) {
    untried.remove(connection);
    if (!Boolean.TRUE.equals(lent.remove(connection))) {
      connection.forgetMailbox();
    }
    if (closed) {
      connection.close();
    } else {
      idle.add(new Idle(connection, clock.instant()));
    }
    notifyAll();
  }

  synchronized void discard(Connection connection) {
    untried.remove(connection);
    lent.remove(connection);
    connection.close();
    notifyAll();
  }

  /** Whatever ended one connection, such as a restart of Bridge, has probably ended the rest. */
  private void discardIdle() {
    idle.forEach(kept -> kept.connection().close());
    idle.clear();
    limitedUntil = Instant.MIN;
    notifyAll();
  }

  synchronized void forgetMailboxes(Predicate<Connection> which) {
    idle.stream().map(Idle::connection).filter(which).forEach(Connection::forgetMailbox);
    lent.replaceAll((connection, mayStayOpen) -> mayStayOpen && !which.test(connection));
  }

  synchronized void close() {
    closed = true;
    discardIdle();
    lent.keySet().forEach(Connection::close);
  }

  /** An idle connection, or else empty with room reserved for a new one. */
  private synchronized Optional<Connection> keptOrRoom(
      @Nullable String wireName, Runnable outageCheck) {
    while (!closed) {
      dropStale();
      boolean room = idle.size() + lent.size() + opening < limit();
      Optional<Idle> best =
          idle.stream()
              .min(Comparator.comparingLong(kept -> cost(kept.connection(), wireName)))
              .filter(kept -> !room || cost(kept.connection(), wireName) < WORTH_KEEPING_OPEN);
      if (best.isPresent()) {
        idle.remove(best.get());
        lent.put(best.get().connection(), true);
        return best.map(Idle::connection);
      }
      if (room) {
        opening++;
        return Optional.empty();
      }
      try {
        wait();
        outageCheck.run();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new ToolException(ErrorCode.FAILED, "The call was cancelled.", e);
      }
    }
    throw new ToolException(ErrorCode.FAILED, "This Mail has been closed. Open a new one.");
  }

  private int limit() {
    if (dialect == null) {
      return 1;
    }
    return clock.instant().isBefore(limitedUntil) ? serverLimit : dialect.maxConnections();
  }

  private static long cost(Connection connection, @Nullable String wireName) {
    return wireName == null || connection.holds(wireName) ? -1 : connection.reopeningCost();
  }

  private void dropStale() {
    if (dialect != null) {
      Instant oldest = clock.instant().minus(dialect.longestIdle());
      idle.stream()
          .filter(kept -> kept.since().isBefore(oldest))
          .forEach(kept -> kept.connection().close());
      idle.removeIf(kept -> kept.since().isBefore(oldest));
    }
  }

  private synchronized Connection admit(Connector.Opened opened) {
    dialect = opened.dialect();
    untried.add(opened.connection());
    lent.put(opened.connection(), true);
    return opened.connection();
  }

  /** A server that allows fewer connections than we would like is still usable. */
  private synchronized boolean settleForFewer() {
    serverLimit = idle.size() + lent.size();
    limitedUntil = serverLimit > 0 ? clock.instant().plus(BEFORE_ASKING_FOR_MORE) : Instant.MIN;
    return serverLimit > 0;
  }

  private synchronized void doneOpening() {
    opening--;
    notifyAll();
  }
}
