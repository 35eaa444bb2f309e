package dev.protontool.mail.internal.headers;

import dev.protontool.mail.HeaderReport.Verdicts;
import dev.protontool.mail.internal.headers.AuthResults.Check;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.Headers.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The checks that the owner's server made. A sender can write the same header with the same
 * authserv-id, but only below the Received line that the server adds on taking the message in.
 *
 * @param ignoredSome the message holds results that were not counted
 */
record ServerChecks(List<Check> checks, boolean ignoredSome) {
  private static final String PROTON = "mail.protonmail.ch";
  private static final Pattern PROTON_HOSTS = Pattern.compile("mail(in\\d*)?\\.protonmail\\.ch");
  private static final Pattern PROTOCOL = Pattern.compile("\\swith\\s++(\\w++)");

  /** Bounds the comparison of one side with the other. A server writes about five. */
  private static final int MAX_CHECKS = 100;

  static ServerChecks in(Headers headers, String authservId) {
    String owner = authservId.strip().toLowerCase(Locale.ROOT);
    boolean proton = owner.equals(PROTON);
    int boundary = neverPassedTheServer(headers) ? 0 : boundary(headers.fields(), proton);
    List<Check> above = new ArrayList<>();
    List<Check> below = new ArrayList<>();
    boolean foreign = false;
    for (int i = 0; i < headers.fields().size(); i++) {
      Field field = headers.fields().get(i);
      if (field.is("Authentication-Results")) {
        AuthResults results = AuthResults.parse(field.wireValue());
        String id = results.authservId();
        if (id.equals(owner) || (proton && PROTON_HOSTS.matcher(id).matches())) {
          (i < boundary ? above : below).addAll(results.checks());
        } else {
          foreign = true;
        }
      }
    }
    List<Check> counted =
        above.stream().limit(MAX_CHECKS).filter(check -> !isDisputed(check, below)).toList();
    return new ServerChecks(counted, foreign || !below.isEmpty());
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

  /**
   * Bridge before 3.16 stored headers in reverse, which puts a sender's above the server's, and a
   * sender can imitate either order. So a pass stands only if the other side does not deny it.
   */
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
