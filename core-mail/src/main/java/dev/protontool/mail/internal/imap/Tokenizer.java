package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Splits a reply into tokens. Angus Mail's own FETCH parser is not used, as it loses Bridge's
 * escapes in names and silently drops a whole reply that it cannot parse.
 */
final class Tokenizer {
  private final byte[] line;
  private final int end;
  private int at;

  private Tokenizer(byte[] line, int start, int end) {
    this.line = line;
    this.at = start;
    this.end = end;
  }

  static Token parse(byte[] line, int start, int end) {
    return new Tokenizer(line, start, end).all();
  }

  /** A loop, since a stranger decides how deep the lists nest. */
  private Token all() {
    Deque<List<Token>> enclosing = new ArrayDeque<>();
    List<Token> current = new ArrayList<>();
    while (at < end || !enclosing.isEmpty()) {
      switch (at < end ? line[at] : (byte) ')') {
        case ' ' -> at++;
        case '(' -> {
          at++;
          enclosing.push(current);
          current = new ArrayList<>();
        }
        case ')' -> {
          at++;
          if (!enclosing.isEmpty()) {
            Token list = new Token(current);
            current = enclosing.pop();
            current.add(list);
          }
        }
        case '"' -> current.add(quoted());
        case '{' -> current.add(literal());
        default -> current.add(atom());
      }
    }
    return new Token(current);
  }

  private Token atom() {
    int start = at;
    boolean inBrackets = false;
    for (;
        at < end && (inBrackets || (line[at] != ' ' && line[at] != ')' && line[at] != '('));
        at++) {
      inBrackets = line[at] == '[' || (inBrackets && line[at] != ']');
    }
    Token atom = new Token(line, start, at);
    return atom.is("NIL") ? Token.NIL : atom;
  }

  private Token literal() {
    long length = new Token(line, at + 1, end).number();
    while (at < end && line[at] != '\n') {
      at++;
    }
    int start = Math.min(end, at + 1);
    at = start + (int) Math.max(0, Math.min(end - start, length));
    return new Token(line, start, at);
  }

  private Token quoted() {
    int start = ++at;
    boolean escaped = false;
    for (; at < end && line[at] != '"'; at++) {
      if (line[at] == '\\') {
        escaped = true;
        at++;
      }
    }
    int stop = Math.min(at++, end);
    return escaped ? unescaped(start, stop) : new Token(line, start, stop);
  }

  /** IMAP escapes only the quote and the backslash. Bridge quotes as Go does. */
  private Token unescaped(int start, int stop) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (int i = start; i < stop; i++) {
      if (line[i] != '\\' || i + 1 == stop) {
        text.write(line[i]);
        continue;
      }
      int kind = line[++i];
      int digits = kind == 'x' ? 2 : kind == 'u' ? 4 : kind == 'U' ? 8 : 0;
      String hex = new String(line, i + 1, Math.min(digits, stop - i - 1), ISO_8859_1);
      if (hex.length() == digits && hex.matches("(000|0010)?\\p{XDigit}{2,5}")) {
        int value = Integer.parseInt(hex, 16);
        text.writeBytes(
            kind == 'x' ? new byte[] {(byte) value} : Character.toString(value).getBytes(UTF_8));
        i += digits;
      } else {
        text.write("abfnrtv".indexOf(kind) >= 0 ? ' ' : kind);
      }
    }
    return new Token(text.toByteArray(), 0, text.size());
  }
}
