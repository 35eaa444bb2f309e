package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** In a quoted string IMAP escapes only the quote and the backslash. Bridge quotes as Go does. */
final class Escapes {
  private Escapes() {}

  static byte[] undo(byte[] line, int start, int stop) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (int i = start; i < stop; i++) {
      if (line[i] != '\\' || i + 1 == stop) {
        text.write(line[i]);
        continue;
      }
      int kind = line[++i];
      int digits = kind == 'x' ? 2 : kind == 'u' ? 4 : kind == 'U' ? 8 : 0;
      String hex = new String(line, i + 1, Math.min(digits, stop - i - 1), ISO_8859_1);
      if (hex.length() == digits && hex.matches("(000|0010)?\\p{XDigit}{2,5}")) {
        int value = Integer.parseInt(hex, 16);
        text.writeBytes(
            kind == 'x' ? new byte[] {(byte) value} : Character.toString(value).getBytes(UTF_8));
        i += digits;
      } else {
        text.write("abfnrtv".indexOf(kind) >= 0 ? ' ' : kind);
      }
    }
    return text.toByteArray();
  }
}
