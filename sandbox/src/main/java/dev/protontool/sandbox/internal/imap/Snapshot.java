package dev.protontool.sandbox.internal.imap;

import static java.util.stream.Collectors.joining;

import dev.protontool.sandbox.internal.account.Entry;
import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.Mailbox;
import dev.protontool.sandbox.internal.account.StoredMessage;
import dev.protontool.sandbox.internal.account.Traffic;
import dev.protontool.sandbox.internal.account.Traffic.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A mailbox as one session was last told of it. Made and caught up under the account's lock. */
final class Snapshot {
  /** The flags are as shown. They change when the true ones differ from those last heard of. */
  record Row(Entry entry, Set<String> flags, Set<String> heardOf, boolean recent) {
    boolean has(String flag) {
      return flag.equals(Flags.RECENT) ? recent : flags.contains(flag);
    }

    String flagsItem() {
      return Stream.concat(flags.stream(), recent ? Stream.of(Flags.RECENT) : Stream.empty())
          .sorted()
          .collect(joining(" ", "FLAGS (", ")"));
    }
  }

  final Mailbox mailbox;
  final boolean readOnly;
  private final List<Row> rows = new ArrayList<>();
  private final List<Event> untold = new ArrayList<>();
  private Traffic heard;
  private long version;

  Snapshot(Mailbox mailbox, boolean readOnly) {
    this.mailbox = mailbox;
    this.readOnly = readOnly;
    this.version = mailbox.version();
    this.heard = mailbox.traffic();
    mailbox.entries().forEach(entry -> show(entry, entry.flags(), false));
  }

  void requireWritable() {
    if (readOnly) {
      throw Refusal.no("the mailbox is read-only");
    }
  }

  int size() {
    return rows.size();
  }

  Row row(int position) {
    return rows.get(position);
  }

  long count(String flag) {
    return rows.stream().filter(row -> row.has(flag)).count();
  }

  long highestUid() {
    return rows.isEmpty() ? 0 : rows.get(rows.size() - 1).entry().uid();
  }

  int countBelow(long uid) {
    int low = 0;
    int high = rows.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (rows.get(middle).entry().uid() < uid) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  boolean removalsPending() {
    return !untold.isEmpty();
  }

  /** Takes over a change to a message's flags, and says whether there was one. */
  boolean refreshFlags(int position) {
    Row row = rows.get(position);
    Set<String> flags = row.entry().flags();
    if (flags.equals(row.heardOf())) {
      return false;
    }
    rows.set(position, new Row(row.entry(), flags, flags, row.recent()));
    return true;
  }

  /** Gives the untagged replies for what changed. Departed mail stays until removals are due. */
  List<String> catchUp(boolean withRemovals) {
    return catchUp(withRemovals, false);
  }

  /** As {@link #catchUp} during IDLE, where each event is applied as it comes and none is lost. */
  List<String> relay() {
    return catchUp(true, true);
  }

  private List<String> catchUp(boolean withRemovals, boolean idling) {
    List<String> replies = new ArrayList<>();
    if (version == mailbox.version() && !(withRemovals && removalsPending())) {
      return replies;
    }
    version = mailbox.version();
    for (int position = 0; position < rows.size(); position++) {
      if (refreshFlags(position)) {
        replies.add("* " + (position + 1) + " FETCH (" + row(position).flagsItem() + ")");
      }
    }
    Map<StoredMessage, Entry> shown = new HashMap<>();
    rows.forEach(row -> shown.put(row.entry().message(), row.entry()));
    // Gluon drops the removal of a message that the session has not yet been told of.
    heard =
        heard.replay(
            event -> {
              if (idling || event.entered() || shown.containsKey(event.entry().message())) {
                untold.add(event);
              }
            });
    List<Event> due = List.copyOf(untold);
    untold.clear();
    Set<StoredMessage> leaving = new HashSet<>();
    boolean grown = false;
    for (Event event : due) {
      StoredMessage message = event.entry().message();
      if (!withRemovals && (!event.entered() || leaving.contains(message))) {
        leaving.add(message);
        untold.add(event);
      } else if (event.entered() && shown.putIfAbsent(message, event.entry()) == null) {
        show(event.entry(), event.flags(), idling);
        grown = true;
      } else if (!event.entered() && shown.containsKey(message)) {
        if (grown) {
          announceArrivals(replies);
          grown = false;
        }
        int position = countBelow(Objects.requireNonNull(shown.remove(message)).uid());
        rows.remove(position);
        replies.add("* " + (position + 1) + " EXPUNGE");
      }
    }
    if (grown) {
      announceArrivals(replies);
    }
    return replies;
  }

  /** Gluon also drops changes to the flags of a message that the session has not been told of. */
  private void show(Entry entry, Set<String> flagsOnArrival, boolean idling) {
    Set<String> now = entry.flags();
    rows.add(
        entry.uid() > highestUid() ? size() : countBelow(entry.uid()),
        new Row(entry, idling ? now : flagsOnArrival, now, entry.recent()));
    if (!readOnly) {
      entry.clearRecent();
    }
  }

  private void announceArrivals(List<String> replies) {
    replies.add("* " + size() + " EXISTS");
    replies.add("* " + count(Flags.RECENT) + " RECENT");
  }
}
