package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/** An IMAP command, built so that a text stays one argument whatever it holds. */
final class Command {
  /** Some servers take no longer string in quotes. */
  private static final int LONGEST_QUOTED = 1000;

  /** Each but the last ends by announcing the literal that the next one is. */
  private final List<byte[]> pieces = new ArrayList<>();

  private final StringBuilder line;

  /** The words are ours, and hold no one's text. */
  Command(String words) {
    line = new StringBuilder(words);
  }

  Command words(String words) {
    line.append(' ').append(words);
    return this;
  }

  Command text(String text) {
    if (text.length() > LONGEST_QUOTED || text.chars().anyMatch(c -> c < ' ' || c > '~')) {
      return literal(text.getBytes(UTF_8));
    }
    return words('"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
  }

  /** A name as LIST gave it, a byte to a char. */
  Command mailbox(String wireName) {
    boolean isAscii = wireName.chars().allMatch(c -> c < 0x80);
    return isAscii ? text(wireName) : literal(wireName.getBytes(ISO_8859_1));
  }

  Command literal(byte[] bytes) {
    pieces.add((line + " {" + bytes.length + "}\r\n").getBytes(ISO_8859_1));
    pieces.add(bytes);
    line.setLength(0);
    return this;
  }

  /** Lines and literals in turn. A literal is sent only once the server has said to go ahead. */
  List<byte[]> pieces() {
    List<byte[]> all = new ArrayList<>(pieces);
    all.add((line + "\r\n").getBytes(ISO_8859_1));
    return all;
  }
}
