package dev.protontool.mail.internal.imap;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Reads IMAP's sets of UIDs, and writes ones that fit every server's command line. */
final class UidSets {
  private static final int LONGEST_SET = 7000;

  /** Yahoo, which limits messages, is reported to take only 1,000 bytes in a command. */
  private static final int LONGEST_UNDER_A_LIMIT = 800;

  /** Far past any mailbox, and short of what would fill the heap. */
  private static final int LONGEST_RANGE = 20_000_000;

  private UidSets() {}

  static LongStream read(String set) {
    return Pattern.compile("([0-9]{1,10})(?::([0-9]{1,10}))?")
        .matcher(set)
        .results()
        .flatMapToLong(
            range -> {
              long one = Long.parseLong(range.group(1));
              long other = range.group(2) == null ? one : Long.parseLong(range.group(2));
              if (Math.abs(one - other) > LONGEST_RANGE) {
                throw new Refused("an endless range of UIDs");
              }
              return LongStream.rangeClosed(Math.min(one, other), Math.max(one, other));
            });
  }

  /** No set names more than {@code most} messages. */
  static List<String> of(long[] ascending, int most) {
    int longest = most == Integer.MAX_VALUE ? LONGEST_SET : LONGEST_UNDER_A_LIMIT;
    List<String> sets = new ArrayList<>();
    StringBuilder set = new StringBuilder();
    for (int start = 0, first = 0, last = 0; first < ascending.length; first = ++last) {
      while (last + 1 < ascending.length
          && last + 1 - start < most
          && ascending[last + 1] == ascending[last] + 1) {
        last++;
      }
      set.append(set.isEmpty() ? "" : ",").append(ascending[first]);
      if (last > first) {
        set.append(':').append(ascending[last]);
      }
      if (set.length() > longest || last + 1 - start == most || last + 1 == ascending.length) {
        sets.add(set.toString());
        set.setLength(0);
        start = last + 1;
      }
    }
    return sets;
  }
}
