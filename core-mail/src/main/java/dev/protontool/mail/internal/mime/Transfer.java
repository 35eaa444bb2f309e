package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.Part;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HexFormat;
import org.eclipse.angus.mail.util.UUDecoderStream;

/**
 * Undoes Content-Transfer-Encoding, keeping whatever can be read. The JDK's base64 decoder refuses
 * damaged input, and Angus's streams are too slow for a search of every body.
 */
public final class Transfer {
  private static final byte[] SEXTETS = sextets();

  private Transfer() {}

  public static byte[] decode(Part part, byte[] wire) {
    return switch (part.encoding()) {
      case NONE -> wire;
      case BASE64 -> base64(wire);
      case QUOTED_PRINTABLE -> quotedPrintable(wire);
      case UUENCODE -> uuencoded(wire);
    };
  }

  static byte[] base64(byte[] wire) {
    byte[] out = new byte[wire.length / 4 * 3 + 2];
    int length = 0;
    int bits = 0;
    int held = 0;
    for (byte b : wire) {
      int sextet = SEXTETS[b & 0xFF];
      if (sextet >= 0) {
        bits = (bits << 6) | sextet;
        held += 6;
        if (held >= 8) {
          held -= 8;
          out[length++] = (byte) (bits >> held);
        }
      } else if (b == '=') {
        held = 0; // Some senders pad every line.
      }
    }
    return Arrays.copyOf(out, length);
  }

  static byte[] quotedPrintable(byte[] wire) {
    return unescape(wire, '=');
  }

  static byte[] percentEncoded(byte[] wire) {
    return unescape(wire, '%');
  }

  private static byte[] unescape(byte[] wire, char escape) {
    byte[] out = new byte[wire.length];
    int length = 0;
    int at = 0;
    while (at < wire.length) {
      byte b = wire[at++];
      if (b != escape) {
        out[length++] = b;
      } else if (at + 1 < wire.length
          && HexFormat.isHexDigit(wire[at])
          && HexFormat.isHexDigit(wire[at + 1])) {
        out[length++] =
            (byte) (HexFormat.fromHexDigit(wire[at]) * 16 + HexFormat.fromHexDigit(wire[at + 1]));
        at += 2;
      } else {
        int next = escape == '=' ? afterSoftBreak(wire, at) : -1;
        if (next < 0) {
          out[length++] = b;
        } else {
          at = next;
        }
      }
    }
    return Arrays.copyOf(out, length);
  }

  private static int afterSoftBreak(byte[] wire, int from) {
    int at = from;
    while (at < wire.length && (wire[at] == ' ' || wire[at] == '\t' || wire[at] == '\r')) {
      at++;
    }
    if (at == wire.length) {
      return at;
    }
    return wire[at] == '\n' ? at + 1 : -1;
  }

  static byte[] uuencoded(byte[] wire) {
    try (InputStream in = new UUDecoderStream(new ByteArrayInputStream(wire), true, true)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This uuencoded part is damaged. Ask the sender to send it again.",
          e);
    }
  }

  private static byte[] sextets() {
    String alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    byte[] table = new byte[256];
    Arrays.fill(table, (byte) -1);
    for (int i = 0; i < alphabet.length(); i++) {
      table[alphabet.charAt(i)] = (byte) i;
    }
    return table;
  }
}
