package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.internal.html.Skim;
import dev.protontool.safety.shared.text.Folding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A few hundred bytes that rule out most phrases a text does not hold, and never one that it does:
 * a bit for each run of three characters, or of one or two in Chinese, Japanese and Korean.
 */
public final class Signature {
  private static final int MOST_WORDS = 1024;

  private final long[] bits;

  /** Whether it was made from a {@link Skim}, whose pieces a word may be chained from. */
  private final boolean skimmed;

  public Signature(long[] bits, boolean skimmed) {
    this.bits = bits;
    this.skimmed = skimmed;
  }

  /** A phrase, hashed once for many signatures. */
  static final class Probe {
    private final int[] hashes;
    private final Letter[] letters;

    Probe(String folded) {
      hashes = runsOf(folded);
      List<Letter> all = new ArrayList<>();
      for (String word : Skim.wordsOf(folded)) {
        for (int at = 0; at < word.length(); at++) {
          all.add(Letter.of(word, at));
        }
      }
      letters = all.toArray(Letter[]::new);
    }
  }

  /**
   * The runs that a skim has if a letter of a word goes on a piece, or begins one. They differ by
   * whether the letter before it began a piece.
   */
  @SuppressWarnings("ArrayRecordComponent")
  private record Letter(
      boolean beginsWord, int[] goesOn, int[] comesSecond, int[] begins, int[] beginsAgain) {
    static Letter of(String word, int at) {
      char letter = word.charAt(at);
      String lastTwo = word.substring(Math.max(0, at - 2), at);
      String cutAndLast = Skim.CUT + word.substring(Math.max(0, at - 1), at);
      return new Letter(
          at == 0,
          runsOf(lastTwo + letter),
          runsOf(cutAndLast + letter),
          runsOf(lastTwo + Skim.CUT, "" + Skim.CUT + letter),
          runsOf(cutAndLast + Skim.CUT, "" + Skim.CUT + letter));
    }
  }

  public static Signature of(String folded) {
    return new Signature(bitsOf(folded), false);
  }

  public static Signature ofSkim(String pieces) {
    return new Signature(bitsOf(pieces), true);
  }

  private static long[] bitsOf(String folded) {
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
    return bits;
  }

  boolean mayHold(Probe phrase) {
    return skimmed ? mayChain(phrase.letters) : has(phrase.hashes);
  }

  private boolean mayChain(Letter[] letters) {
    // How the word may have got to the latest letter.
    boolean inside = true;
    boolean atStart = false;
    for (Letter letter : letters) {
      boolean wasInside = inside || letter.beginsWord;
      boolean wasAtStart = atStart && !letter.beginsWord;
      inside = (wasInside && has(letter.goesOn)) || (wasAtStart && has(letter.comesSecond));
      atStart =
          !letter.beginsWord
              && ((wasInside && has(letter.begins)) || (wasAtStart && has(letter.beginsAgain)));
      if (!inside && !atStart) {
        return false;
      }
    }
    return true;
  }

  private boolean has(int[] hashes) {
    for (int hash : hashes) {
      if ((bits[(hash >>> 6) & (bits.length - 1)] & (1L << hash)) == 0) {
        return false;
      }
    }
    return true;
  }

  public long[] bits() {
    return bits;
  }

  public boolean isSkimmed() {
    return skimmed;
  }

  public int bytes() {
    return 32 + bits.length * Long.BYTES;
  }

  private static int[] runsOf(String... texts) {
    IntStream.Builder all = IntStream.builder();
    for (String text : texts) {
      eachRun(text, all);
    }
    return all.build().toArray();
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
