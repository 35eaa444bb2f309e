package dev.protontool.mail.internal.compose;

import dev.protontool.mail.ForwardRequest;
import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.ReplyRequest;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.model.Folding;
import dev.protontool.mail.internal.model.Subjects;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.outgoing.Senders;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes replies to one message, and forwards of it. */
final class ReplyWriter {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("d MMM uuuu 'at' HH:mm", Locale.US);

  private final Original original;
  private final HeaderReport report;
  private final LetterWriter author;
  private final Senders senders;

  private final MailView view;

  ReplyWriter(Original original, LetterWriter author, Senders senders, MailView view) {
    this.original = original;
    this.report = original.report();
    this.author = author;
    this.senders = senders;
    this.view = view;
  }

  OutgoingMail reply(ReplyRequest request) {
    Require.that(
        !report.draft(),
        "This is a draft, which cannot be replied to. Use update_draft or send_draft.");
    Require.term("subject", request.subject());
    String quoted = request.quote() ? body() : "";
    view.noteAsRead(report.ref(), report, quoted);
    Optional<String> reverseAlias = reverseAlias();
    Address from = author.sender(request.fromAddress(), addressedSender(reverseAlias.isPresent()));
    List<Address> to =
        reverseAlias.map(address -> List.of(new Address("", address))).orElseGet(this::answered);
    List<String> warnings = new ArrayList<>();
    List<Address> cc = request.all() ? others(reverseAlias, warnings) : List.of();
    if (report.alias() != null && reverseAlias.isEmpty()) {
      warnings.add(
          "This mail claims to have come through a SimpleLogin alias, which cannot be confirmed. A reply may reveal the owner's real address.");
    }
    if (reverseAlias.isPresent()
        && senders.aliasOwner().filter(from.address()::equalsIgnoreCase).isEmpty()) {
      warnings.add(
          "SimpleLogin passes on a reply only from the address that owns the alias, which PROTON_ALIAS_FROM names.");
    }
    String subject =
        Subjects.isReply(Folding.loosely(report.subject()))
            ? report.subject()
            : "Re: " + report.subject();
    Composed mail =
        new Composed(
            from,
            Recipients.checked("The original's From or Reply-To", to),
            Recipients.checked("The original's To or Cc", cc),
            List.of(),
            List.of(),
            Objects.requireNonNullElse(request.subject(), subject),
            Threading.answering(original.headers()),
            Content.text(
                    quoted.isEmpty()
                        ? request.body()
                        : request.body().stripTrailing() + quotation(quoted))
                .with(author.files(request.attach())));
    return new OutgoingMail(
        mail, Optional.of(report.ref()), warnings, Optional.empty(), reverseAlias, false);
  }

  OutgoingMail forward(ForwardRequest request) {
    String body = body();
    view.noteAsRead(report.ref(), report, original.row(), body);
    List<Content> files =
        new ArrayList<>(
            original.row().documents().isEmpty()
                ? List.of()
                : LetterWriter.documents(original.whole().get()));
    files.addAll(author.files(request.attach()));
    String text =
        Stream.of(
                request.note() == null ? "" : request.note() + "\n",
                "---------- Forwarded message ----------",
                line("From", Stream.ofNullable(report.from()).toList()),
                "Date: " + when(),
                "Subject: " + report.subject(),
                line("To", report.to()),
                line("Cc", report.cc()),
                "\n" + body)
            .filter(line -> !line.isEmpty())
            .collect(Collectors.joining("\n"));
    Composed mail =
        new Composed(
            author.sender(request.fromAddress(), addressedSender(false)),
            Recipients.typed("to", request.to()),
            Recipients.typed("cc", request.cc()),
            List.of(),
            List.of(),
            report.subject().matches("(?is)fwd?:.*")
                ? report.subject()
                : "Fwd: " + report.subject(),
            report.draft() ? Threading.NONE : Threading.forwarding(original.headers()),
            Content.text(text).with(files));
    return new OutgoingMail(
        mail, Optional.of(report.ref()), List.of(), Optional.empty(), Optional.empty(), false);
  }

  /** The owner's address that the original was written from or to, if there is one. */
  @Nullable String addressedSender(boolean throughAlias) {
    Stream<String> named =
        Stream.of(Stream.ofNullable(report.from()), report.to().stream(), report.cc().stream())
            .flatMap(all -> all)
            .map(Address::address);
    return senders
        .aliasOwner()
        .filter(owner -> throughAlias)
        .or(
            () ->
                Stream.concat(named, Stream.ofNullable(report.deliveredTo()))
                    .flatMap(address -> senders.own(address).stream())
                    .findFirst())
        .orElse(null);
  }

  /** Any sender can write SimpleLogin's headers, so they count only once the server vouches. */
  private Optional<String> reverseAlias() {
    return Optional.ofNullable(report.alias()).map(HeaderReport.Alias::reverseAlias);
  }

  private List<Address> answered() {
    Address from = report.from();
    boolean own = from != null && senders.own(from.address()).isPresent();
    // A web form sends in the owner's name, with the visitor in Reply-To.
    if (own && report.to().stream().anyMatch(entry -> senders.own(entry.address()).isEmpty())) {
      return report.to();
    }
    return report.replyTo().isEmpty() ? Stream.ofNullable(from).toList() : report.replyTo();
  }

  /** Behind an alias only other reverse aliases are kept, as the rest would see the real sender. */
  private List<Address> others(Optional<String> reverseAlias, List<String> warnings) {
    String alias = report.alias() == null ? null : report.alias().address();
    List<Address> others =
        Stream.concat(report.to().stream(), report.cc().stream())
            .filter(
                entry -> entry.address().contains("@") && !entry.address().equalsIgnoreCase(alias))
            .filter(entry -> senders.own(entry.address()).isEmpty())
            .toList();
    String domain =
        reverseAlias
            .map(
                address -> address.substring(address.lastIndexOf('@') + 1).toLowerCase(Locale.ROOT))
            .orElse(null);
    List<Address> safe =
        others.stream()
            .filter(
                entry ->
                    domain == null
                        || entry.address().toLowerCase(Locale.ROOT).endsWith("@" + domain))
            .toList();
    if (safe.size() < others.size()) {
      warnings.add(
          "Recipients that have no reverse alias are left out, as they would see the owner's real address.");
    }
    return safe;
  }

  private String body() {
    return original.body().get().text();
  }

  private String quotation(String body) {

    String lines =
        body.lines()
            .map(line -> line.isEmpty() ? ">" : "> " + line)
            .collect(Collectors.joining("\n"));
    return "\n\nOn %s, %s wrote:\n%s"
        .formatted(when(), Objects.toString(report.from(), "someone"), lines);
  }

  /** In the sender's own zone, which tells them nothing of the owner's. */
  private String when() {
    return WHEN.format(Objects.requireNonNullElse(report.sent(), original.row().date()));
  }

  private static String line(String name, List<Address> entries) {
    return entries.isEmpty()
        ? ""
        : name + ": " + entries.stream().map(Address::toString).collect(Collectors.joining(", "));
  }
}
