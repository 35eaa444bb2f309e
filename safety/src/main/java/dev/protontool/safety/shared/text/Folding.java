package dev.protontool.safety.shared.text;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** Reduces text to one spelling, so that a substring test ignores what a reader would. */
public final class Folding {
  private static final char FIRST_CJK = '\u2e80';
  private static final char FIRST_MARK = '\u0300';
  private static final char DOT_ABOVE = '\u0307';

  private static final Folding STRICT = new Folding(UnaryOperator.identity());
  private static final Folding LOOSE = new Folding(Accents::removed);

  /** What one character becomes, where any white space is a space. */
  private record Spelling(String text, boolean joinsPrevious) {}

  private final UnaryOperator<String> lastStep;

  // Each character as it is met. Threads that race come to the same value.
  private final char[] simple = new char[Character.MAX_VALUE + 1];
  private final Map<Integer, Spelling> others = new ConcurrentHashMap<>();

  private Folding(UnaryOperator<String> lastStep) {
    this.lastStep = lastStep;
  }

  /** What searches compare: {@link #of}, and without accents. */
  public static String loosely(String text) {
    return LOOSE.fold(text, false);
  }

  /** Without letter case, compatibility forms, invisible characters or runs of white space. */
  public static String of(String text) {
    return STRICT.fold(text, false);
  }

  /** Whether a character is of a script whose words are as short as one or two characters. */
  public static boolean isCjk(char c) {
    return c >= FIRST_CJK && !Character.isSurrogate(c);
  }

  /** Whether a character may fold into one with the character before it, as an accent does. */
  public static boolean joinsPrevious(int c) {
    return c >= FIRST_MARK
        && (c > Character.MAX_VALUE || LOOSE.simple[c] == 0)
        && LOOSE.spelling(c).joinsPrevious();
  }

  /** Most text folds a character at a time, which is many times faster than normalising it. */
  private String fold(String text, boolean composed) {
    char[] folded = new char[text.length()];
    int length = 0;
    for (int at = 0; at < text.length(); at++) {
      char known = simple[text.charAt(at)];
      if (known != 0) {
        length = append(folded, length, known);
        continue;
      }
      int c = text.codePointAt(at);
      at += Character.charCount(c) - 1;
      Spelling spelling = spelling(c);
      if (spelling.joinsPrevious() && !composed) {
        return fold(Normalizer.normalize(Invisible.without(text), Normalizer.Form.NFKC), true);
      }
      int needed = length + spelling.text().length() + text.length() - at - 1;
      if (needed > folded.length) {
        folded = Arrays.copyOf(folded, needed + needed / 8);
      }
      for (int i = 0; i < spelling.text().length(); i++) {
        char next = spelling.text().charAt(i);
        if (next != DOT_ABOVE || length == 0 || folded[length - 1] != 'i') {
          length = append(folded, length, next);
        }
      }
    }
    return new String(folded, 0, length > 0 && folded[length - 1] == ' ' ? length - 1 : length);
  }

  /** Gives the new length. */
  private static int append(char[] folded, int length, char c) {
    if ((c == ' ' || c >= FIRST_CJK) && (length == 0 || folded[length - 1] == ' ')) {
      if (c == ' ') {
        return length;
      }
      // Chinese and Japanese wrap lines, and space names, in the middle of what is one word.
      if (length > 0 && isCjk(c) && isCjk(folded[length - 2])) {
        folded[length - 1] = c;
        return length;
      }
    }
    folded[length] = c;
    return length + 1;
  }

  private Spelling spelling(int c) {
    Spelling known = others.get(c);
    if (known != null) {
      return known;
    }
    Spelling spelling = spell(c);
    if (c <= Character.MAX_VALUE && spelling.text().length() == 1 && !spelling.joinsPrevious()) {
      simple[c] = spelling.text().charAt(0);
    } else if (c <= Character.MAX_VALUE || Invisible.isEmoji(c)) {
      others.put(c, spelling);
    }
    return spelling;
  }

  /** The trip through upper case is what joins ς to σ and ı to i. */
  private Spelling spell(int c) {
    if (Invisible.is(c)) {
      return new Spelling("", false);
    }
    String alone = Character.toString(c);
    String normal = c < 0x80 ? alone : Normalizer.normalize(alone, Normalizer.Form.NFKC);
    StringBuilder lower = new StringBuilder();
    for (int one : normal.replace("ß", "ss").replace("ẞ", "ss").codePoints().toArray()) {
      lower.appendCodePoint(plain(Character.toLowerCase(Character.toUpperCase(one))));
    }
    return new Spelling(lastStep.apply(lower.toString()), isDependent(normal.codePointAt(0)));
  }

  /** A mark, or the vowel or last consonant of a Korean syllable. */
  private static boolean isDependent(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || (c >= 0x1160 && c <= 0x11FF);
  }

  /** Editors curl the quotes that people type straight. */
  private static int plain(int c) {
    return switch (c) {
      case '‘', '’' -> '\'';
      case '“', '”' -> '"';
      case '‐' -> '-';
      default -> Character.isWhitespace(c) ? ' ' : c;
    };
  }
}
