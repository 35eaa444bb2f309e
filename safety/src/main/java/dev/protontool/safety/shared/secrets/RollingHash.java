package dev.protontool.safety.shared.secrets;

import java.util.BitSet;
import java.util.function.IntPredicate;

/** Sixteen salted bits for every stretch of one length in a text, at one step to a character. */
final class RollingHash {
  private final long base;
  private final int length;

  RollingHash(String salt, int length) {
    this.base = (salt.hashCode() * 0x9E37_79B9_7F4A_7C15L) | 1;
    this.length = length;
  }

  int of(String window) {
    long hash = 0;
    for (int i = 0; i < length; i++) {
      hash = (hash + window.charAt(i)) * base;
    }
    return top(hash);
  }

  /** Whether {@code test} holds for the start of any stretch whose hash is {@code wanted}. */
  boolean anyWindow(String text, BitSet wanted, IntPredicate test) {
    long weightOfFirst = 1;
    for (int i = 0; i < length; i++) {
      weightOfFirst *= base;
    }
    long hash = 0;
    for (int end = 0; end < text.length(); end++) {
      long leaving = end >= length ? text.charAt(end - length) * weightOfFirst : 0;
      hash = (hash - leaving + text.charAt(end)) * base;
      if (end + 1 >= length && wanted.get(top(hash)) && test.test(end + 1 - length)) {
        return true;
      }
    }
    return false;
  }

  private static int top(long hash) {
    return (int) (hash >>> 48);
  }
}
