package dev.protontool.mail.internal.reading.headers;

import java.util.Locale;

/** Compares the domains of addresses. */
final class Domains {
  private Domains() {}

  static String of(String addressOrDomain) {
    return addressOrDomain.substring(addressOrDomain.lastIndexOf('@') + 1).toLowerCase(Locale.ROOT);
  }

  static boolean isWithin(String domain, String parent) {
    return domain.equals(parent) || domain.endsWith("." + parent);
  }

  /** Both are known, and neither is the other or a subdomain of it. */
  static boolean differ(String one, String other) {
    String a = of(one);
    String b = of(other);
    return !a.isEmpty() && !b.isEmpty() && !isWithin(a, b) && !isWithin(b, a);
  }
}
