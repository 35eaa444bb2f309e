package dev.protontool.mail.internal.model;

import java.util.List;

/** The bytes that values take in a heap with compressed pointers. */
final class Footprint {
  private static final int STRING = 24;
  private static final int ARRAY = 16;
  private static final int SHORT_LIST = 24;

  private Footprint() {}

  static int ofArray(int bytes) {
    return ARRAY + (bytes + 7) / 8 * 8;
  }

  static int of(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) > 0xFF) {
        return STRING + ofArray(2 * text.length());
      }
    }
    return text.isEmpty() ? 0 : STRING + ofArray(text.length());
  }

  static int of(List<String> texts) {
    int bytes = ofList(texts.size());
    for (String text : texts) {
      bytes += of(text);
    }
    return bytes;
  }

  /** Without its elements. */
  static int ofList(int size) {
    return size == 0 ? 0 : SHORT_LIST + (size > 2 ? ofArray(4 * size) : 0);
  }
}
