package dev.protontool.mail.internal.reading.headers;

import dev.protontool.mail.HeaderReport.Verdicts;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.Headers.Field;
import dev.protontool.mail.internal.model.Domains;
import dev.protontool.mail.internal.reading.headers.AuthResults.Check;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The checks that the owner's server made. A sender can write the same header with the same
 * authserv-id. On most hosts that stands below the server's Received line, but Bridge regroups
 * headers by name, and then only agreement among all of them proves anything.
 *
 * @param ignoredSome the message holds results that were not counted
 */
record ServerChecks(List<Check> checks, boolean ignoredSome) {
  static final String PROTON = "mail.protonmail.ch";
  private static final Pattern PROTON_HOSTS = Pattern.compile("mail(in\\d*)?\\.protonmail\\.ch");
  private static final Pattern PROTOCOL = Pattern.compile("\\swith\\s++(\\w++)");

  /** Bounds the comparison of one side with the other. A server writes about five. */
  private static final int MAX_CHECKS = 100;

  static ServerChecks in(Headers headers, String authservId) {
    String owner = authservId.strip().toLowerCase(Locale.ROOT);
    boolean proton = owner.equals(PROTON);
    int boundary = neverPassedTheServer(headers) ? 0 : boundary(headers.fields(), proton);
    Optional<Provider> provider = Provider.named(owner);
    Predicate<Integer> isOwn =
        provider
            .<Predicate<Integer>>map(known -> known.ownResults(headers.fields())::contains)
            .orElse(at -> at < boundary);
    List<Check> above = new ArrayList<>();
    List<Check> below = new ArrayList<>();
    boolean foreign = false;
    for (int i = 0; i < headers.fields().size(); i++) {
      Field field = headers.fields().get(i);
      if (field.is("Authentication-Results")) {
        AuthResults results = AuthResults.parse(field.wireValue());
        String id = results.authservId();
        if (id.equals(owner)
            || provider.filter(known -> known.wrote(id)).isPresent()
            || (proton && PROTON_HOSTS.matcher(id).matches())) {
          (isOwn.test(i) ? above : below).addAll(results.checks());
        } else {
          foreign = true;
        }
      }
    }
    List<Check> all = Stream.concat(above.stream(), below.stream()).distinct().toList();
    Predicate<Check> stands =
        proton
            ? check -> cameFromOutside(headers) && isBeyondForgery(check, all)
            : check -> !isDisputed(check, below);
    // Failures first, so that no flood of passes pushes one out.
    List<Check> read =
        above.stream()
            .distinct()
            .sorted(Comparator.comparing(Check::passed))
            .limit(MAX_CHECKS)
            .toList();
    List<Check> counted =
        read.stream().filter(check -> !check.passed() || stands.test(check)).toList();
    boolean passWithheld =
        read.stream()
            .filter(Check::passed)
            .map(Check::method)
            .anyMatch(
                method ->
                    counted.stream().noneMatch(one -> one.passed() && one.method().equals(method)));
    return new ServerChecks(counted, foreign || !below.isEmpty() || passWithheld);
  }

  /**
   * Proton gives every message from outside a result for each method, so a pass that no result
   * contradicts is what Proton found. Mail can have several signatures, among which a forged one
   * cannot be told, so DKIM counts only for the domain that DMARC has proved.
   */
  private static boolean isBeyondForgery(Check pass, List<Check> all) {
    List<Check> rivals =
        all.stream().filter(other -> other.method().equals(pass.method())).toList();
    if (!rivals.stream().allMatch(Check::passed)) {
      return false;
    }
    if (!pass.method().equals("dkim")) {
      return rivals.size() == 1;
    }
    return all.stream()
        .filter(other -> other.method().equals("dmarc"))
        .findFirst()
        .filter(dmarc -> !dmarc.domain().isEmpty() && !pass.domain().isEmpty())
        .filter(
            dmarc -> !Domains.differ(dmarc.domain(), pass.domain()) && isBeyondForgery(dmarc, all))
        .isPresent();
  }

  /** Mail from within Proton is not checked, so every result on it is its sender's. */
  private static boolean cameFromOutside(Headers headers) {
    return headers.wireValues("X-Pm-Origin").stream().allMatch("external"::equalsIgnoreCase);
  }

  Verdicts verdicts() {
    return new Verdicts(verdict("spf"), verdict("dkim"), verdict("dmarc"), verdict("arc"));
  }

  /** The domains whose signature or DMARC policy the message satisfied. */
  List<String> provenDomains() {
    return checks.stream()
        .filter(check -> check.passed() && List.of("dkim", "dmarc").contains(check.method()))
        .map(Check::domain)
        .filter(domain -> !domain.isEmpty())
        .toList();
  }

  /** One good signature is enough for DKIM. For the others, a pass must be unanimous. */
  @Nullable String verdict(String method) {
    List<String> results =
        checks.stream().filter(check -> check.method().equals(method)).map(Check::result).toList();
    if (method.equals("dkim") && results.contains("pass")) {
      return "pass";
    }
    if (results.contains("fail")) {
      return "fail";
    }
    return results.stream()
        .filter(result -> !result.equals("pass"))
        .findFirst()
        .orElse(results.isEmpty() ? null : "pass");
  }

  /** A pass stands only if no result further down denies it. */
  private static boolean isDisputed(Check check, List<Check> below) {
    return check.passed()
        && !below.contains(check)
        && below.stream()
            .filter(other -> other.method().equals(check.method()))
            .anyMatch(other -> !other.passed() || Domains.differ(other.domain(), check.domain()));
  }

  /** With no Received line, nothing tells the server's headers from the sender's. */
  private static int boundary(List<Field> fields, boolean proton) {
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (field.is("Received") && (proton || !isLocalDelivery(field.wireValue()))) {
        return i;
      }
    }
    return 0;
  }

  /** An ordinary host adds a hop of its own, into the mailbox, above its results. */
  private static boolean isLocalDelivery(String received) {
    String hop = received.toLowerCase(Locale.ROOT);
    List<String> protocols = PROTOCOL.matcher(hop).results().map(with -> with.group(1)).toList();
    return hop.startsWith("by ")
        || (!protocols.isEmpty() && protocols.stream().allMatch(name -> name.startsWith("lmtp")));
  }

  /**
   * Imported mail brings all its headers along, and Bridge copies headers from inside end-to-end
   * encrypted mail to the top. A sender's extra X-Pm-Origin cannot hide a failure, as all must
   * agree.
   */
  private static boolean neverPassedTheServer(Headers headers) {
    return allAre(headers, "X-Pm-Origin", "import")
        || (allAre(headers, "X-Pm-Origin", "internal")
            && allAre(headers, "X-Pm-Content-Encryption", "end-to-end"));
  }

  private static boolean allAre(Headers headers, String name, String value) {
    List<String> values = headers.wireValues(name);
    return !values.isEmpty() && values.stream().allMatch(value::equalsIgnoreCase);
  }
}
