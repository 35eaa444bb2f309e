package dev.protontool.mail.internal.model;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Compares the domains of addresses. */
public final class Domains {
  private static final Set<String> UNDER_A_COUNTRY =
      Set.of("co", "com", "org", "net", "ac", "edu", "gov", "go", "ne", "or");

  private Domains() {}

  public static String of(String addressOrDomain) {
    return addressOrDomain.substring(addressOrDomain.lastIndexOf('@') + 1).toLowerCase(Locale.ROOT);
  }

  /** The part that one registers: acme.co.uk of mail.acme.co.uk. */
  public static String siteOf(String addressOrDomain) {
    List<String> labels = List.of(of(addressOrDomain).split("\\.", -1));
    int size = labels.size();
    boolean three =
        size > 2
            && labels.get(size - 1).length() == 2
            && UNDER_A_COUNTRY.contains(labels.get(size - 2));
    return String.join(".", labels.subList(Math.max(0, size - (three ? 3 : 2)), size));
  }

  public static boolean isWithin(String domain, String parent) {
    return domain.equals(parent) || domain.endsWith("." + parent);
  }

  /** Both are known, and neither is the other or a subdomain of it. */
  public static boolean differ(String one, String other) {
    String a = of(one);
    String b = of(other);
    return !a.isEmpty() && !b.isEmpty() && !isWithin(a, b) && !isWithin(b, a);
  }
}
