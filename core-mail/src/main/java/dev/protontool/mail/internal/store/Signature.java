package dev.protontool.mail.internal.store;

import dev.protontool.safety.shared.text.Folding;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A few hundred bytes that rule out most phrases a text does not hold, and never one that it does:
 * a bit for each run of three characters, or of one or two in Chinese, Japanese and Korean.
 */
public final class Signature {
  private static final int MOST_WORDS = 1024;

  final long[] bits;

  Signature(long[] bits) {
    this.bits = bits;
  }

  /** A phrase, hashed once for many signatures. */
  public static final class Probe {
    private final int[] hashes;

    public Probe(String folded) {
      IntStream.Builder all = IntStream.builder();
      eachRun(folded, all);
      hashes = all.build().toArray();
    }
  }

  public static Signature of(String folded) {
    long[] wide = new long[MOST_WORDS];
    eachRun(folded, hash -> wide[(hash >>> 6) & (MOST_WORDS - 1)] |= 1L << hash);
    int set = 0;
    for (long word : wide) {
      set += Long.bitCount(word);
    }
    // The smallest size at which a quarter of the bits, at most, are set.
    int words = Math.min(MOST_WORDS, Integer.highestOneBit(set / 16 + 1) * 2);
    long[] bits = new long[words];
    for (int i = 0; i < MOST_WORDS; i++) {
      bits[i & (words - 1)] |= wide[i];
    }
    return new Signature(bits);
  }

  public boolean mayHold(Probe phrase) {
    for (int hash : phrase.hashes) {
      if ((bits[(hash >>> 6) & (bits.length - 1)] & (1L << hash)) == 0) {
        return false;
      }
    }
    return true;
  }

  public int bytes() {
    return 32 + bits.length * Long.BYTES;
  }

  private static void eachRun(String text, IntConsumer hashes) {
    long run = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      run = (run << 16 | c) & 0xFFFF_FFFF_FFFFL;
      if (i >= 2) {
        hashes.accept(mix(run));
      }
      if (Folding.isCjk(c)) {
        hashes.accept(mix(c));
        if (i >= 1) {
          hashes.accept(mix(run & 0xFFFF_FFFFL));
        }
      }
    }
  }

  private static int mix(long run) {
    long mixed = run * 0x9E37_79B9_7F4A_7C15L;
    return (int) (((mixed ^ (mixed >>> 29)) * 0xBF58_476D_1CE4_E5B9L) >>> 32);
  }
}
