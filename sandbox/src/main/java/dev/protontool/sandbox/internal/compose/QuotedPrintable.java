package dev.protontool.sandbox.internal.compose;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Encodes a body as Bridge does: a soft line break falls wherever the line is full. */
final class QuotedPrintable {
  private static final int MAX_COLUMNS = 75;
  private static final byte[] HEX = "0123456789ABCDEF".getBytes(UTF_8);

  private QuotedPrintable() {}

  static String encode(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    // An array, not a StringBuilder: a large generated account spends most of its time here.
    byte[] encoded = new byte[bytes.length * 4];
    int length = 0;
    int column = 0;
    for (int at = 0; at < bytes.length; at++) {
      int next = bytes[at] & 0xff;
      if (next == '\n') {
        encoded[length++] = '\r';
        encoded[length++] = '\n';
        column = 0;
        continue;
      }
      boolean innerSpace = next == ' ' && at + 1 < bytes.length && bytes[at + 1] != '\n';
      boolean plain = innerSpace || (next > ' ' && next <= '~' && next != '=');
      int width = plain ? 1 : 3;
      if (column + width > MAX_COLUMNS) {
        encoded[length++] = '=';
        encoded[length++] = '\r';
        encoded[length++] = '\n';
        column = 0;
      }
      if (plain) {
        encoded[length++] = bytes[at];
      } else {
        encoded[length++] = '=';
        encoded[length++] = HEX[next >> 4];
        encoded[length++] = HEX[next & 0xf];
      }
      column += width;
    }
    return new String(encoded, 0, length, UTF_8);
  }
}
