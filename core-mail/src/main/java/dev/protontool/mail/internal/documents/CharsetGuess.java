package dev.protontool.mail.internal.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** The detector's guess, corrected for the short files on which its statistics go wrong. */
final class CharsetGuess {
  private static final Charset SHIFT_JIS = Charset.forName("windows-31j");

  /**
   * Two kana or common kanji in a row. Western text has these bytes only as typographic marks,
   * which are followed by a plain letter or by one another.
   */
  private static final Pattern JAPANESE_WORD =
      Pattern.compile(
          "(?![\\x91-\\x97]{3})(?:[\\x81-\\x9F][\\x80-\\xFC][\\x81-\\x9F]"
              + "|[\\x81-\\x9F][\\x40-\\x7E][\\x81-\\x9F][\\x80-\\xFC])");

  private static final Pattern ONE_BYTE_CHARSET =
      Pattern.compile("WINDOWS|ISO-8859|KOI8|IBM|MAC|TIS");

  /** A word in Cyrillic, Greek or Hebrew. Western accents stand alone or in pairs. */
  private static final Pattern NON_LATIN_WORD = Pattern.compile("[\\xA1-\\xFF]{3}");

  private CharsetGuess() {}

  /** Null for Western text. */
  static @Nullable String of(byte[] bytes) {
    String detected = detect(bytes);
    if (detected != null && detected.startsWith("UTF")) {
      return detected;
    }
    String raw = new String(bytes, ISO_8859_1);
    if (JAPANESE_WORD.matcher(raw).find() && new String(bytes, SHIFT_JIS).indexOf('\uFFFD') < 0) {
      return SHIFT_JIS.name();
    }
    boolean oneByte = detected != null && ONE_BYTE_CHARSET.matcher(detected).lookingAt();
    return oneByte && !NON_LATIN_WORD.matcher(raw).find() ? null : detected;
  }

  private static @Nullable String detect(byte[] bytes) {
    try {
      return UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
