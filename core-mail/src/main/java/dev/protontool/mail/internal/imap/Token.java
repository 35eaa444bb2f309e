package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;

/**
 * One value of a server's reply: text, a list, or NIL. Asking for what is not there gives NIL, an
 * empty text or zero, because servers describe broken mail in broken ways.
 */
public final class Token {
  static final Token NIL = new Token(new byte[0], 0, 0);

  private final byte[] buffer;
  private final int start;
  private final int end;
  private final List<Token> items;

  Token(byte[] buffer, int start, int end) {
    this.buffer = buffer;
    this.start = start;
    this.end = end;
    this.items = List.of();
  }

  Token(List<Token> items) {
    this.buffer = NIL.buffer;
    this.start = 0;
    this.end = 0;
    this.items = items;
  }

  /** The bytes as they came, one to a char. */
  public String text() {
    return new String(buffer, start, end - start, ISO_8859_1);
  }

  public byte[] bytes() {
    return Arrays.copyOfRange(buffer, start, end);
  }

  public long number() {
    long value = 0;
    for (int i = start; i < end && buffer[i] >= '0' && buffer[i] <= '9'; i++) {
      value = value * 10 + buffer[i] - '0';
    }
    return value;
  }

  /** Whether the text starts with {@code word}, which is in upper case, in any letter case. */
  public boolean startsWith(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (start + i >= end || upper(buffer[start + i]) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  public boolean is(String word) {
    return end - start == word.length() && startsWith(word);
  }

  public List<Token> items() {
    return items;
  }

  public Token at(int index) {
    return index < items.size() ? items.get(index) : NIL;
  }

  /** In a list of names and values, the value of {@code name}. */
  public Token get(String name) {
    for (int i = 0; i + 1 < items.size(); i += 2) {
      if (items.get(i).is(name)) {
        return items.get(i + 1);
      }
    }
    return NIL;
  }

  @SuppressWarnings("ReferenceEquality")
  public boolean isNil() {
    return this == NIL;
  }

  private static int upper(byte b) {
    return b >= 'a' && b <= 'z' ? b - 'a' + 'A' : b;
  }
}
