package dev.protontool.mail.internal.html;

import dev.protontool.safety.shared.text.Folding;
import dev.protontool.safety.shared.text.Invisible;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/**
 * Every piece of text in a page, hidden or not, found without building the page or matching its
 * styles. Each word that {@link HtmlText} shows lies in one piece, or is a chain of pieces in some
 * order. A page for which that might not hold is declined.
 */
public final class Skim {
  /** Stands between pieces. Folding drops the spaces between it and Chinese or Japanese. */
  public static final char CUT = '\uFFFE';

  /** What {@link Renderer} may set directly beside a word, although no piece holds it. */
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[ ~^\\[\\]" + CUT + "]+");

  /** These change how markup is read, or number their items. */
  private static final Set<String> DECLINED =
      Set.of(
          "frameset iframe math noembed noframes noscript ol plaintext select svg template textarea xmp"
              .split(" "));

  private static final int DECLINE = -1;

  private final String html;
  private final char[] pieces;
  private int length;

  /** Apart, since entities are read differently in an attribute. */
  private final StringBuilder attributes = new StringBuilder();

  private Skim(String html) {
    this.html = html;
    pieces = new char[html.length()];
  }

  /** The pieces, folded. None begins with a space, since the parser may move or drop that. */
  public static Optional<String> of(String html) {
    return new Skim(Pages.withoutFalseEnds(html))
        .read()
        .filter(Skim::foldsPieceByPiece)
        .map(text -> Folding.loosely(text).replace(CUT + " ", "" + CUT));
  }

  /** The parts of a folded phrase that a skim accounts for. */
  public static List<String> wordsOf(String phrase) {
    return BETWEEN_WORDS.splitAsStream(phrase).filter(word -> !word.isEmpty()).toList();
  }

  private Optional<String> read() {
    for (int at = 0, tags = 0; at < html.length(); tags++) {
      int open = html.indexOf('<', at);
      int end = open < 0 ? html.length() : open;
      html.getChars(at, end, pieces, length);
      length += end - at;
      at = open < 0 ? end : afterMarkup(open);
      if (at == DECLINE || tags > Pages.USUAL_TAGS) {
        return Optional.empty();
      }
    }
    String text = unescaped(new String(pieces, 0, length), false);
    return Optional.of(attributes.isEmpty() ? text : text + unescaped(attributes.toString(), true));
  }

  private int afterMarkup(int open) {
    char first = charAt(open + 1);
    if (!isLetter(first) && first != '/' && first != '!' && first != '?') {
      pieces[length++] = '<';
      return open + 1;
    }
    if (length == 0 || pieces[length - 1] != CUT) {
      pieces[length++] = CUT;
    }
    if (isLetter(first)) {
      return afterStartTag(open + 1);
    }
    if (first == '/') {
      return isLetter(charAt(open + 2)) ? afterAttributes(endOfName(open + 2)) : DECLINE;
    }
    if (html.startsWith("<!--", open)) {
      return afterComment(open + 2);
    }
    int close = html.indexOf('>', open);
    return close < 0 || html.startsWith("<![CDATA[", open) ? DECLINE : close + 1;
  }

  private int afterComment(int from) {
    for (int close = html.indexOf('>', from); close >= 0; close = html.indexOf('>', close + 1)) {
      if (html.startsWith("--", close - 2)) {
        return close + 1;
      }
      if (html.startsWith("--!", close - 3)) {
        break;
      }
    }
    return DECLINE;
  }

  private int afterStartTag(int from) {
    int endOfName = endOfName(from);
    String name = html.substring(from, endOfName).toLowerCase(Locale.ROOT);
    int start = DECLINED.contains(name) ? DECLINE : afterAttributes(endOfName);
    boolean style = name.equals("style");
    if (start == DECLINE || !(style || name.equals("title") || name.equals("script"))) {
      return start;
    }
    int end = html.indexOf(style ? "</" : "<", start);
    boolean plain =
        html.charAt(start - 2) != '/'
            && html.regionMatches(true, end, "</" + name + ">", 0, name.length() + 3)
            && html.substring(end, end + name.length() + 3).chars().allMatch(c -> c < 0x80)
            && !(style && StyleWords.mayAddText(html, start, end, false));
    return plain ? end : DECLINE;
  }

  private int afterAttributes(int from) {
    for (int at = from; at != DECLINE && at < html.length(); ) {
      char c = html.charAt(at);
      if (c == '>') {
        return at + 1;
      }
      at = c == '/' || isSpace(c) ? at + 1 : afterAttribute(at);
    }
    return DECLINE;
  }

  private int afterAttribute(int name) {
    int endOfName = name + 1;
    while (!endsName(charAt(endOfName)) && charAt(endOfName) != '=') {
      endOfName++;
    }
    int equals = afterSpaces(endOfName);
    if (charAt(equals) != '=') {
      return equals;
    }
    int start = afterSpaces(equals + 1);
    char quote = charAt(start);
    boolean quoted = quote == '"' || quote == '\'';
    int end = quoted ? html.indexOf(quote, ++start) : endOfBareValue(start);
    if (end < 0) {
      return DECLINE;
    }
    if (is("style", name, endOfName) || is("face", name, endOfName)) {
      if (StyleWords.mayAddText(html, start, end, true)) {
        return DECLINE;
      }
    } else if (is("alt", name, endOfName) || is("value", name, endOfName)) {
      attributes.append(CUT).append("image:").append(CUT).append(html, start, end).append(CUT);
    }
    return quoted ? end + 1 : end;
  }

  private int endOfName(int from) {
    int at = from;
    while (!endsName(charAt(at))) {
      at++;
    }
    return at;
  }

  private int endOfBareValue(int from) {
    int at = from;
    while (charAt(at) != '>' && !isSpace(charAt(at))) {
      at++;
    }
    return at;
  }

  private int afterSpaces(int from) {
    int at = from;
    while (isSpace(charAt(at))) {
      at++;
    }
    return at;
  }

  private boolean is(String name, int start, int end) {
    return end - start == name.length() && html.regionMatches(true, start, name, 0, end - start);
  }

  /** Past the end it is what stops every loop. */
  private char charAt(int at) {
    return at < html.length() ? html.charAt(at) : '>';
  }

  private static boolean endsName(char c) {
    return c == '>' || c == '/' || isSpace(c);
  }

  private static boolean isSpace(char c) {
    return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == '\f');
  }

  private static boolean isLetter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
  }

  private static String unescaped(String text, boolean inAttribute) {
    return text.indexOf('&') < 0 ? text : Parser.unescapeEntities(text, inAttribute);
  }

  /** Not if it has a character that the full reader may drop, or join to another piece's last. */
  private static boolean foldsPieceByPiece(String text) {
    for (int at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) {
      if (!text.startsWith("\n", at + 1)) {
        return false;
      }
    }
    for (int at = text.indexOf(CUT); at >= 0; at = text.indexOf(CUT, at + 1)) {
      if (continuesAnother(text, at + 1)) {
        return false;
      }
    }
    return text.indexOf(0) < 0 && text.indexOf(0x85) < 0 && !continuesAnother(text, 0);
  }

  private static boolean continuesAnother(String text, int piece) {
    for (int at = piece; at < text.length(); ) {
      int c = text.codePointAt(at);
      if (c > ' ' && !Invisible.is(c)) {
        return Folding.joinsPrevious(c);
      }
      if (Character.getType(c) == Character.SURROGATE) {
        return true;
      }
      at += Character.charCount(c);
    }
    return false;
  }
}
