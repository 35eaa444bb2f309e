package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.Proposal;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.intake.SeenAddresses;
import dev.protontool.safety.shared.intake.Sighting;
import dev.protontool.safety.shared.intake.Sighting.Source;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import dev.protontool.safety.shared.text.Legible;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What should make a careful person stop at a recipient. Being new is not enough. */
record Doubts(Senders owner, AllowList allowed, SeenAddresses seen, String profile) {
  private static final int LONGEST_DESCRIPTION = 100;

  Proposal about(List<String> recipients, Outgoing mail) {
    Acquaintances people = mail.people();
    Proposal told = mail.proposal();
    for (String recipient : recipients) {
      if (owner.own(recipient).isEmpty()
          && !allowed.allows(recipient)
          && !people.ownerHasWrittenTo(AddressSpellings.canonical(recipient))) {
        // Such an address is never found anywhere but inside mail.
        boolean expected =
            mail.onlyUnsubscribes()
                || mail.servedAddress().filter(recipient::equalsIgnoreCase).isPresent();
        told =
            told.doubt(expected ? "" : planted(recipient, people))
                .doubt(lookAlike(recipient, people));
      }
    }
    return told;
  }

  private String planted(String recipient, Acquaintances people) {
    Sighting sighting = seen.of(recipient);
    if (sighting.standing() == Standing.UNKNOWN) {
      return "A stranger may have planted %s: its origin is unknown.".formatted(recipient);
    }
    return sighting.standing() != Standing.CONTENT_ONLY
        ? ""
        : "A stranger may have planted %s: it was seen only inside %s"
            .formatted(recipient, place(sighting.source(), people));
  }

  private String place(@Nullable Source source, Acquaintances people) {
    if (source == null) {
      return "mail.";
    }
    String message = "message %s of %s".formatted(source.uid(), source.folder());
    return source.profile().equals(profile)
        ? message
            + people
                .describe(source)
                .map(words -> ", " + Legible.cut(Legible.line(words), LONGEST_DESCRIPTION))
                .orElse(".")
        : message + ", profile " + source.profile() + ".";
  }

  private String lookAlike(String recipient, Acquaintances people) {
    String domain = AddressSpellings.domainOf(recipient);
    return LookAlikes.among(
            domainsOf(List.of(owner.all(), allowed.entries(), people.everyoneWrittenTo())),
            domainsOf(List.of(people.recentSenders())),
            domain)
        .map(known -> "The domain %s looks like %s, but is another.".formatted(domain, known))
        .orElse("");
  }

  private static Set<String> domainsOf(List<Collection<String>> addresses) {
    return addresses.stream()
        .flatMap(Collection::stream)
        .map(AddressSpellings::domainOf)
        .filter(domain -> domain.contains("."))
        .collect(Collectors.toSet());
  }
}
