package dev.protontool.mail.internal.reading.cautions;

import dev.protontool.mail.internal.model.Domains;
import dev.protontool.mail.internal.model.Robots;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.outgoing.LookAlikes;
import dev.protontool.safety.shared.text.Folding;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whom the owner knows, as some of Sent and of the inbox show. Calls may share it. */
final class AddressBook {
  /** Words of a name that any firm's mail may bear. */
  private static final Pattern GENERIC =
      Pattern.compile(
          "\\b(?:support|service|services|team|customer|help|desk|info|sales|billing|reply|news|newsletter|office|admin|department|unsubscribe)\\b");

  private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Pattern SITE = Pattern.compile("[a-z0-9-]{1,63}(?:\\.[a-z0-9-]{1,63}){1,2}");
  private static final int LONGEST_NAME = 100;

  /**
   * A domain that the owner would recognise.
   *
   * @param trusted it is the owner's, or the owner writes to it
   * @param since the earliest second at which mail from it is seen in the inbox
   */
  record Site(String name, LookAlikes.Shape shape, boolean trusted, long since) {}

  private final Set<String> writtenTo;

  /** Each known entry, by its name. Only those of a name that is asked about are judged. */
  private final Map<String, List<Address>> byName;

  private final Map<String, Site> sites;

  /** The mail comes newest first. */
  AddressBook(List<String> own, List<MailItem> sent) {
    writtenTo = new HashSet<>();
    byName = new HashMap<>();
    sites = new LinkedHashMap<>();
    Stream.concat(
            own.stream().map(address -> new Address("", address)),
            sent.stream()
                .map(MailItem::envelope)
                .filter(envelope -> !envelope.isUnsubscribeRequest())
                .flatMap(
                    envelope ->
                        Stream.concat(envelope.from().addresses().stream(), envelope.recipients())))
        .distinct()
        .forEach(
            entry -> {
              writtenTo.add(AddressSpellings.canonical(entry.address()));
              noteName(entry);
              noteSite(entry, true, Long.MIN_VALUE);
            });
  }

  /** Adds the inbox, which changes far more often, to a book of Sent. */
  AddressBook(AddressBook ofSent, List<MailItem> received) {
    writtenTo = ofSent.writtenTo;
    byName = new HashMap<>(ofSent.byName);
    byName.replaceAll((name, entries) -> new ArrayList<>(entries));
    sites = new LinkedHashMap<>(ofSent.sites);
    Map<Address, Long> earliest = new LinkedHashMap<>();
    for (MailItem message : received) {
      message
          .envelope()
          .from()
          .addresses()
          .forEach(from -> earliest.put(from, message.copy().arrival()));
    }
    earliest.forEach(
        (from, since) -> {
          if (knows(from)) {
            noteName(from);
          } else {
            noteSite(from, false, since);
          }
        });
  }

  /** It is the owner's, or the owner has written to it. */
  boolean knows(Address entry) {
    return writtenTo.contains(AddressSpellings.canonical(entry.address()));
  }

  /** The address at which the owner writes to a person of this name. */
  Optional<String> addressOf(String name) {
    return keyOf(name).stream()
        .flatMap(key -> byName.getOrDefault(key, List.of()).stream())
        .filter(entry -> !isGeneric(name) && !isGeneric(entry.name()))
        .map(Address::address)
        .filter(address -> address.contains("@") && !Robots.isImpersonal(address))
        .findFirst()
        .map(AddressSpellings::canonical);
  }

  Optional<Site> site(String name) {
    return Optional.ofNullable(sites.get(name));
  }

  /** The trusted come first. */
  Collection<Site> sites() {
    return sites.values();
  }

  static String siteOf(Address entry) {
    return Domains.siteOf(AddressSpellings.domainOf(entry.address()));
  }

  private void noteName(Address entry) {
    keyOf(entry.name())
        .ifPresent(key -> byName.computeIfAbsent(key, unused -> new ArrayList<>()).add(entry));
  }

  private static boolean isGeneric(String name) {
    return GENERIC.matcher(Folding.loosely(name)).find();
  }

  private void noteSite(Address entry, boolean trusted, long since) {
    String name = siteOf(entry);
    Site held = sites.get(name);
    if (held == null
        ? entry.address().contains("@") && SITE.matcher(name).matches()
        : since < held.since()) {
      sites.put(
          name,
          new Site(name, held == null ? LookAlikes.Shape.of(name) : held.shape(), trusted, since));
    }
  }

  /** Empty for a first name alone, which many share. The order of its words makes no difference. */
  private static Optional<String> keyOf(String name) {
    String folded = name.length() > LONGEST_NAME || name.contains("@") ? "" : Folding.loosely(name);
    List<String> words =
        NOT_A_LETTER.splitAsStream(folded).filter(word -> !word.isEmpty()).toList();
    boolean whole = words.size() > 1 || (folded.length() > 1 && Folding.isCjk(folded.charAt(0)));
    return whole
        ? Optional.of(
            words.stream().map(LookAlikes::shapeOf).sorted().collect(Collectors.joining(" ")))
        : Optional.empty();
  }
}
