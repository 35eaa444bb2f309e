package dev.protontool.pass.internal.sites;

import java.util.BitSet;

/**
 * Pass's URL patterns: {@code *} stays between dots and slashes, and {@code **} crosses them. Not a
 * regular expression, which whoever shares a vault could make backtrack for hours.
 */
final class Wildcards {
  private Wildcards() {}

  static boolean match(String pattern, String text) {
    BitSet ends = new BitSet();
    ends.set(0);
    for (int at = 0; at < pattern.length() && !ends.isEmpty(); at++) {
      char wanted = pattern.charAt(at);
      BitSet next = new BitSet();
      if (pattern.startsWith("**", at)) {
        next.set(ends.nextSetBit(0), text.length() + 1);
        at++;
      } else if (wanted == '*') {
        next.or(ends);
        for (int i = 0; i < text.length(); i++) {
          if (next.get(i) && text.charAt(i) != '.' && text.charAt(i) != '/') {
            next.set(i + 1);
          }
        }
      } else {
        ends.stream()
            .filter(i -> i < text.length() && text.charAt(i) == wanted)
            .forEach(i -> next.set(i + 1));
      }
      ends = next;
    }
    return ends.get(text.length());
  }
}
