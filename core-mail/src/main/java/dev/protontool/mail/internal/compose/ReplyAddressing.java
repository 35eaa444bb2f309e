package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Folder;
import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.Correspondents;
import dev.protontool.safety.shared.outgoing.Senders;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says who gets a reply to one message, and from which of the owner's addresses. */
final class ReplyAddressing {
  /** Mail-Followup-To as the intake is to see it: a header like Reply-To. */
  public record FollowupTo(@Correspondents List<Address> addresses) {}

  record Audience(List<Address> to, List<Address> cc, List<Address> bcc, List<String> warnings) {}

  private final Original original;
  private final HeaderReport report;
  private final Senders senders;
  private final Owner owner;
  private final MailView view;
  private final Contents contents;

  ReplyAddressing(
      Original original, Senders senders, Owner owner, MailView view, Contents contents) {
    this.original = original;
    this.report = original.report();
    this.senders = senders;
    this.owner = owner;
    this.view = view;
    this.contents = contents;
  }

  Audience audience(boolean all) {
    if (isInSent()) {
      return followingUp(all);
    }
    List<String> warnings = new ArrayList<>(aliasWarnings());
    List<Address> followups =
        others(Addresses.parse(original.headers().wireValue("Mail-Followup-To")));
    if (all && !followups.isEmpty() && report.alias() == null) {
      view.noteAsRead(report.ref(), new FollowupTo(followups));
      return new Audience(followups, List.of(), List.of(), warnings);
    }
    List<Address> to =
        reverseAlias().map(address -> List.of(new Address("", address))).orElseGet(this::answered);
    return new Audience(to, all ? copied(warnings) : List.of(), List.of(), warnings);
  }

  /** The owner's address that the original was written from or to, if there is one. */
  @Nullable String sender(boolean throughAlias) {
    Optional<String> from = Optional.ofNullable(report.from()).map(Address::address);
    Stream<String> addressed =
        Stream.concat(report.to().stream(), report.cc().stream()).map(Address::address);
    // Sent is read only for an address that the settings do not name, so most replies never need
    // it.
    return senders
        .aliasOwner()
        .filter(unused -> throughAlias)
        .or(() -> from.flatMap(report.draft() || isInSent() ? this::answeringAs : senders::own))
        .or(
            () ->
                Stream.of(addressed, from.stream(), Stream.ofNullable(report.deliveredTo()))
                    .flatMap(some -> some)
                    .map(this::answeringAs)
                    .flatMap(Optional::stream)
                    .findFirst())
        .orElse(null);
  }

  Optional<String> answeringAs(String address) {
    return owner.answeringAs(address, original.message());
  }

  /** Any sender can write SimpleLogin's headers, so they count only once the server vouches. */
  Optional<String> reverseAlias() {
    return Optional.ofNullable(report.alias()).map(HeaderReport.Alias::reverseAlias);
  }

  /** Anyone can write the owner's address into From, but nobody else can put mail into Sent. */
  private boolean isInSent() {
    MailItem message = original.message();
    Folder.Role role = message.copy().mailbox().role();
    if (role == Folder.Role.SENT
        || (message.copy().mailbox().isRealFolder()
            && Stream.ofNullable(report.from())
                .allMatch(from -> senders.own(from.address()).isEmpty()))) {
      return role == Folder.Role.SENT;
    }
    return view.folders().withRole(Folder.Role.SENT).stream()
        .flatMap(sent -> contents.describe(view.of(sent).twins(message.copy())).stream())
        .anyMatch(message::isSameMessageAs);
  }

  private Audience followingUp(boolean all) {
    List<Address> to = others(report.to());
    boolean everyone = all || to.isEmpty();
    List<Address> cc = everyone ? others(report.cc()) : List.of();
    List<Address> bcc = everyone ? others(report.bcc()) : List.of();
    return new Audience(
        to.isEmpty() && cc.isEmpty() && bcc.isEmpty()
            ? report.to().stream().filter(this::isOwn).toList()
            : to,
        cc,
        bcc,
        Stream.ofNullable(report.from()).anyMatch(from -> answeringAs(from.address()).isPresent())
            ? List.of()
            : List.of(
                "The earlier mail was from another address of the owner's, which is not in PROTON_ALLOWED_SENDERS."));
  }

  private List<String> aliasWarnings() {
    return report.alias() != null && reverseAlias().isEmpty()
        ? List.of(
            "This mail claims to have come through a SimpleLogin alias, which cannot be confirmed. A reply may reveal the owner's real address.")
        : List.of();
  }

  private List<Address> answered() {
    // A web form sends in the owner's name, with the visitor in Reply-To.
    if (!others(report.to()).isEmpty() && isOwn(report.from())) {
      return report.to();
    }
    return report.replyTo().isEmpty()
        ? Stream.ofNullable(report.from()).toList()
        : report.replyTo();
  }

  /** Behind an alias only other reverse aliases are kept, as the rest would see the real sender. */
  private List<Address> copied(List<String> warnings) {
    String alias = report.alias() == null ? null : report.alias().address();
    List<Address> others =
        others(
            Stream.concat(report.to().stream(), report.cc().stream())
                .filter(entry -> !entry.address().equalsIgnoreCase(alias))
                .toList());
    String ending =
        reverseAlias()
            .map(address -> address.substring(address.lastIndexOf('@')).toLowerCase(Locale.ROOT))
            .orElse("");
    List<Address> safe =
        others.stream()
            .filter(entry -> entry.address().toLowerCase(Locale.ROOT).endsWith(ending))
            .toList();
    if (safe.size() < others.size()) {
      warnings.add(
          "Recipients that have no reverse alias are left out, as they would see the owner's real address.");
    }
    return safe;
  }

  private List<Address> others(List<Address> entries) {
    return entries.stream()
        .filter(entry -> entry.address().contains("@") && !isOwn(entry))
        .toList();
  }

  private boolean isOwn(@Nullable Address entry) {
    return entry != null && owner.has(entry);
  }
}
