package dev.protontool.mail.internal.compose;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.safety.Address;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A whole message but for its Date and Message-ID. Every address has been checked. */
public record Composed(
    Address from,
    List<Address> to,
    List<Address> cc,
    List<Address> bcc,
    List<Address> replyTo,
    String subject,
    Threading threading,
    Content content) {

  public Composed {
    Set<String> seen = new HashSet<>();
    to = unseen(to, seen);
    cc = unseen(cc, seen);
    bcc = unseen(bcc, seen);
    subject = Headings.oneLine(subject);
  }

  /** Who receives it, each once. */
  public List<String> recipients() {
    return Stream.of(to, cc, bcc).flatMap(List::stream).map(Address::address).toList();
  }

  Composed with(Content other) {
    return new Composed(from, to, cc, bcc, replyTo, subject, threading, other);
  }

  /** As Bridge tells a repeat: without the names beside the addresses, and with Cc run into To. */
  String addressedAs() {
    UnaryOperator<List<Address>> bare =
        header -> header.stream().map(entry -> new Address("", entry.address())).toList();
    List<Address> blind = bcc.stream().sorted(Comparator.comparing(Address::address)).toList();
    return new Composed(
            new Address("", from.address()),
            bare.apply(Stream.concat(to.stream(), cc.stream()).toList()),
            List.of(),
            bare.apply(blind),
            bare.apply(replyTo),
            subject,
            threading,
            content)
        .addressing(true)
        .toString();
  }

  /** With Bcc for the owner's own copies; without, for the way to the recipients. */
  public byte[] bytes(String messageId, OffsetDateTime date, boolean withBcc) {
    Headings headings =
        addressing(withBcc)
            .raw("References", String.join(" ", threading.references()))
            .raw("Date", DateTimeFormatter.RFC_1123_DATE_TIME.format(date).replace("GMT", "+0000"))
            .raw("Message-ID", messageId)
            .raw("MIME-Version", "1.0");
    return (headings + content.wire()).getBytes(ISO_8859_1);
  }

  private Headings addressing(boolean withBcc) {
    return new Headings()
        .addresses("From", List.of(from))
        .addresses("To", to)
        .addresses("Cc", cc)
        .addresses("Bcc", withBcc ? bcc : List.of())
        .addresses("Reply-To", replyTo)
        .text("Subject", subject)
        .raw("In-Reply-To", String.join(" ", threading.inReplyTo()));
  }

  private static List<Address> unseen(List<Address> entries, Set<String> seen) {
    return entries.stream()
        .filter(entry -> seen.add(entry.address().toLowerCase(Locale.ROOT)))
        .toList();
  }
}
