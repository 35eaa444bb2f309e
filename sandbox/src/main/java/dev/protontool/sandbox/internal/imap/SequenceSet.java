package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.Entry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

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
    ranges.forEach(range -> positionsOf(range, snapshot, byUid).forEach(positions::set));
    return positions;
  }

  /** The messages that the set names, each once, in the order in which it names them. */
  List<Entry> entries(Snapshot snapshot, boolean byUid) {
    return ranges.stream()
        .flatMapToInt(range -> positionsOf(range, snapshot, byUid))
        .distinct()
        .mapToObj(position -> snapshot.row(position).entry())
        .toList();
  }

  private static IntStream positionsOf(Range range, Snapshot snapshot, boolean byUid) {
    long last = byUid ? snapshot.highestUid() : snapshot.size();
    long from = range.from() == STAR ? last : range.from();
    long to = range.to() == STAR ? last : range.to();
    long low = Math.min(from, to);
    long high = Math.max(from, to);
    if (!byUid) {
      if (low == 0 || high > last) {
        throw Refusal.bad("no such message");
      }
      return IntStream.range((int) low - 1, (int) high);
    }
    // Other servers give the last message for n:* with n past the end. Bridge gives none.
    boolean pastTheEnd = high > last && (range.from() == STAR || range.to() == STAR);
    return pastTheEnd
        ? IntStream.empty()
        : IntStream.range(snapshot.countBelow(low), snapshot.countBelow(high + 1));
  }

  private static long bound(Command command) {
    return command.accept("*") ? STAR : command.positiveNumber();
  }
}
