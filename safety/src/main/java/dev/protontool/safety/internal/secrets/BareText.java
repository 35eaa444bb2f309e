package dev.protontool.safety.internal.secrets;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Text as secrets are compared: a key survives rewrapping, and a card number its spaces. */
final class BareText {
  private static final Pattern LAYOUT = Pattern.compile("(?U)[\\s\\p{Cf}]+");
  private static final int PIECE = 1 << 16;

  /** More chars than normalisation ever turns into one. */
  private static final int LONGEST_SPELLING = 8;

  private BareText() {}

  static String of(String text) {
    return normalised(withoutLayout(text));
  }

  /**
   * Tests a text of any size in bare pieces, which overlap so that every stretch of up to {@code
   * longest} chars is whole in one.
   */
  static boolean anyPiece(Reader text, int longest, Predicate<String> test) {
    int overlap = longest * LONGEST_SPELLING;
    char[] fresh = new char[Math.max(PIECE, overlap)];
    String kept = "";
    try (text) {
      for (int count = text.read(fresh); count >= 0; count = text.read(fresh)) {
        String piece = withoutLayout(kept + new String(fresh, 0, count));
        if (test.test(normalised(piece))) {
          return true;
        }
        kept = piece.substring(Math.max(0, piece.length() - overlap));
      }
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String withoutLayout(String text) {
    return LAYOUT.matcher(text).replaceAll("");
  }

  private static String normalised(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC);
  }
}
