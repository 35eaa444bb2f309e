package dev.protontool.sandbox.internal.mime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.HexFormat;

/** Bridge quotes IMAP strings as Go source: raw UTF-8, and escapes that IMAP does not have. */
public final class GoQuoting {
  private static final HexFormat HEX = HexFormat.of();
  private static final String NAMED = "\"\\\007\b\f\n\r\t\013";
  private static final String NAMES = "\"\\abfnrtv";

  private GoQuoting() {}

  public static String quote(String octets) {
    ByteBuffer bytes = ByteBuffer.wrap(Octets.bytes(octets));
    CharBuffer text = CharBuffer.allocate(octets.length());
    CharsetDecoder decoder = UTF_8.newDecoder();
    StringBuilder quoted = new StringBuilder("\"");
    while (bytes.hasRemaining()) {
      boolean malformed = decoder.decode(bytes, text.clear(), true).isError();
      text.flip().toString().codePoints().forEach(codePoint -> append(quoted, codePoint));
      if (malformed) {
        quoted.append("\\x").append(HEX.toHexDigits(bytes.get()));
      }
    }
    return Octets.fromText(quoted.append('"').toString());
  }

  private static void append(StringBuilder quoted, int codePoint) {
    int named = NAMED.indexOf(codePoint);
    if (named >= 0) {
      quoted.append('\\').append(NAMES.charAt(named));
    } else if (isPrintable(codePoint)) {
      quoted.appendCodePoint(codePoint);
    } else if (codePoint < 0x80) {
      quoted.append("\\x").append(HEX.toHexDigits((byte) codePoint));
    } else if (Character.isBmpCodePoint(codePoint)) {
      quoted.append("\\u").append(HEX.toHexDigits((char) codePoint));
    } else {
      quoted.append("\\U").append(HEX.toHexDigits(codePoint));
    }
  }

  private static boolean isPrintable(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.PRIVATE_USE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      case Character.SPACE_SEPARATOR -> codePoint == ' ';
      default -> true;
    };
  }
}
