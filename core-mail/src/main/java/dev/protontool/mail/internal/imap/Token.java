package dev.protontool.mail.internal.imap;

import static dev.protontool.mail.internal.imap.Tokenizer.END;
import static dev.protontool.mail.internal.imap.Tokenizer.ESCAPED_TEXT;
import static dev.protontool.mail.internal.imap.Tokenizer.KIND;
import static dev.protontool.mail.internal.imap.Tokenizer.LIST;
import static dev.protontool.mail.internal.imap.Tokenizer.NEXT;
import static dev.protontool.mail.internal.imap.Tokenizer.START;
import static dev.protontool.mail.internal.imap.Tokenizer.TEXT;
import static dev.protontool.mail.internal.imap.Tokenizer.WIDTH;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One value of a server's reply: text, a list, or NIL. Asking for what is not there gives NIL, an
 * empty text or zero, because servers describe broken mail in broken ways.
 */
public final class Token {
  static final Token NIL = new Token(new byte[0], new int[] {Tokenizer.NIL, 0, 0, WIDTH}, 0);

  /** Above any number of IMAP's, and far from an overflow. */
  private static final long LARGEST = 1L << 56;

  private final byte[] line;
  private final int[] notes;
  private final int self;

  Token(byte[] line, int[] notes, int self) {
    this.line = line;
    this.notes = notes;
    this.self = self;
  }

  /** The list whose {@link #source} this is. */
  public static Token listOf(String source) {
    return Tokenizer.parse(source.getBytes(ISO_8859_1), 0, source.length());
  }

  /** What stands between a list's brackets, a byte to a char. It is far smaller than its tokens. */
  public String source() {
    return notes[self + KIND] == LIST ? span() : "";
  }

  /** The same with nothing between the brackets of some lists within it, which come in order. */
  public String sourceWithout(List<Token> lists) {
    String whole = source();
    if (lists.isEmpty()) {
      return whole;
    }
    StringBuilder rest = new StringBuilder(whole.length());
    int start = notes[self + START];
    int copied = 0;
    for (Token list : lists) {
      rest.append(whole, copied, notes[list.self + START] - start);
      copied = notes[list.self + END] - start;
    }
    return rest.append(whole, copied, whole.length()).toString();
  }

  /** The bytes as they came, one to a char. */
  public String text() {
    return notes[self + KIND] == TEXT ? span() : new String(bytes(), ISO_8859_1);
  }

  public byte[] bytes() {
    return switch (notes[self + KIND]) {
      case TEXT -> Arrays.copyOfRange(line, notes[self + START], notes[self + END]);
      case ESCAPED_TEXT -> Escapes.undo(line, notes[self + START], notes[self + END]);
      default -> NIL.line;
    };
  }

  public long number() {
    return notes[self + KIND] == TEXT ? number(line, notes[self + START], notes[self + END]) : 0;
  }

  /** Whether the text is {@code word}, which is in upper case, in any letter case. */
  public boolean is(String word) {
    return notes[self + END] - notes[self + START] == word.length() && startsWith(self, word);
  }

  public boolean isNil() {
    return notes[self + KIND] == Tokenizer.NIL;
  }

  public boolean hasItems() {
    return self + WIDTH < notes[self + NEXT];
  }

  public List<Token> items() {
    List<Token> items = new ArrayList<>();
    for (int item = self + WIDTH; item < notes[self + NEXT]; item = notes[item + NEXT]) {
      items.add(new Token(line, notes, item));
    }
    return items;
  }

  /** Steps over the items before it, so a whole list is read through {@link #items}. */
  public Token at(int index) {
    int stop = notes[self + NEXT];
    int item = self + WIDTH;
    for (int skipped = 0; skipped < index && item < stop; skipped++) {
      item = notes[item + NEXT];
    }
    return item < stop ? new Token(line, notes, item) : NIL;
  }

  /** In a list of names and values, the value of {@code name}. */
  public Token get(String name) {
    Token value = valueAfter(name, true);
    return value == null ? NIL : value;
  }

  /** The value of the first name that is {@code word} or, unless {@code whole}, starts with it. */
  @Nullable Token valueAfter(String word, boolean whole) {
    int stop = notes[self + NEXT];
    for (int name = self + WIDTH; name < stop && notes[name + NEXT] < stop; ) {
      int value = notes[name + NEXT];
      if ((!whole || notes[name + END] - notes[name + START] == word.length())
          && startsWith(name, word)) {
        return new Token(line, notes, value);
      }
      name = notes[value + NEXT];
    }
    return null;
  }

  /** The number that the bytes start with. */
  static long number(byte[] bytes, int start, int end) {
    long value = 0;
    for (int i = start; i < end && bytes[i] >= '0' && bytes[i] <= '9' && value < LARGEST; i++) {
      value = value * 10 + bytes[i] - '0';
    }
    return value;
  }

  static boolean startsWith(byte[] bytes, int start, int end, String word) {
    int length = word.length();
    if (end - start < length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      byte b = bytes[start + i];
      if ((b >= 'a' && b <= 'z' ? b - 'a' + 'A' : b) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private boolean startsWith(int token, String word) {
    return notes[token + KIND] == TEXT
        && startsWith(line, notes[token + START], notes[token + END], word);
  }

  private String span() {
    int start = notes[self + START];
    return new String(line, start, notes[self + END] - start, ISO_8859_1);
  }
}
