package dev.protontool.mail.internal.prose;

import dev.protontool.safety.shared.text.Folding;
import java.util.regex.Pattern;

/** A line as it is compared, since programs differ in a quotation's links, bullets and emphasis. */
final class Words {
  private static final Pattern DECORATION = Pattern.compile("|[-_=* ]{2,}+");

  /** Stands for the marks around struck-out text, which say something that the original did not. */
  private static final String STRUCK = " ␡ ";

  private Words() {}

  /** Each word is followed by a space, so that lines may be joined and wrapped anew. */
  static String of(String line) {
    String bare = Line.bare(line);
    if (DECORATION.matcher(bare).matches()) {
      return "";
    }
    String words = in(bare);
    // A line of signs alone, such as ":-)", may be someone's answer.
    return words.isEmpty() ? bare + " " : words;
  }

  /** The same for a part of a line, which may hold none. */
  static String in(String text) {
    StringBuilder words = new StringBuilder();
    Folding.of(LongLinks.withoutTargets(text).replace("~~", STRUCK))
        .concat(" ")
        .codePoints()
        .forEach(
            c -> {
              boolean alone = standsAlone(c);
              boolean inWord = !alone && (Character.isDigit(c) || Character.isAlphabetic(c));
              if (!inWord && !words.isEmpty() && words.charAt(words.length() - 1) != ' ') {
                words.append(' ');
              }
              if (alone || inWord) {
                words.appendCodePoint(c).append(alone ? " " : "");
              }
            });
    return words.toString();
  }

  private static boolean standsAlone(int c) {
    return switch (Character.getType(c)) {
      case Character.OTHER_SYMBOL, Character.CURRENCY_SYMBOL -> true;
      case Character.MATH_SYMBOL -> "<>|~".indexOf(c) < 0;
      default ->
          c == '?'
              || c == '!'
              || (Character.isLetter(c) && Character.isBmpCodePoint(c) && Folding.isCjk((char) c));
    };
  }
}
