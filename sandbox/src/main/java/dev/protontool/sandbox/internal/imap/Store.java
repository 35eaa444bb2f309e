package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Entry;
import dev.protontool.sandbox.internal.account.Flags;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One STORE command. */
final class Store {
  enum Mode {
    ADD,
    REMOVE,
    REPLACE;

    Set<String> apply(Set<String> current, List<String> given) {
      Set<String> flags = new HashSet<>(this == REPLACE ? Set.of() : current);
      given.forEach(this == REMOVE ? flags::remove : flags::add);
      return flags;
    }
  }

  private final SequenceSet set;
  private final Mode mode;
  private final boolean silent;
  private final List<String> flags;

  Store(Command command) {
    set = new SequenceSet(command.space());
    mode =
        command.space().accept("+") ? Mode.ADD : command.accept("-") ? Mode.REMOVE : Mode.REPLACE;
    silent = command.expect("FLAGS").accept(".SILENT");
    List<String> given =
        command.space().accept("()")
            ? List.of()
            : command.nextIsOneOf("(")
                ? command.parenthesised(command::flag)
                : command.several(command::flag);
    command.end();
    flags = given.stream().map(Flags::canonical).toList();
    if (flags.contains(Flags.RECENT)) {
      throw Refusal.bad("system flag \\Recent cannot be stored");
    }
  }

  /** Gives the untagged replies. Needs the account's lock. */
  List<String> run(Account account, Snapshot snapshot, boolean byUid) {
    snapshot.requireWritable();
    List<String> replies = new ArrayList<>();
    for (int position : set.positions(snapshot, byUid).stream().toArray()) {
      Entry entry = snapshot.row(position).entry();
      account.store(snapshot.mailbox, entry, mode.apply(entry.flags(), flags));
      if (snapshot.refreshFlags(position) && !silent) {
        String uid = byUid ? " UID " + entry.uid() : "";
        replies.add(
            "* " + (position + 1) + " FETCH (" + snapshot.row(position).flagsItem() + uid + ")");
      }
    }
    return replies;
  }
}
