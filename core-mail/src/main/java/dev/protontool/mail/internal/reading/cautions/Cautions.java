package dev.protontool.mail.internal.reading.cautions;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.model.Domains;
import dev.protontool.mail.internal.model.Link;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.MailboxEnd;
import dev.protontool.mail.internal.model.Robots;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.outgoing.LookAlikes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds look-alike domains, borrowed names and misleading links, for one call. A sign that honest
 * bulk mail often shows does not count against such mail. A caution holds no stranger's words but a
 * domain.
 */
public final class Cautions {
  private static final int NEWEST_SENT = 1000;
  private static final int NEWEST_RECEIVED = 500;
  private static final int LONGEST_SHOWN = 80;
  private static final int MOST_REPLY_TO = 5;

  /**
   * Anyone can have an address here, and these names differ by a letter or an ending in all
   * honesty.
   */
  private static final Pattern PUBLIC_HOST =
      Pattern.compile(
          "(?:hotmail|yahoo|outlook|live|gmx|yandex|protonmail|proton)\\.(?:com|net|me|(?:com?\\.)?(?!co$|cm$|om$)[a-z]{2})|(?:[gey]|google|fast)?mail\\.com|(?:icloud|aol|me|qq|163|126)\\.com|pm\\.me|web\\.de|mail\\.ru");

  /** The address book of the last call, which serves until mail enters Sent or the inbox. */
  public static final class Memory {
    private volatile @Nullable Dated latest;
    private volatile @Nullable Dated ofSent;
    private final AtomicBoolean begun = new AtomicBoolean();

    /** Runs {@link Cautions#readSent} of another call beside the first that has time for it. */
    public void prepareBy(Runnable readingSent) {
      if (ofSent == null && !begun.getAndSet(true)) {
        Thread helper =
            new Thread(
                () -> {
                  try {
                    readingSent.run();
                  } catch (ToolException leftToTheCaller) {
                    // It reads Sent itself if it finds no book.
                  }
                },
                "address-book");
        helper.setDaemon(true);
        helper.start();
      }
    }
  }

  private record Dated(List<Optional<MailboxEnd>> ends, AddressBook book) {}

  /**
   * Something that speaks against a message.
   *
   * @param usualInBulk honest bulk mail shows it too
   */
  record Sign(String words, boolean usualInBulk) {}

  private final MailView view;
  private final Contents contents;
  private final List<String> own;
  private final Memory memory;
  private @Nullable AddressBook book;

  public Cautions(MailView view, Contents contents, List<String> own, Memory memory) {
    this.view = view;
    this.contents = contents;
    this.own = own;
    this.memory = memory;
  }

  /** For those whose sender calls for one. */
  public Map<Copy, String> onSenders(List<MailItem> messages) {
    Map<MailItem, List<Sign>> signs = new HashMap<>();
    messages.forEach(message -> signs.put(message, ofSender(message, this::recent)));
    return worded(signs);
  }

  /** For a message that is being read. */
  public @Nullable String onReading(MailItem message, List<Link> links) {
    List<Sign> signs = new ArrayList<>(ofSender(message, this::recent));
    signs.addAll(MisleadingLinks.among(links, message, this::isTrusted));
    return worded(Map.of(message, signs)).get(message.copy());
  }

  /** For a message whose origin is in question, which is worth reading all of Sent for. */
  public @Nullable String onOrigin(MailItem message) {
    return worded(
            Map.of(
                message,
                ofSender(message, () -> withInbox(bookOf(sent -> view.of(sent).candidates())))))
        .get(message.copy());
  }

  /** Does in advance the larger part of what a first caution takes. */
  public void readSent() {
    recentlySent(ask(Folder.Role.SENT, view::endAsSeen));
  }

  /** A domain as it is safe to show. The end of a long one is what tells whose it is. */
  static String shown(String domain) {
    String plain = domain.replaceAll("[^\\w.@-]", "?");
    return plain.length() <= LONGEST_SHOWN
        ? plain
        : "…" + plain.substring(plain.length() - LONGEST_SHOWN);
  }

  private List<Sign> ofSender(MailItem message, Supplier<AddressBook> books) {
    Folder.Role role = message.copy().mailbox().role();
    List<Address> from = message.envelope().from().addresses();
    if (role == Folder.Role.SENT || role == Folder.Role.DRAFTS || from.isEmpty()) {
      return List.of();
    }
    AddressBook known = books.get();
    List<Address> replyTo =
        message.envelope().replyTo().addresses().stream().limit(MOST_REPLY_TO).toList();
    return Stream.of(
            lookAlike("The sender's domain", from.get(0), message, known)
                .or(
                    () ->
                        replyTo.stream()
                            .flatMap(
                                entry ->
                                    lookAlike("The Reply-To domain", entry, message, known)
                                        .stream())
                            .findFirst()),
            borrowedName(from.get(0), replyTo, known))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Of two domains that the owner has not written to, the one that wrote first is the original. */
  private static Optional<Sign> lookAlike(
      String what, Address entry, MailItem message, AddressBook known) {
    String site = AddressBook.siteOf(entry);
    Optional<AddressBook.Site> seen = known.site(site);
    if (!entry.address().contains("@")
        || seen.filter(AddressBook.Site::trusted).isPresent()
        || PUBLIC_HOST.matcher(site).matches()) {
      return Optional.empty();
    }
    String domain = AddressSpellings.domainOf(entry.address());
    List<LookAlikes.Shape> shapes =
        Stream.of(site, domain).distinct().map(LookAlikes.Shape::of).toList();
    long since =
        Math.min(
            message.copy().arrival(), seen.map(AddressBook.Site::since).orElse(Long.MAX_VALUE));
    Sign weak = null;
    for (AddressBook.Site other : known.sites()) {
      for (LookAlikes.Shape shape : shapes) {
        LookAlikes.Likeness likeness =
            other.since() < since ? shape.likenessTo(other.shape()).orElse(null) : null;
        // Firms number their hosts, and a digit more or less catches the eye.
        if (likeness == LookAlikes.Likeness.SLIP
            && site.replaceAll("\\d", "").equals(other.name().replaceAll("\\d", ""))) {
          likeness = LookAlikes.Likeness.VARIANT;
        }
        if (likeness != null && (other.trusted() || likeness != LookAlikes.Likeness.VARIANT)) {
          String words =
              "%s %s looks like %s, but is another.".formatted(what, shown(domain), other.name());
          boolean sameMailbox =
              known.knows(
                  new Address(
                      "",
                      entry.address().substring(0, entry.address().lastIndexOf('@') + 1)
                          + other.name()));
          if (likeness == LookAlikes.Likeness.DISGUISE
              || (other.trusted() && likeness == LookAlikes.Likeness.SLIP)
              || (sameMailbox && !Robots.isImpersonal(entry.address()))) {
            return Optional.of(new Sign(words, false));
          }
          weak = weak == null ? new Sign(words, true) : weak;
        }
      }
    }
    return Optional.ofNullable(weak);
  }

  /** Services notify in a person's name, from an address of their own at which nobody answers. */
  private static Optional<Sign> borrowedName(
      Address from, List<Address> replyTo, AddressBook known) {
    String site = AddressBook.siteOf(from);
    boolean isPublic = PUBLIC_HOST.matcher(site).matches();
    return known
        .addressOf(from.name())
        .filter(
            usual ->
                !known.knows(from)
                    && (isPublic || !site.equals(Domains.siteOf(usual)))
                    && (replyTo.isEmpty() || !replyTo.stream().allMatch(known::knows)))
        .map(
            usual ->
                new Sign(
                    "The sender has the name of %s, but another address.".formatted(shown(usual)),
                    !isPublic
                        && Robots.isImpersonal(from.address())
                        && replyTo.stream()
                            .allMatch(
                                entry ->
                                    AddressBook.siteOf(entry).equals(site)
                                        || Robots.isImpersonal(entry.address()))));
  }

  /** Headers are loaded only for the few that a weak sign speaks against. */
  private Map<Copy, String> worded(Map<MailItem, List<Sign>> signs) {
    Map<Copy, Origin> origins =
        contents.origins(
            signs.entrySet().stream()
                .filter(one -> one.getValue().stream().anyMatch(Sign::usualInBulk))
                .map(Map.Entry::getKey)
                .toList());
    Map<Copy, String> cautions = new HashMap<>();
    signs.forEach(
        (message, found) -> {
          boolean bulk =
              Optional.ofNullable(origins.get(message.copy())).filter(Origin::bulk).isPresent();
          String words =
              found.stream()
                  .filter(sign -> !bulk || !sign.usualInBulk())
                  .map(Sign::words)
                  .collect(Collectors.joining(" "));
          if (!words.isEmpty()) {
            cautions.put(message.copy(), words);
          }
        });
    return cautions;
  }

  private boolean isTrusted(String site) {
    return !PUBLIC_HOST.matcher(site).matches()
        && recent().site(site).filter(AddressBook.Site::trusted).isPresent();
  }

  private AddressBook recent() {
    if (book == null) {
      List<Optional<MailboxEnd>> ends =
          Stream.of(Folder.Role.SENT, Folder.Role.INBOX)
              .map(role -> ask(role, view::endAsSeen))
              .toList();
      Dated held = memory.latest;
      book =
          held != null && held.ends().equals(ends)
              ? held.book()
              : withInbox(recentlySent(ends.get(0)));
      memory.latest = new Dated(ends, book);
    }
    return book;
  }

  private AddressBook recentlySent(Optional<MailboxEnd> end) {
    Dated held = memory.ofSent;
    if (held == null || !held.ends().equals(List.of(end))) {
      held = new Dated(List.of(end), bookOf(sent -> view.newest(sent, NEWEST_SENT)));
      memory.ofSent = held;
    }
    return held.book();
  }

  private AddressBook bookOf(Function<Mailbox, List<Copy>> ofSent) {
    return new AddressBook(own, mailOf(Folder.Role.SENT, ofSent));
  }

  private AddressBook withInbox(AddressBook ofSent) {
    return new AddressBook(
        ofSent, mailOf(Folder.Role.INBOX, inbox -> view.newest(inbox, NEWEST_RECEIVED)));
  }

  private List<MailItem> mailOf(Folder.Role role, Function<Mailbox, List<Copy>> which) {
    List<Copy> copies = ask(role, which).orElse(List.of());
    // What cannot be read here is no gap in the call's own answer.
    Set<Copy> unreadable = Set.copyOf(contents.unreadable());
    List<MailItem> mail = contents.describe(copies);
    contents.unreadable().retainAll(unreadable);
    return mail;
  }

  /** Empty if there is no such folder, or it will not open. */
  private <T> Optional<T> ask(Folder.Role role, Function<Mailbox, T> question) {
    try {
      return view.folders().withRole(role).map(question);
    } catch (Refused unopened) {
      return Optional.empty();
    }
  }
}
