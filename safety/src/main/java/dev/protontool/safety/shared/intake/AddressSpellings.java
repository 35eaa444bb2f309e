package dev.protontool.safety.shared.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.shared.text.Invisible;
import java.net.IDN;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Finds the addresses in a text, however they are disguised, and gives each one spelling. */
public final class AddressSpellings {
  private static final int LONGEST_PART = 255;

  private static final Pattern SPACE = Pattern.compile("(?U)\\s+");
  private static final Pattern AT = Pattern.compile(" ?[\\[({<] ?(?:at|@) ?[\\])}>] ?| ?@ ?|%40");
  private static final Pattern DOT = Pattern.compile(" ?[\\[({<] ?(?:dot|\\.) ?[\\])}>] ?| dot ");

  /** A bare "at" counts only before a disguised dot, or "look at example.com" would. */
  private static final Pattern SPOKEN_AT =
      Pattern.compile(" at (?=[\\w.-]{1,63}(?: dot | ?[\\[({<] ?(?:dot|\\.)))");

  private static final Pattern WORD_AT = Pattern.compile("at(?<![a-z]at)(?![a-z])");
  private static final Pattern DOMAIN = Pattern.compile("[^.].*\\.\\p{L}[^.]*");

  private AddressSpellings() {}

  /** The address without letter case, quotes or +tag, and with its domain in ASCII. */
  public static String canonical(String address) {
    String tagged = withTag(address);
    int at = tagged.lastIndexOf('@');
    int tag = tagged.indexOf('+');
    return tag > 0 && tag < at ? tagged.substring(0, tag) + tagged.substring(at) : tagged;
  }

  /** The same, but with its +tag. */
  public static String withTag(String address) {
    String plain = normal(address).strip();
    int at = plain.lastIndexOf('@');
    if (at < 0) {
      return plain;
    }
    String local = plain.substring(0, at).replace("\"", "").replace("\\", "");
    return local + "@" + asciiDomain(plain.substring(at + 1));
  }

  public static String domainOf(String address) {
    String canonical = canonical(address);
    return canonical.substring(canonical.lastIndexOf('@') + 1);
  }

  /** Every address that a reader could take from the text, in canonical form. */
  public static Set<String> in(String text) {
    String normal = normal(text);
    if (!normal.contains("@") && !normal.contains("%40") && !WORD_AT.matcher(normal).find()) {
      return Set.of();
    }
    String spoken = SPOKEN_AT.matcher(SPACE.matcher(normal).replaceAll(" ")).replaceAll("@");
    String plain = DOT.matcher(AT.matcher(spoken).replaceAll("@")).replaceAll(".");
    Set<String> found = new HashSet<>();
    for (int at = plain.indexOf('@'); at >= 0; at = plain.indexOf('@', at + 1)) {
      for (String domain : domains(plain, at + 1)) {
        for (String local : locals(plain, at)) {
          found.add(canonical(local + "@" + domain));
        }
      }
    }
    return found;
  }

  /** Where an address starts is a matter of opinion, in a URL or a script without spaces. */
  private static List<String> locals(String text, int at) {
    int end = at > 0 && text.charAt(at - 1) == '"' ? at - 1 : at;
    List<IntPredicate> alphabets =
        List.of(
            c -> isAsciiWord(c) || ".+".indexOf(c) >= 0,
            c -> isAsciiWord(c) || ".+'=&%".indexOf(c) >= 0,
            c -> isWord(c) || ".+".indexOf(c) >= 0);
    List<String> readings = new ArrayList<>();
    for (IntPredicate alphabet : alphabets) {
      int start = end;
      while (start > 0 && end - start < LONGEST_PART && alphabet.test(text.charAt(start - 1))) {
        start--;
      }
      String local = text.substring(start, end).replaceAll("^.*\\.\\.|^[-_.+'=&%]+", "");
      if (!local.isEmpty()) {
        readings.add(local);
      }
    }
    return readings;
  }

  private static List<String> domains(String text, int start) {
    List<IntPredicate> alphabets =
        List.of(
            c -> isAsciiWord(c) || c == '.',
            c -> isAsciiWord(c) || c == '.' || c == '。',
            c -> isWord(c) || c == '.');
    List<String> readings = new ArrayList<>();
    for (IntPredicate alphabet : alphabets) {
      int end = start;
      while (end < text.length() && end - start < LONGEST_PART && alphabet.test(text.charAt(end))) {
        end++;
      }
      String domain =
          text.substring(start, end)
              .replace('。', '.')
              .replaceAll("(\\.\\.|_).*|[-.]+$|(?<!\\.xn)--[^.]*$", "");
      if (DOMAIN.matcher(domain).matches()) {
        readings.add(domain);
        // A file named after an address, or a sentence that goes on with no space.
        String shorter = domain.substring(0, domain.lastIndexOf('.'));
        if (DOMAIN.matcher(shorter).matches()) {
          readings.add(shorter);
        }
      }
    }
    return readings;
  }

  private static boolean isAscii(String text) {
    return text.getBytes(UTF_8).length == text.length();
  }

  private static boolean isAsciiWord(int c) {
    return c < 0x80 && isWord(c);
  }

  private static boolean isWord(int c) {
    int type = Character.getType(c);
    return Character.isLetterOrDigit(c)
        || c == '-'
        || c == '_'
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }

  private static String normal(String text) {
    return Normalizer.normalize(Invisible.without(text), Normalizer.Form.NFKC)
        .toLowerCase(Locale.ROOT);
  }

  private static String asciiDomain(String domain) {
    String bare = domain.endsWith(".") ? domain.substring(0, domain.length() - 1) : domain;
    if (isAscii(bare)) {
      return bare;
    }
    try {
      return IDN.toASCII(bare, IDN.ALLOW_UNASSIGNED);
    } catch (IllegalArgumentException e) {
      return bare;
    }
  }
}
