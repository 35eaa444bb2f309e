package dev.protontool.sandbox.internal.imap;

import static java.util.stream.Collectors.joining;

import dev.protontool.sandbox.internal.account.Entry;
import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.Mailbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A mailbox as one session was last told of it. Made and caught up under the account's lock. */
final class Snapshot {
  record Row(Entry entry, Set<String> flags, boolean recent) {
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
  private List<Row> rows = new ArrayList<>();
  private long version;
  private boolean removalsPending;

  Snapshot(Mailbox mailbox, boolean readOnly) {
    this.mailbox = mailbox;
    this.readOnly = readOnly;
    this.version = mailbox.version();
    addArrivals();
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
    return removalsPending;
  }

  /** Takes over a message's present flags, and says whether they differ. */
  boolean refreshFlags(int position) {
    Row row = rows.get(position);
    Set<String> flags = row.entry().flags();
    if (flags.equals(row.flags())) {
      return false;
    }
    rows.set(position, new Row(row.entry(), flags, row.recent()));
    return true;
  }

  /** Gives the untagged replies for what changed. Departed mail stays until removals are due. */
  List<String> catchUp(boolean withRemovals) {
    List<String> replies = new ArrayList<>();
    if (version == mailbox.version() && !(withRemovals && removalsPending)) {
      return replies;
    }
    version = mailbox.version();
    removalsPending = false;
    List<Row> kept = new ArrayList<>(rows.size());
    for (int position = 0; position < rows.size(); position++) {
      boolean departed = row(position).entry().departed();
      if (departed && withRemovals) {
        replies.add("* " + (kept.size() + 1) + " EXPUNGE");
        continue;
      }
      removalsPending |= departed;
      if (!departed && refreshFlags(position)) {
        replies.add("* " + (kept.size() + 1) + " FETCH (" + row(position).flagsItem() + ")");
      }
      kept.add(row(position));
    }
    rows = kept;
    int before = size();
    addArrivals();
    if (size() > before) {
      replies.add("* " + size() + " EXISTS");
      replies.add("* " + count(Flags.RECENT) + " RECENT");
    }
    return replies;
  }

  private void addArrivals() {
    long known = highestUid();
    for (Entry entry : mailbox.entries()) {
      if (entry.uid() > known) {
        rows.add(new Row(entry, entry.flags(), entry.recent()));
        if (!readOnly) {
          entry.clearRecent();
        }
      }
    }
  }
}
