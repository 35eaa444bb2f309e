package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Entry;
import dev.protontool.sandbox.internal.account.Filing;
import dev.protontool.sandbox.internal.account.Flags;
import java.util.List;
import java.util.stream.IntStream;

/** One EXPUNGE, UID EXPUNGE or CLOSE. It also takes what another client flagged. */
final class Expunge {
  private final Account account;
  private final Snapshot snapshot;
  private final List<Entry> named;

  Expunge(Account account, Snapshot snapshot, Command command, boolean byUid) {
    this.account = account;
    this.snapshot = snapshot;
    named =
        byUid
            ? new SequenceSet(command.space()).entries(snapshot, true)
            : IntStream.range(0, snapshot.size()).mapToObj(at -> snapshot.row(at).entry()).toList();
    command.end();
  }

  /** Gives how many messages went. Needs the account's lock. */
  int run() {
    snapshot.requireWritable();
    return new Filing(account)
        .expunge(
            named.stream()
                .filter(entry -> entry.flags().contains(Flags.DELETED))
                .map(Entry::message)
                .toList(),
            snapshot.mailbox);
  }
}
