package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Locale;

/** One response of the server, with its literals. */
final class Reply {
  private static final int LONGEST_TEXT = 200;

  private final byte[] line;
  private final int end;
  private final int tagEnd;
  private final int wordEnd;

  /** OK, NO, BAD, BYE or PREAUTH; empty for data. */
  private final String status;

  private final Token data;

  /** Takes the first {@code length} bytes, which end in a line feed. */
  Reply(byte[] line, int length) {
    this.line = line;
    end = length - (length > 1 && line[length - 2] == '\r' ? 2 : 1);
    tagEnd = spaceFrom(0);
    int wordStart = Math.min(end, tagEnd + 1);
    wordEnd = spaceFrom(wordStart);
    status = line[wordStart] <= '9' ? "" : statusIn(text(wordStart, wordEnd));
    data = isUntagged() && status.isEmpty() ? Tokenizer.parse(line, wordStart, end) : Token.NIL;
  }

  boolean isUntagged() {
    return tagEnd == 1 && line[0] == '*';
  }

  /** Whether the server is ready for the literal that was announced to it. */
  boolean isGoAhead() {
    return line[0] == '+';
  }

  boolean hasTag(String tag) {
    return !isUntagged() && text(0, tagEnd).equals(tag);
  }

  int length() {
    return end;
  }

  boolean isStatus() {
    return !status.isEmpty();
  }

  boolean isOk() {
    return status.equals("OK");
  }

  boolean isBye() {
    return status.equals("BYE");
  }

  /** What follows the star, unless this is a status such as OK. */
  Token data() {
    return data;
  }

  /** The words of a status's bracketed code, such as {@code UIDVALIDITY 7}. */
  Token code() {
    String rest = text(wordEnd, end).strip();
    int close = rest.startsWith("[") ? rest.indexOf(']') : -1;
    return Tokenizer.parse(rest.getBytes(ISO_8859_1), 1, close);
  }

  /** A status's text, short and printable. */
  String text() {
    String text = text(wordEnd, end).strip().replaceAll("[^ -~]", "?");
    return text.substring(0, Math.min(LONGEST_TEXT, text.length()));
  }

  private String text(int from, int to) {
    return new String(line, from, to - from, ISO_8859_1);
  }

  private int spaceFrom(int from) {
    int at = from;
    while (at < end && line[at] != ' ') {
      at++;
    }
    return at;
  }

  private static String statusIn(String word) {
    String upper = word.toUpperCase(Locale.ROOT);
    return switch (upper) {
      case "OK", "NO", "BAD", "BYE", "PREAUTH" -> upper;
      default -> "";
    };
  }
}
