package dev.protontool.sandbox.internal.imap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Ranges of UIDs or of sequence numbers. */
final class SequenceSet {
  private static final long STAR = -1;

  private record Range(long from, long to) {}

  private final List<Range> ranges = new ArrayList<>();

  SequenceSet(Command command) {
    do {
      long from = bound(command);
      ranges.add(new Range(from, command.accept(":") ? bound(command) : from));
    } while (command.accept(","));
  }

  /** The positions in the snapshot, from 0, of the messages that the set names. */
  BitSet positions(Snapshot snapshot, boolean byUid) {
    BitSet positions = new BitSet();
    long last = byUid ? snapshot.highestUid() : snapshot.size();
    for (Range range : ranges) {
      long from = range.from() == STAR ? last : range.from();
      long to = range.to() == STAR ? last : range.to();
      long low = Math.min(from, to);
      long high = Math.max(from, to);
      // Other servers give the last message for n:* with n past the end. Bridge gives none.
      boolean pastTheEnd = high > last && (range.from() == STAR || range.to() == STAR);
      if (!byUid) {
        if (low == 0 || high > last) {
          throw Refusal.bad("no such message");
        }
        positions.set((int) low - 1, (int) high);
      } else if (!pastTheEnd) {
        positions.set(snapshot.countBelow(low), snapshot.countBelow(high + 1));
      }
    }
    return positions;
  }

  private static long bound(Command command) {
    return command.accept("*") ? STAR : command.positiveNumber();
  }
}
