package dev.protontool.safety.shared.secrets;

import dev.protontool.safety.shared.text.Invisible;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Text as secrets are compared: a key survives rewrapping, and a card number its spaces. */
final class BareText {
  private static final int PIECE = 1 << 16;

  /** More chars than an encoding or a normalisation ever makes of one. */
  private static final int LONGEST_SPELLING = 16;

  private BareText() {}

  /** As it is, and normalised. The first is what an encoding holds, or a mark is hung on. */
  static Stream<String> forms(String text) {
    String bare = Invisible.withoutLayout(text);
    return Stream.of(bare, Normalizer.normalize(bare, Normalizer.Form.NFKC)).distinct();
  }

  /**
   * Tests a text of any size, and whatever is encoded in it, in bare pieces. They overlap so that
   * every stretch of up to {@code longest} chars is whole in one.
   */
  static boolean anyPiece(Reader text, int longest, Predicate<String> test) {
    int overlap = longest * LONGEST_SPELLING;
    char[] fresh = new char[Math.max(PIECE, overlap)];
    String kept = "";
    try (text) {
      for (int count = text.read(fresh); count >= 0; count = text.read(fresh)) {
        String joined = kept + new String(fresh, 0, count);
        // Half a surrogate pair would pass for an invisible character.
        int whole =
            joined.length() - (count > 0 && Character.isHighSurrogate(fresh[count - 1]) ? 1 : 0);
        String piece = Invisible.withoutLayout(joined.substring(0, whole));
        if (forms(piece).anyMatch(test) || Encodings.decodedFrom(piece).anyMatch(test)) {
          return true;
        }
        kept = piece.substring(Math.max(0, piece.length() - overlap)) + joined.substring(whole);
      }
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
