package dev.protontool.mail.internal.view;

import dev.protontool.mail.Folder;
import dev.protontool.mail.SendingAddresses;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.outgoing.Senders;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells the owner's addresses and mail from other people's, for one call. */
public final class Owner {
  private static final int MOST_LOOKED_AT = 2000;
  private static final int MOST_OFFERED = 15;
  private static final Pattern PLAIN_ADDRESS = Pattern.compile("[\\w.'=-]{1,64}@[a-z0-9.-]{1,200}");

  private final MailView view;
  private final Contents contents;
  private final Senders senders;
  private final Map<String, Boolean> asked = new HashMap<>();
  private @Nullable Sent sent;

  private record Sent(Set<MailItem.Key> messages, Map<String, List<MailItem>> bySender) {}

  public Owner(MailView view, Contents contents, Senders senders) {
    this.view = view;
    this.contents = contents;
    this.senders = senders;
  }

  /** One of the settings' addresses, or one that mail in Sent is from. */
  public boolean has(Address entry) {
    return asked.computeIfAbsent(
        entry.address(),
        address ->
            senders.own(address).isPresent()
                || sent().bySender().containsKey(AddressSpellings.canonical(address)));
  }

  /**
   * The address to answer a message from that names this one, whatever its letter case or +tag: one
   * of the settings, or one that other mail in Sent shows in use. Imported mail shows only that it
   * once was, and the server may well refuse it.
   */
  public Optional<String> answeringAs(String address, MailItem answered) {
    String plain = AddressSpellings.canonical(address);
    return senders
        .own(address)
        .or(
            () ->
                sent().bySender().getOrDefault(plain, List.of()).stream()
                    .filter(message -> !message.key().equals(answered.key()))
                    .findFirst()
                    .filter(
                        newest ->
                            !Headers.parse(contents.header(newest.copy()))
                                .wireValue("X-Pm-Origin")
                                .equalsIgnoreCase("import"))
                    .map(unused -> plain));
  }

  /** For setup to offer. */
  public SendingAddresses unlisted() {
    List<Copy> copies = copiesInSent();
    Map<String, Integer> uses = new LinkedHashMap<>();
    contents.describe(copies.subList(0, Math.min(copies.size(), MOST_LOOKED_AT))).stream()
        .flatMap(message -> message.envelope().from().addresses().stream().limit(1))
        .map(from -> AddressSpellings.canonical(from.address()))
        .filter(
            address -> PLAIN_ADDRESS.matcher(address).matches() && senders.own(address).isEmpty())
        .forEach(address -> uses.merge(address, 1, Integer::sum));
    return new SendingAddresses(
        uses.entrySet().stream()
            .sorted(Comparator.comparingInt(use -> -use.getValue()))
            .limit(MOST_OFFERED)
            .map(Map.Entry::getKey)
            .toList());
  }

  /** Anyone can write the owner's address into From, but nobody else can put mail into Sent. */
  public boolean surelyWrote(MailItem message) {
    return sent().messages().contains(message.key());
  }

  /**
   * Also mail from the owner that has been filed elsewhere, but not where strangers' mail lands.
   */
  public boolean wrote(MailItem message) {
    Folder.Role role = message.copy().mailbox().role();
    return surelyWrote(message)
        || (role != Folder.Role.INBOX
            && role != Folder.Role.SPAM
            && message.envelope().from().addresses().stream().anyMatch(this::has));
  }

  private List<Copy> copiesInSent() {
    return view.folders()
        .withRole(Folder.Role.SENT)
        .map(folder -> view.of(folder).candidates())
        .orElse(List.of());
  }

  private Sent sent() {
    if (sent == null) {
      List<MailItem> mail = contents.describe(copiesInSent());
      Map<String, String> spellings = new HashMap<>();
      Map<String, List<MailItem>> bySender = new HashMap<>();
      for (MailItem message : mail) {
        for (Address from : message.envelope().from().addresses()) {
          if (from.address().contains("@")) {
            bySender
                .computeIfAbsent(
                    spellings.computeIfAbsent(from.address(), AddressSpellings::canonical),
                    unused -> new ArrayList<>())
                .add(message);
          }
        }
      }
      sent = new Sent(mail.stream().map(MailItem::key).collect(Collectors.toSet()), bySender);
    }
    return sent;
  }
}
