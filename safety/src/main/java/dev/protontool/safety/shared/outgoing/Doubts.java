package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.shared.approval.RequestText;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.intake.SeenAddresses;
import dev.protontool.safety.shared.intake.Sighting;
import dev.protontool.safety.shared.intake.Sighting.Source;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells a person what is known, and what is suspect, about a recipient. */
record Doubts(Senders owner, AllowList allowed, SeenAddresses seen, String profile) {
  void tell(Outgoing mail, String recipient, RequestText text) {
    text.field("Recipient", recipient);
    if (owner.own(recipient).isPresent()) {
      text.field("Note", "This is your own address.");
    } else if (allowed.allows(recipient)) {
      text.field("Note", "It is on your allow list.");
    } else if (mail.people().ownerHasWrittenTo(AddressSpellings.canonical(recipient))) {
      text.field("Note", "You have written to it before. It is not on your allow list.");
    } else {
      text.field("Warning", "You have never written to this address.");
      tellWhereSeen(mail, seen.of(recipient), text);
      LookAlikes.among(
              domainsOf(List.of(owner.all(), allowed.entries(), mail.people().everyoneWrittenTo())),
              domainsOf(List.of(mail.people().recentSenders())),
              AddressSpellings.domainOf(recipient))
          .ifPresent(
              known ->
                  text.field("Warning", "Its domain looks like " + known + ", but is another."));
    }
  }

  private void tellWhereSeen(Outgoing mail, Sighting sighting, RequestText text) {
    if (sighting.standing() == Standing.CONTENT_ONLY) {
      text.field("Warning", "It was seen only inside mail: a stranger may have planted it.");
    } else if (sighting.standing() == Standing.UNKNOWN) {
      text.field("Warning", "Its origin is unknown: a stranger may have planted it.");
    }
    Source source = sighting.source();
    if (source != null) {
      boolean here = source.profile().equals(profile);
      String place =
          "message %s of %s%s"
              .formatted(
                  source.uid(), source.folder(), here ? "" : ", profile " + source.profile());
      text.field(
          sighting.standing() == Standing.CONTENT_ONLY ? "Found in" : "Found in the header of",
          place
              + (here ? mail.people().describe(source).map(words -> ", " + words).orElse("") : ""));
    }
  }

  private static Set<String> domainsOf(List<Collection<String>> addresses) {
    return addresses.stream()
        .flatMap(Collection::stream)
        .map(AddressSpellings::domainOf)
        .filter(domain -> domain.contains("."))
        .collect(Collectors.toSet());
  }
}
