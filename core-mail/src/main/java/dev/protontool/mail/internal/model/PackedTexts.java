package dev.protontool.mail.internal.model;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Several texts in one array, each after its length, where a string apiece would cost double. */
final class PackedTexts {
  /** A length is the sum of a run of this byte and of the smaller one that ends the run. */
  private static final int MORE = 0xFF;

  private PackedTexts() {}

  static byte[] of(String... texts) {
    byte[][] encoded = new byte[texts.length][];
    int size = 0;
    for (int i = 0; i < texts.length; i++) {
      encoded[i] = texts[i].getBytes(UTF_8);
      size += encoded[i].length / MORE + 1 + encoded[i].length;
    }
    byte[] packed = new byte[size];
    int at = 0;
    for (byte[] text : encoded) {
      for (int runs = text.length / MORE; runs > 0; runs--) {
        packed[at++] = (byte) MORE;
      }
      packed[at++] = (byte) (text.length % MORE);
      System.arraycopy(text, 0, packed, at, text.length);
      at += text.length;
    }
    return packed;
  }

  static String get(byte[] packed, int index) {
    int at = 0;
    int length = 0;
    for (int i = 0; i <= index; i++) {
      at += length;
      length = 0;
      do {
        length += packed[at] & 0xFF;
      } while ((packed[at++] & 0xFF) == MORE);
    }
    return length == 0 ? "" : new String(packed, at, length, UTF_8);
  }
}
