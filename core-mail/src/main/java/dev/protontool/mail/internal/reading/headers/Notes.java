package dev.protontool.mail.internal.reading.headers;

import dev.protontool.mail.HeaderReport.Alias;
import dev.protontool.mail.internal.model.Domains;
import dev.protontool.safety.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What deserves attention in a message's headers. No note repeats a sender's words. */
final class Notes {
  private static final Set<String> FAILURES = Set.of("fail", "softfail", "hardfail");

  private Notes() {}

  static List<String> onChecks(ServerChecks checks) {
    List<String> notes = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (String method : List.of("spf", "dkim", "dmarc", "arc")) {
      String verdict = checks.verdict(method);
      String name = method.toUpperCase(Locale.ROOT);
      if (verdict == null) {
        missing.add(name);
      } else if (FAILURES.contains(verdict)) {
        notes.add("%s failed: %s.".formatted(name, meaningOfFailure(method)));
      } else if (!verdict.equals("pass") && !verdict.equals("none")) {
        notes.add("%s did not pass (%s).".formatted(name, verdict));
      }
    }
    if (checks.checks().isEmpty()) {
      notes.add(
          "Your mail server gave no verdict on this message, so its sender is not verified. That is"
              + " usual for your own, imported and Proton-to-Proton mail. On another host, set"
              + " PROTON_AUTHSERV_ID.");
    } else if (!missing.isEmpty()) {
      notes.add("Your mail server gave no verdict for " + String.join(", ", missing) + ".");
    }
    if (checks.ignoredSome()) {
      notes.add(
          "Some Authentication-Results were ignored: another server wrote them, or a sender could have.");
    }
    return notes;
  }

  static List<String> onSender(
      List<Address> from,
      List<Address> replyTo,
      @Nullable String returnPath,
      @Nullable Alias alias,
      ServerChecks checks) {
    List<String> notes = new ArrayList<>();
    if (from.size() > 1) {
      notes.add("From names more than one sender, and the verdicts may describe another of them.");
    }
    if (alias != null && alias.confirmed()) {
      notes.add(
          "This came through a SimpleLogin alias. The verdicts describe SimpleLogin's forwarding"
              + " and say nothing about who wrote the message.");
      return notes;
    }
    if (alias != null) {
      notes.add(
          "The headers claim a SimpleLogin alias, but your mail server's verdicts do not confirm"
              + " it. A reply may reveal your real address.");
    }
    String sender = from.isEmpty() ? "" : from.get(0).address();
    if (returnPath != null && Domains.differ(sender, returnPath)) {
      notes.add(
          "The From domain differs from the Return-Path domain, as it does in forged mail and in"
              + " mail sent through a mailing service.");
    }
    if (replyTo.stream().anyMatch(reply -> Domains.differ(sender, reply.address()))) {
      notes.add("Reply-To sends replies to a different domain than From.");
    }
    List<String> proven = checks.provenDomains();
    if (!proven.isEmpty() && proven.stream().allMatch(domain -> Domains.differ(sender, domain))) {
      notes.add("What passed DKIM or DMARC is a different domain than the one in From.");
    }
    return notes;
  }

  private static String meaningOfFailure(String method) {
    return switch (method) {
      case "spf" -> "the sending server is not one that the Return-Path domain allows";
      case "dkim" -> "the signature does not match the message";
      case "dmarc" -> "the From address may be forged";
      default -> "the record of its forwarding is broken";
    };
  }
}
