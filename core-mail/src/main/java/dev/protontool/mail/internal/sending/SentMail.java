package dev.protontool.mail.internal.sending;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.safety.Address;
import dev.protontool.safety.internal.intake.AddressSpellings;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whom the owner has written to, from the envelopes in Sent, newest first and only as needed. */
final class SentMail {
  private static final int ENVELOPES_PER_STEP = 1000;

  private final Visit visit;
  private final Set<String> asWritten = new HashSet<>();
  private final Set<String> recipients = new HashSet<>();
  private @Nullable List<Copy> unread;

  SentMail(Visit visit) {
    this.visit = visit;
  }

  boolean wentTo(String canonical) {
    readUntil(() -> recipients.contains(canonical));
    return recipients.contains(canonical);
  }

  Set<String> everyone() {
    readUntil(() -> false);
    return recipients;
  }

  private void readUntil(BooleanSupplier enough) {
    if (unread == null) {
      unread =
          visit
              .call()
              .folders()
              .withRole(Role.SENT)
              .map(sent -> visit.index().of(sent).candidates())
              .orElse(List.of());
    }
    while (!enough.getAsBoolean() && !unread.isEmpty()) {
      int step = Math.min(ENVELOPES_PER_STEP, unread.size());
      visit.contents().describe(unread.subList(0, step)).stream()
          .map(Described::envelope)
          .filter(envelope -> !envelope.isUnsubscribeRequest())
          .flatMap(envelope -> Stream.of(envelope.to(), envelope.cc(), envelope.bcc()))
          .flatMap(header -> header.addresses().stream())
          .map(Address::address)
          .filter(asWritten::add)
          .forEach(address -> recipients.add(AddressSpellings.canonical(address)));
      unread = unread.subList(step, unread.size());
    }
  }
}
