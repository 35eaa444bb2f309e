package dev.protontool.sandbox.internal.imap;

import java.util.BitSet;
import java.util.List;

/**
 * The positions that a command is answered for.
 *
 * @param code for the tagged reply; empty unless some were left out
 */
record Limited(List<Integer> kept, String code) {
  static Limited of(ImapServer server, Snapshot snapshot, BitSet named) {
    int most = server.faults.quirks.messageLimit;
    int surplus = Math.max(0, named.cardinality() - most);
    List<Integer> kept = named.stream().skip(surplus).boxed().toList();
    return new Limited(
        kept,
        surplus == 0
            ? ""
            : "[MESSAGELIMIT %s %s] ".formatted(most, snapshot.row(kept.get(0)).entry().uid()));
  }
}
