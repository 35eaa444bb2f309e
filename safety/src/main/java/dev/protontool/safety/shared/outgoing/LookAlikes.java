package dev.protontool.safety.shared.outgoing;

import java.net.IDN;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells when a domain could be taken for another. It only warns, so it need not be complete. */
final class LookAlikes {
  /** Cyrillic and Greek letters and digits, over the Latin letters that they pass for. */
  private static final String FOREIGN = "аеорсухіјѕԁһӏкмтвοανρικυı01i5";

  private static final String LATIN = "aeopcyxljsdhlkmtboavplkulolls";

  /** In a shorter name one letter makes another name, not a slip. */
  private static final int SHORTEST_WITH_A_SLIP = 5;

  private LookAlikes() {}

  /**
   * A trusted or familiar domain that this one resembles, unless it is trusted itself. Being
   * familiar clears nothing, as any stranger can write to the owner.
   */
  static Optional<String> among(Set<String> trusted, Set<String> familiar, String domain) {
    if (trusted.stream().anyMatch(other -> isWithin(domain, other))) {
      return Optional.empty();
    }
    String shape = shapeOf(domain);
    return Stream.concat(trusted.stream().sorted(), familiar.stream().sorted())
        .filter(other -> !isWithin(domain, other) && !isWithin(other, domain))
        .filter(other -> resembles(shape, shapeOf(other)))
        .findFirst();
  }

  private static boolean isWithin(String domain, String parent) {
    return ("." + domain).endsWith("." + parent);
  }

  private static boolean resembles(String shape, String known) {
    String name = withoutEnding(known);
    return withoutEnding(shape).equals(name)
        || ("." + shape).contains("." + known + ".")
        || shape.startsWith(known.replace(".", ""))
        || (name.length() >= SHORTEST_WITH_A_SLIP && isOneSlipFrom(shape, known));
  }

  private static String shapeOf(String domain) {
    String plain =
        Normalizer.normalize(IDN.toUnicode(domain, IDN.ALLOW_UNASSIGNED), Normalizer.Form.NFKD)
            .replaceAll("[\\p{M}-]", "");
    StringBuilder shape = new StringBuilder();
    plain
        .chars()
        .forEach(
            c ->
                shape.append(FOREIGN.indexOf(c) < 0 ? (char) c : LATIN.charAt(FOREIGN.indexOf(c))));
    return shape.toString().replace("rn", "m").replace("vv", "w");
  }

  private static String withoutEnding(String domain) {
    return domain.replaceFirst("(\\.(co|com|org|ac))?\\.[^.]*$", "");
  }

  /** One letter more, less or different, or two swapped. */
  private static boolean isOneSlipFrom(String one, String other) {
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
