package dev.protontool.mail.internal.imap;

import java.util.ArrayList;
import java.util.List;

/** Writes UIDs as IMAP sets that fit every server's command line. */
final class UidSets {
  private static final int LONGEST_SET = 7000;

  private UidSets() {}

  static List<String> of(long[] ascending) {
    List<String> sets = new ArrayList<>();
    StringBuilder set = new StringBuilder();
    for (int first = 0, last = 0; first < ascending.length; first = ++last) {
      while (last + 1 < ascending.length && ascending[last + 1] == ascending[last] + 1) {
        last++;
      }
      set.append(set.isEmpty() ? "" : ",").append(ascending[first]);
      if (last > first) {
        set.append(':').append(ascending[last]);
      }
      if (set.length() > LONGEST_SET || last + 1 == ascending.length) {
        sets.add(set.toString());
        set.setLength(0);
      }
    }
    return sets;
  }
}
