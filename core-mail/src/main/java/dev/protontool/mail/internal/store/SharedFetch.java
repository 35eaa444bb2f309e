package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.OpenMailbox;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.store.cache.MailboxCache;
import dev.protontool.mail.internal.store.connection.Connections;
import dev.protontool.safety.ToolException;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The commands of a long listing, which a second connection helps with if it can be had. */
final class SharedFetch {
  /** Short enough to give way soon, and to share evenly. */
  private static final int UIDS_PER_COMMAND = 2500;

  /** With fewer commands, the work is done before the helper has opened the mailbox. */
  private static final int WORTH_SHARING = 4;

  private final Queue<long[]> waiting = new ConcurrentLinkedQueue<>();

  /** Held by the helper while it has a command in hand. */
  private final ReentrantLock inHand = new ReentrantLock(true);

  /** The newest go first, as a slow server may leave no time for the envelopes of the rest. */
  SharedFetch(long[] uids, boolean lowestFirst) {
    for (int done = 0; done < uids.length; done += UIDS_PER_COMMAND) {
      int count = Math.min(UIDS_PER_COMMAND, uids.length - done);
      int from = lowestFirst ? done : uids.length - done - count;
      waiting.add(Arrays.copyOfRange(uids, from, from + count));
    }
  }

  /** What the helper cannot do is left for {@link #work}, which meets and reports any trouble. */
  void inviteHelp(Connections imap, MailboxCache shelf, BiConsumer<OpenMailbox, long[]> fetch) {
    if (!isLong()) {
      return;
    }
    Thread helper =
        new Thread(
            () -> {
              try {
                imap.helping(
                    shelf.mailbox(),
                    open -> {
                      shelf.mailbox().requireNumbering(open.uidValidity(), shelf.uidValidity());
                      while (!waiting.isEmpty()) {
                        helpOnce(uids -> fetch.accept(open, uids));
                      }
                    });
              } catch (Refused | Dropped | ToolException leftToTheCaller) {
                // It has put its command back.
              }
            },
            "listing-helper");
    helper.setDaemon(true);
    helper.start();
  }

  /** Returns when all is fetched. It never waits for a helper that has no connection yet. */
  void work(Consumer<long[]> fetch) {
    try {
      drain(fetch);
      inHand.lock();
      try {
        drain(fetch);
      } finally {
        inHand.unlock();
      }
    } finally {
      waiting.clear();
    }
  }

  boolean isLong() {
    return waiting.size() >= WORTH_SHARING;
  }

  int left() {
    return waiting.stream().mapToInt(uids -> uids.length).sum();
  }

  private void drain(Consumer<long[]> fetch) {
    for (long[] next = waiting.poll(); next != null; next = waiting.poll()) {
      fetch.accept(next);
    }
  }

  private void helpOnce(Consumer<long[]> fetch) {
    inHand.lock();
    long[] unfinished = null;
    try {
      unfinished = waiting.poll();
      if (unfinished != null) {
        fetch.accept(unfinished);
      }
      unfinished = null;
    } finally {
      if (unfinished != null) {
        waiting.add(unfinished);
      }
      inHand.unlock();
    }
  }
}
