package dev.protontool.mail.internal.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/**
 * The links, addresses and paths in Markdown, whose signs are no formatting. They are masked while
 * it is parsed. Signs at either end stay, and count as emphasis only if they find a partner.
 */
final class Literals {
  private static final String SIGNS = "_*~&\\";

  /** Unicode sets these aside for a program's own use. Markdown takes them for letters. */
  private static final String MASKS = "\uFDD0\uFDD1\uFDD2\uFDD3\uFDD4";

  private static final String EMPHASIS = "_*~";
  private static final String PUNCTUATION = ".,:;!?'";
  private static final String IN_LINK = "[^\\s\\p{Z}()\\[\\]<>\"`“”„‘’«»…—、。，；：！？（）「」『』【】]";

  /** A literal ends at a bracket that it did not open. */
  private static final String MORE = "(?:%s++|\\(%<s*+\\)|\\[%<s*+])".formatted(IN_LINK);

  private static final String LINK =
      "(?<![a-z\\d])(?:[a-z]{2,12}+://|www\\.|mailto:)" + MORE + "++";
  private static final String ADDRESS =
      "(?<![\\w.%+'*~&=/\\\\-])[\\w.%+'*~&=\\\\-]{1,64}+@[a-z\\d][a-z\\d.-]{0,250}\\.[a-z]{2,24}+";
  private static final String PATH =
      "(?<![^\\s(\\[|>\"'“„«])[*_~]{0,3}+(?:[\\p{L}\\p{N}._%:-]*+(?<!_)[/\\\\]"
          + MORE
          + "++|[\\p{L}\\p{N}_*~/-]*+\\.[\\p{L}\\p{N}]"
          + MORE
          + "*+)";
  private static final Pattern WEB = Pattern.compile("(?i)(" + LINK + ")|" + ADDRESS);
  private static final Pattern FILE = Pattern.compile(PATH);
  private static final Pattern WILDCARD =
      Pattern.compile("(?<=\\d)\\*(?=\\d)|(?<![^\\s(])\\*(?=\\.\\w)|(?<=[/\\uFDD4])\\*(?!\\*)");

  /** Markdown escapes no letter, and a path may hold spaces, so it is taken to the line's end. */
  private static final Pattern WINDOWS_PATH =
      Pattern.compile(
          "(?:(?<!\\w)[A-Za-z]:\\\\(?!\\\\)|(?<!\\S)\\\\\\\\\\w|(?<!\\\\)\\\\\\p{L}).*");

  private Literals() {}

  static String masked(String markdown) {
    char[] text = markdown.replaceAll("[" + MASKS + "]", "\uFFFD").toCharArray();
    for (Matcher path = WINDOWS_PATH.matcher(markdown); path.find(); ) {
      int start = path.start();
      while (start > 0 && !Character.isWhitespace(text[start - 1])) {
        start--;
      }
      for (int at = start; at < path.end(); at++) {
        text[at] = text[at] == '\\' ? mask('\\') : text[at];
      }
    }
    for (Pattern kind : List.of(WEB, FILE)) {
      Matcher found = kind.matcher(markdown);
      for (int from = 0; found.find(from); ) {
        from = Math.max(found.start() + 1, maskInside(markdown, found.start(), found.end(), text));
      }
    }
    WILDCARD.matcher(new String(text)).results().forEach(star -> text[star.start()] = mask('*'));
    return new String(text);
  }

  static String unmasked(String text) {
    String plain = text;
    for (int at = 0; at < SIGNS.length(); at++) {
      plain = plain.replace(MASKS.charAt(at), SIGNS.charAt(at));
    }
    return plain;
  }

  /** Makes a link of each web or mail address in the text. */
  static void link(TextNode node) {
    String text = node.getWholeText();
    List<Node> pieces = new ArrayList<>();
    int done = 0;
    Matcher found = WEB.matcher(text);
    for (int from = 0; found.find(from); ) {
      int start = found.start() + (text.charAt(found.start()) == '\'' ? 1 : 0);
      from = Math.max(start + 1, before(PUNCTUATION, text, start, found.end()));
      String words = text.substring(start, from);
      String scheme =
          found.group(1) == null ? "mailto:" : words.matches("(?i)www\\..*") ? "https://" : "";
      pieces.add(new TextNode(text.substring(done, start)));
      pieces.add(new Element("a").attr("href", scheme + words).text(words));
      done = from;
    }
    if (done > 0) {
      node.text(text.substring(done));
      Objects.requireNonNull(node.parent()).insertChildren(node.siblingIndex(), pieces);
    }
  }

  /** Gives the place where the literal ends. */
  private static int maskInside(String source, int from, int to, char[] text) {
    int start = from;
    while (start < to && EMPHASIS.indexOf(source.charAt(start)) >= 0) {
      start++;
    }
    // Bold ends at its partner, even where no space follows, as in Chinese.
    int partner =
        source.startsWith("**", start - 2) ? source.substring(start, to).indexOf("**") : -1;
    int end =
        before(EMPHASIS + PUNCTUATION + "|", source, start, partner < 0 ? to : start + partner);
    for (int at = start; at < end; at++) {
      if (text[at] == '\\') {
        // Whoever escapes a sign has seen to it already.
        at++;
      } else if (SIGNS.indexOf(text[at]) >= 0) {
        text[at] = mask(text[at]);
      }
    }
    return end;
  }

  private static int before(String signs, String text, int start, int end) {
    int at = end;
    while (at > start && signs.indexOf(text.charAt(at - 1)) >= 0) {
      at--;
    }
    return at;
  }

  private static char mask(char sign) {
    return MASKS.charAt(SIGNS.indexOf(sign));
  }
}
