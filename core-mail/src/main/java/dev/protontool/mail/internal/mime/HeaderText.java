package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a wire string, which holds one header byte per char, into one line of text. */
public final class HeaderText {
  /** Looser than RFC 2047: spaces inside a word, and no space around it, are common. */
  static final Pattern ENCODED_WORD =
      Pattern.compile("=\\?([^?*\\s]*+)(?:\\*[^?\\s]*+)?\\?([bBqQ])\\?([^?]*+)\\?=");

  private static final Pattern FOLD = Pattern.compile("\r?\n(?=[ \t])");

  private HeaderText() {}

  public static String decode(String wire) {
    return decode(wire, null);
  }

  /** Raw 8-bit text that is not UTF-8 is in the charset of its message's body, if that is known. */
  public static String decode(String wire, @Nullable String bodyCharset) {
    if (isPrintableAscii(wire) && !wire.contains("=?")) {
      return wire.strip();
    }
    return oneLine(decodeWords(FOLD.matcher(wire).replaceAll(""), bodyCharset));
  }

  /** Decoded, but with its invisible characters. */
  public static String verbatim(String wire) {
    return decodeWords(FOLD.matcher(wire).replaceAll(""), null);
  }

  /** For addresses and other tokens, in which an encoded word means nothing. */
  public static String literal(String wire) {
    return isPrintableAscii(wire)
        ? wire.strip()
        : oneLine(raw(FOLD.matcher(wire).replaceAll(""), null));
  }

  public static String oneLine(String text) {
    String line = Visible.of(text).text().replace('\n', ' ').replace('\t', ' ');
    return Normalizer.normalize(line, Normalizer.Form.NFC).strip();
  }

  /** Neighbouring words are joined as bytes, since senders split characters between them. */
  private static String decodeWords(String wire, @Nullable String bodyCharset) {
    StringBuilder text = new StringBuilder();
    ByteArrayOutputStream run = new ByteArrayOutputStream();
    String charset = null;
    int end = 0;
    Matcher word = ENCODED_WORD.matcher(wire);
    while (word.find()) {
      String gap = wire.substring(end, word.start());
      boolean neighbour = charset != null && gap.isBlank();
      if (!neighbour || !word.group(1).equalsIgnoreCase(charset)) {
        text.append(Charsets.decode(run.toByteArray(), charset))
            .append(neighbour ? "" : raw(gap, bodyCharset));
        run.reset();
      }
      charset = word.group(1);
      run.writeBytes(
          word.group(2).equalsIgnoreCase("b")
              ? Transfer.base64(word.group(3).getBytes(ISO_8859_1))
              : Transfer.quotedPrintable(word.group(3).replace('_', ' ').getBytes(ISO_8859_1)));
      end = word.end();
    }
    return text.append(Charsets.decode(run.toByteArray(), charset))
        .append(raw(wire.substring(end), bodyCharset))
        .toString();
  }

  private static String raw(String wire, @Nullable String bodyCharset) {
    return Charsets.decodeHeader(wire.getBytes(ISO_8859_1), bodyCharset);
  }

  private static boolean isPrintableAscii(String wire) {
    for (int i = 0; i < wire.length(); i++) {
      char c = wire.charAt(i);
      if (c < ' ' || c > '~') {
        return false;
      }
    }
    return true;
  }
}
