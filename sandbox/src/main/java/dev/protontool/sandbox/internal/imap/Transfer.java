package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Entry;
import dev.protontool.sandbox.internal.account.Filing;
import dev.protontool.sandbox.internal.account.Mailbox;
import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.account.NotAllowed;
import dev.protontool.sandbox.internal.account.StoredMessage;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** One COPY or MOVE. Each needs the account's lock, and gives COPYUID if any mail arrived. */
final class Transfer {
  private final Account account;
  private final Snapshot source;
  private final SequenceSet set;
  private final String targetName;
  private final boolean byUid;

  Transfer(Account account, Snapshot source, Command command, boolean byUid) {
    this.account = account;
    this.source = source;
    this.byUid = byUid;
    set = new SequenceSet(command.space());
    targetName = ModifiedUtf7.decode(command.space().string());
    command.end();
  }

  Optional<String> copy() {
    return run(new Filing(account)::copy);
  }

  Optional<String> move() {
    return run((messages, target) -> new Filing(account).move(messages, source.mailbox, target));
  }

  private Optional<String> run(BiFunction<List<StoredMessage>, Mailbox, List<Entry>> filing) {
    source.requireWritable();
    Mailbox target = account.mailboxes().find(targetName).orElseThrow(Refusal::noTarget);
    if (source.mailbox.name().equals(Names.RECOVERED)) {
      throw Refusal.no(NotAllowed.REASON);
    }
    List<Entry> named = set.entries(source, byUid);
    List<Entry> arrived = filing.apply(named.stream().map(Entry::message).toList(), target);
    return arrived.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "[COPYUID " + target.uidValidity() + " " + uids(named) + " " + uids(arrived) + "]");
  }

  /** Each set is sorted by itself, so the two pair up only if the client sent ascending UIDs. */
  private static String uids(List<Entry> entries) {
    long[] uids = entries.stream().mapToLong(Entry::uid).sorted().toArray();
    StringJoiner ranges = new StringJoiner(",");
    int start = 0;
    for (int end = 0; end < uids.length; end++) {
      if (end + 1 == uids.length || uids[end + 1] != uids[end] + 1) {
        ranges.add(start == end ? String.valueOf(uids[end]) : uids[start] + ":" + uids[end]);
        start = end + 1;
      }
    }
    return ranges.toString();
  }
}
