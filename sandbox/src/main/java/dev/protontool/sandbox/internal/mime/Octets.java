package dev.protontool.sandbox.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/** Mail and IMAP are held as "octets": strings with one char per byte, so no byte is ever lost. */
public final class Octets {
  private Octets() {}

  public static String of(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }

  public static byte[] bytes(String octets) {
    return octets.getBytes(ISO_8859_1);
  }

  public static String fromText(String text) {
    return of(text.getBytes(UTF_8));
  }

  public static String toText(String octets) {
    return new String(bytes(octets), UTF_8);
  }

  public static String withCrLf(String octets) {
    for (int at = octets.indexOf('\n'); at >= 0; at = octets.indexOf('\n', at + 1)) {
      if (at == 0 || octets.charAt(at - 1) != '\r') {
        return octets.replace("\r\n", "\n").replace("\n", "\r\n");
      }
    }
    return octets;
  }

  /** Converts to UTF-8. Octets in an unknown charset stay as they are. */
  public static String recode(String octets, String charset) {
    try {
      return fromText(new String(bytes(octets), Charset.forName(charset)));
    } catch (IllegalArgumentException unknownCharset) {
      return octets;
    }
  }

  /** Undoes escapes such as {@code =C3} or {@code %C3}. */
  static String unescapeHex(String octets, char marker) {
    StringBuilder plain = new StringBuilder();
    int at = 0;
    while (at < octets.length()) {
      char next = octets.charAt(at++);
      if (next == marker && at + 1 < octets.length()) {
        int high = Character.digit(octets.charAt(at), 16);
        int low = Character.digit(octets.charAt(at + 1), 16);
        if (high >= 0 && low >= 0) {
          next = (char) (high * 16 + low);
          at += 2;
        }
      }
      plain.append(next);
    }
    return plain.toString();
  }
}
