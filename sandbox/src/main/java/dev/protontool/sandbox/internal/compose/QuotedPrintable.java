package dev.protontool.sandbox.internal.compose;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Encodes a body as Bridge does: a soft line break falls wherever the line is full. */
final class QuotedPrintable {
  private static final int MAX_COLUMNS = 75;
  private static final String HEX = "0123456789ABCDEF";

  private QuotedPrintable() {}

  static String encode(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    StringBuilder encoded = new StringBuilder(bytes.length * 5 / 4);
    int column = 0;
    for (int at = 0; at < bytes.length; at++) {
      int next = bytes[at] & 0xff;
      if (next == '\n') {
        encoded.append("\r\n");
        column = 0;
        continue;
      }
      boolean innerSpace = next == ' ' && at + 1 < bytes.length && bytes[at + 1] != '\n';
      boolean plain = innerSpace || (next > ' ' && next <= '~' && next != '=');
      int width = plain ? 1 : 3;
      if (column + width > MAX_COLUMNS) {
        encoded.append("=\r\n");
        column = 0;
      }
      if (plain) {
        encoded.append((char) next);
      } else {
        encoded.append('=').append(HEX.charAt(next >> 4)).append(HEX.charAt(next & 0xf));
      }
      column += width;
    }
    return encoded.toString();
  }
}
