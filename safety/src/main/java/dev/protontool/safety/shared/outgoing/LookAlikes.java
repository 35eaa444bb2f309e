package dev.protontool.safety.shared.outgoing;

import java.net.IDN;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells when a domain could be taken for another. It only warns, so it need not be complete. */
public final class LookAlikes {
  /** Cyrillic and Greek letters and digits, over the Latin letters that they pass for. */
  private static final String FOREIGN = "аеорсухіјѕԁһӏкмтвοανρικυı01i5";

  private static final String LATIN = "aeopcyxljsdhlkmtboavplkulolls";

  private static final Pattern MARK_OR_HYPHEN = Pattern.compile("[\\p{M}-]");
  private static final Pattern ENDING = Pattern.compile("(\\.(co|com|org|ac))?\\.[^.]*$");

  /** In a shorter name one letter makes another name, not a slip. */
  private static final int SHORTEST_WITH_A_SLIP = 5;

  /** How a domain resembles another, the strongest first. */
  public enum Likeness {
    /** To the eye they are the same, as acrne and acme. */
    DISGUISE,
    /** One letter is more, less, different or out of place. */
    SLIP,
    /**
     * It has the other's name with another ending, or holds the whole of it, as a firm's own may.
     */
    VARIANT
  }

  /** A domain as the eye sees it, worked out once for many comparisons. */
  public record Shape(String whole, String name) {
    public static Shape of(String domain) {
      String whole = shapeOf(IDN.toUnicode(domain, IDN.ALLOW_UNASSIGNED));
      return new Shape(whole, withoutEnding(whole));
    }

    public Optional<Likeness> likenessTo(Shape known) {
      if (whole.equals(known.whole)) {
        return Optional.of(Likeness.DISGUISE);
      }
      if (name.equals(known.name)
          || (whole.contains(known.whole) && ("." + whole).contains("." + known.whole + "."))
          || whole.startsWith(known.whole.replace(".", ""))) {
        return Optional.of(Likeness.VARIANT);
      }
      return known.name.length() >= SHORTEST_WITH_A_SLIP && isOneSlipFrom(whole, known.whole)
          ? Optional.of(Likeness.SLIP)
          : Optional.empty();
    }
  }

  private LookAlikes() {}

  /**
   * A trusted or familiar domain that this one resembles, unless it is trusted itself. Being
   * familiar clears nothing, as any stranger can write to the owner.
   */
  static Optional<String> among(Set<String> trusted, Set<String> familiar, String domain) {
    if (trusted.stream().anyMatch(other -> isWithin(domain, other))) {
      return Optional.empty();
    }
    Shape shape = Shape.of(domain);
    return Stream.concat(trusted.stream().sorted(), familiar.stream().sorted())
        .filter(other -> !isWithin(domain, other) && !isWithin(other, domain))
        .filter(other -> shape.likenessTo(Shape.of(other)).isPresent())
        .findFirst();
  }

  private static boolean isWithin(String domain, String parent) {
    return ("." + domain).endsWith("." + parent);
  }

  /** The same for two texts in lower case that look the same. */
  public static String shapeOf(String text) {
    String apart = Normalizer.normalize(text, Normalizer.Form.NFKD);
    char[] shape = MARK_OR_HYPHEN.matcher(apart).replaceAll("").toCharArray();
    for (int at = 0; at < shape.length; at++) {
      int foreign = FOREIGN.indexOf(shape[at]);
      shape[at] = foreign < 0 ? shape[at] : LATIN.charAt(foreign);
    }
    return new String(shape).replace("rn", "m").replace("vv", "w");
  }

  private static String withoutEnding(String domain) {
    return ENDING.matcher(domain).replaceFirst("");
  }

  /** One letter more, less or different, or two swapped. */
  private static boolean isOneSlipFrom(String one, String other) {
    if (Math.abs(one.length() - other.length()) > 1) {
      return false;
    }
    int at = Arrays.mismatch(one.toCharArray(), other.toCharArray());
    if (at < 0) {
      return true;
    }
    String a = one.substring(at);
    String b = other.substring(at);
    return after(a, 1).equals(after(b, 1))
        || after(a, 1).equals(b)
        || a.equals(after(b, 1))
        || (a.length() > 1 && b.equals("" + a.charAt(1) + a.charAt(0) + after(a, 2)));
  }

  private static String after(String text, int count) {
    return text.substring(Math.min(count, text.length()));
  }
}
