package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Folder;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.intake.Sighting;
import dev.protontool.safety.shared.outgoing.Acquaintances;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the mailbox says of the people that mail may go to. It reads envelopes only as needed. */
public final class KnownPeople implements Acquaintances {
  private static final int ENVELOPES_PER_STEP = 1000;
  private static final int RECENT_MAIL = 500;

  private final MailView view;
  private final Contents contents;
  private final Set<String> asWritten = new HashSet<>();
  private final Set<String> withTags = new HashSet<>();
  private final Set<String> recipients = new HashSet<>();
  private @Nullable List<Copy> unread;

  public KnownPeople(MailView view, Contents contents) {
    this.view = view;
    this.contents = contents;
  }

  @Override
  public boolean ownerHasWrittenTo(String canonical) {
    readSentUntil(() -> recipients.contains(canonical));
    return recipients.contains(canonical);
  }

  @Override
  public boolean ownerHasWrittenToExactly(String address) {
    String tagged = AddressSpellings.withTag(address);
    readSentUntil(() -> withTags.contains(tagged));
    return withTags.contains(tagged);
  }

  @Override
  public Set<String> everyoneWrittenTo() {
    readSentUntil(() -> false);
    return recipients;
  }

  @Override
  public Set<String> recentSenders() {
    List<Copy> inbox = view.of(view.folders().find(MessageRef.INBOX)).candidates();
    return contents.describe(inbox.subList(0, Math.min(inbox.size(), RECENT_MAIL))).stream()
        .flatMap(message -> message.envelope().from().addresses().stream())
        .map(Address::address)
        .collect(Collectors.toSet());
  }

  @Override
  public Optional<String> describe(Sighting.Source source) {
    try {
      MailItem message =
          view.one(new MessageRef(source.folder(), source.uid(), source.uidvalidity()));
      return Optional.of(
          "of %s from %s: %s"
              .formatted(
                  view.localTime(message.copy().arrival()).toLocalDate(),
                  message.envelope().from().addresses().stream()
                      .map(Address::address)
                      .collect(Collectors.joining(", ")),
                  message.envelope().subject()));
    } catch (ToolException | Refused movedSince) {
      return Optional.empty();
    }
  }

  private void readSentUntil(BooleanSupplier enough) {
    if (unread == null) {
      unread =
          view.folders()
              .withRole(Folder.Role.SENT)
              .map(sent -> view.of(sent).candidates())
              .orElse(List.of());
    }
    while (!enough.getAsBoolean() && !unread.isEmpty()) {
      int step = Math.min(ENVELOPES_PER_STEP, unread.size());
      contents.describe(unread.subList(0, step)).stream()
          .map(MailItem::envelope)
          .filter(envelope -> !envelope.isUnsubscribeRequest())
          .flatMap(Envelope::recipients)
          .map(Address::address)
          .filter(asWritten::add)
          .map(AddressSpellings::withTag)
          .filter(withTags::add)
          .forEach(address -> recipients.add(AddressSpellings.canonical(address)));
      unread = unread.subList(step, unread.size());
    }
  }
}
