package dev.protontool.mail.internal.reading.cautions;

import dev.protontool.mail.internal.mime.LinkHosts;
import dev.protontool.mail.internal.model.Domains;
import dev.protontool.mail.internal.model.Link;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.shared.intake.AddressSpellings;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the links whose words name another site than the one that they lead to. */
final class MisleadingLinks {
  /** A firm's gateway puts its own host before each link, and the real one inside. */
  private static final Pattern GATEWAY =
      Pattern.compile(
          "(?:.*\\.)?(?:safelinks\\.protection\\.outlook\\.com|urldefense\\.com|urldefense\\.proofpoint\\.com)");

  private static final Pattern INSIDE =
      Pattern.compile("(?i)https?(?:://|%3A%2F%2F|-3A__)([\\w.-]++)(?=$|[/?&;]|%2F)");
  private static final Pattern SIGNING_IN =
      Pattern.compile("(?i)log-?[io]n|sign-?in|verif|password");

  /** With no www or scheme, other endings are as likely to be those of a program's name. */
  private static final Pattern USUAL_ENDING =
      Pattern.compile(
          ".*\\.(?:com|org|net|gov|edu|info|biz|app|bank|shop|example|(?!js|ts|py|md|sh|rs|rb|cs|go|so|db)[a-z]{2})");

  private MisleadingLinks() {}

  /** One sign for them all. Nearly every link of a newsletter leads through a click counter. */
  static List<Cautions.Sign> among(
      List<Link> links, MailItem message, Predicate<String> isTrusted) {
    Set<String> senders =
        message.envelope().from().addresses().stream()
            .map(AddressBook::siteOf)
            .collect(Collectors.toSet());
    Cautions.Sign weak = null;
    for (Link link : links) {
      String host = hostOf(link);
      for (String named : LinkHosts.namedBy(link)) {
        String site = Domains.siteOf(AddressSpellings.domainOf("@" + named));
        if (!site.equals(Domains.siteOf(host))
            && (USUAL_ENDING.matcher(named).matches()
                || link.words().contains("//")
                || link.words().contains("www."))) {
          String words =
              "A link reads as %s, but leads to %s."
                  .formatted(
                      Cautions.shown(AddressSpellings.domainOf("@" + named)), Cautions.shown(host));
          if (!senders.contains(site)
              && (SIGNING_IN.matcher(link.words()).find() || isTrusted.test(site))) {
            return List.of(new Cautions.Sign(words, false));
          }
          weak = weak == null ? new Cautions.Sign(words, true) : weak;
        }
      }
    }
    return Stream.ofNullable(weak).toList();
  }

  private static String hostOf(Link link) {
    String host = AddressSpellings.domainOf("@" + LinkHosts.reachedBy(link));
    List<String> inside =
        GATEWAY.matcher(host).matches()
            ? INSIDE
                .matcher(link.target())
                .results()
                .map(url -> url.group(1).toLowerCase(Locale.ROOT))
                .filter(one -> !one.equals(host))
                .distinct()
                .toList()
            : List.of();
    return inside.size() == 1 ? inside.get(0) : host;
  }
}
