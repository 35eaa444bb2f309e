package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.mail.internal.imap.OpenMailbox;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailboxCache;
import dev.protontool.mail.internal.store.connection.Connections;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * Fetches items of many copies for one call. A server fails a whole command, or hangs up, over one
 * message that it cannot load, so a failed command is halved until that message stands alone.
 */
public final class Fetcher {
  /** Enough to isolate a few such messages; past it the trouble is the connection. */
  private static final int MOST_DROPS = 32;

  private final Connections imap;
  private final Set<Copy> unreadable = new LinkedHashSet<>();
  private final Set<Mailbox> shrunk = new HashSet<>();

  private int drops;
  private long answers;

  public Fetcher(Connections imap) {
    this.imap = imap;
  }

  /**
   * Hands each answer to {@code reader}, in any order. A copy with no answer has left its mailbox,
   * or else is now {@link #unreadable}.
   *
   * @param mark the start of the name of an item that every real answer has
   */
  void fetch(Collection<Copy> copies, String items, String mark, BiConsumer<Copy, Fetched> reader) {
    Map<MailboxCache, TreeMap<Long, Copy>> byShelf = new LinkedHashMap<>();
    for (Copy copy : copies) {
      byShelf.computeIfAbsent(copy.shelf(), shelf -> new TreeMap<>()).put(copy.uid(), copy);
    }
    byShelf.forEach((shelf, waiting) -> fetch(new Request(shelf, items, mark, reader), waiting));
  }

  /** How many answers have come so far. */
  long answers() {
    return answers;
  }

  Set<Copy> unreadable() {
    return unreadable;
  }

  /** The mailboxes that a copy had left by the time it was wanted. */
  Set<Mailbox> shrunk() {
    return shrunk;
  }

  private record Request(
      MailboxCache shelf, String items, String mark, BiConsumer<Copy, Fetched> reader) {}

  private void fetch(Request request, SortedMap<Long, Copy> waiting) {
    int asked = waiting.size();
    boolean refused;
    try {
      refused = imap.reading(request.shelf().mailbox(), open -> isRefused(open, request, waiting));
    } catch (Dropped e) {
      if (++drops > MOST_DROPS) {
        throw e;
      }
      refused = true;
    }
    if (!refused || asked == 1) {
      unreadable.addAll(waiting.values());
    } else if (!waiting.isEmpty()) {
      long middle = new ArrayList<>(waiting.keySet()).get(waiting.size() / 2);
      for (Map<Long, Copy> half : List.of(waiting.headMap(middle), waiting.tailMap(middle))) {
        if (!half.isEmpty()) {
          fetch(request, new TreeMap<>(half));
        }
      }
    }
  }

  /** Runs the command, and leaves in {@code waiting} the copies that exist and got no answer. */
  private boolean isRefused(OpenMailbox open, Request request, Map<Long, Copy> waiting) {
    request.shelf().mailbox().requireNumbering(open.uidValidity(), request.shelf().uidValidity());
    boolean refused = false;
    try {
      long[] uids = waiting.keySet().stream().mapToLong(Long::longValue).toArray();
      open.fetch(uids, request.items(), request.mark(), reply -> read(request, reply, waiting));
    } catch (Refused e) {
      refused = true;
    }
    if (!waiting.isEmpty()) {
      long[] present = open.uids();
      if (waiting.keySet().removeIf(uid -> Arrays.binarySearch(present, uid) < 0)) {
        shrunk.add(request.shelf().mailbox());
      }
    }
    return refused;
  }

  private void read(Request request, Fetched reply, Map<Long, Copy> waiting) {
    Copy copy = waiting.remove(reply.uid());
    if (copy != null) {
      answers++;
      try {
        request.reader().accept(copy, reply);
        unreadable.remove(copy);
      } catch (RuntimeException | StackOverflowError e) {
        unreadable.add(copy);
      }
    }
  }
}
