package dev.protontool.mail.internal.imap;

import java.util.Arrays;

/**
 * Splits a reply into tokens. Angus Mail's own FETCH parser is not used, as it loses Bridge's
 * escapes in names and silently drops a whole reply that it cannot parse.
 *
 * <p>A mailbox's envelopes hold millions of tokens and few are ever looked at, so each is noted as
 * {@link #WIDTH} numbers in one array, and becomes a {@link Token} only when asked for.
 */
final class Tokenizer {
  /** Offsets of a token's numbers: its kind, its first byte, its end, and its next sibling. */
  static final int KIND = 0;

  static final int START = 1;
  static final int END = 2;
  static final int NEXT = 3;
  static final int WIDTH = 4;

  static final int TEXT = 0;
  static final int ESCAPED_TEXT = 1;
  static final int LIST = 2;
  static final int NIL = 3;

  private static final int MOST_EXPECTED = 256;

  private final byte[] line;
  private final int end;
  private int[] notes;
  private int noted;

  private Tokenizer(byte[] line, int start, int end) {
    this.line = line;
    this.end = end;
    this.notes = new int[WIDTH * Math.min(MOST_EXPECTED, Math.max(0, end - start) / 5 + 1)];
  }

  /** The list of the values between two offsets. */
  static Token parse(byte[] line, int start, int end) {
    return new Tokenizer(line, start, end).all(start);
  }

  /** A loop, since a stranger decides how deep the lists nest. An open list names its parent. */
  private Token all(int start) {
    int list = note(LIST, start, 0);
    for (int at = start; at < end; ) {
      switch (line[at]) {
        case ' ' -> at++;
        case '(' -> list = note(LIST, ++at, list);
        case ')' -> {
          list = list == 0 ? 0 : close(list, at);
          at++;
        }
        case '"' -> at = quoted(at + 1);
        case '{' -> at = literal(at + 1);
        default -> at = atom(at);
      }
    }
    while (list != 0) {
      list = close(list, end);
    }
    close(0, Math.max(start, end));
    return new Token(line, notes, 0);
  }

  private int close(int list, int at) {
    int parent = notes[list + END];
    notes[list + END] = at;
    notes[list + NEXT] = noted;
    return parent;
  }

  private int atom(int start) {
    int at = start;
    for (boolean inBrackets = false; at < end; at++) {
      byte b = line[at];
      if (!inBrackets && (b == ' ' || b == ')' || b == '(')) {
        break;
      }
      inBrackets = b == '[' || (inBrackets && b != ']');
    }
    boolean isNil = at - start == 3 && Token.startsWith(line, start, at, "NIL");
    note(isNil ? NIL : TEXT, start, at);
    return at;
  }

  private int literal(int digits) {
    int at = digits;
    while (at < end && line[at] != '\n') {
      at++;
    }
    int start = Math.min(end, at + 1);
    int stop = start + (int) Math.min(end - start, Token.number(line, digits, end));
    note(TEXT, start, stop);
    return stop;
  }

  private int quoted(int start) {
    int kind = TEXT;
    int at = start;
    for (; at < end && line[at] != '"'; at++) {
      if (line[at] == '\\') {
        kind = ESCAPED_TEXT;
        at++;
      }
    }
    note(kind, start, Math.min(at, end));
    return at + 1;
  }

  private int note(int kind, int start, int stop) {
    int token = noted;
    if (token == notes.length) {
      notes = Arrays.copyOf(notes, token * 2);
    }
    noted = token + WIDTH;
    notes[token + KIND] = kind;
    notes[token + START] = start;
    notes[token + END] = stop;
    notes[token + NEXT] = noted;
    return token;
  }
}
