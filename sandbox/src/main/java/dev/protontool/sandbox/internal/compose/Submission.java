package dev.protontool.sandbox.internal.compose;

import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.mime.Address;
import dev.protontool.sandbox.internal.mime.EncodedWords;
import dev.protontool.sandbox.internal.mime.Header;
import dev.protontool.sandbox.internal.mime.MimePart;
import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.mime.TypedValue;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** A client's message, reduced to what Proton keeps of a draft or of mail that it sends. */
public final class Submission {
  /** Bridge cannot parse the message. */
  public static final class Unreadable extends RuntimeException {
    Unreadable(IllegalArgumentException cause) {
      super(cause);
    }

    public String reason() {
      return "failed to parse message";
    }
  }

  private final Header header;
  private final Content content;
  private final List<TypedValue> leafTypes;

  public Submission(String octets) {
    MimePart message = MimePart.parse(Octets.withCrLf(octets));
    header = message.header();
    leafTypes = leafTypes(message).toList();
    try {
      content = Content.of(message);
    } catch (IllegalArgumentException damagedBase64) {
      throw new Unreadable(damagedBase64);
    }
  }

  public Header header() {
    return header;
  }

  /** The first From address, or "". */
  public String from() {
    return people("From").stream().map(Person::address).findFirst().orElse("");
  }

  public List<Person> people(String name) {
    return Address.parseList(header.get(name)).stream()
        .map(one -> new Person(Octets.toText(one.name()), one.address()))
        .toList();
  }

  public List<String> headerRecipients() {
    return Stream.of("To", "Cc", "Bcc")
        .flatMap(name -> people(name).stream())
        .map(Person::address)
        .toList();
  }

  public long attachedBytes() {
    return content.files().stream().mapToLong(file -> file.octets().length()).sum();
  }

  /**
   * Equal for what Bridge takes for the same mail. Message-ID, Date, names and the white space
   * around a text play no part, and nor does the header that an address stands in. Every parameter
   * of a part's type does.
   */
  public UUID fingerprint(Collection<String> recipients) {
    List<Object> parts = new ArrayList<>();
    parts.add(recipients.stream().distinct().sorted().toList());
    parts.add(subject());
    Stream.of("From", "To", "Cc", "Reply-To")
        .flatMap(name -> people(name).stream().map(Person::address))
        .forEach(parts::add);
    parts.add(leafTypes);
    parts.add(header.get("In-Reply-To"));
    content.texts().forEach(text -> parts.add(text.text().strip()));
    parts.add(content.files());
    return UUID.nameUUIDFromBytes(Octets.bytes(Octets.fromText(parts.toString())));
  }

  /** If not, Proton has the message and IMAP never shows it. */
  public boolean canBeBuilt() {
    return !MboxLines.endsInOne(content.body());
  }

  public Letter asDraft(String from, Instant date) {
    return rebuild(
        header.get("Message-Id"),
        from,
        people("To"),
        people("Bcc"),
        date,
        content.withoutMethods());
  }

  /** Threading, Reply-To, the Date and all custom headers are lost. */
  public Letter rebuild(
      String messageId, String from, List<Person> to, List<Person> bcc, Instant date) {
    return rebuild(messageId, from, to, bcc, date, content);
  }

  private Letter rebuild(
      String messageId,
      String from,
      List<Person> to,
      List<Person> bcc,
      Instant date,
      Content kept) {
    Letter letter =
        new Letter(messageId, new Person(Names.OWNER_NAME, from), to, subject(), date)
            .people("Cc", people("Cc"))
            .people("Bcc", bcc);
    kept.writeTo(letter);
    return letter;
  }

  private static Stream<TypedValue> leafTypes(MimePart part) {
    List<MimePart> children = part.children();
    return children.isEmpty()
        ? Stream.of(part.contentType())
        : children.stream().flatMap(Submission::leafTypes);
  }

  private String subject() {
    return Octets.toText(EncodedWords.decode(header.get("Subject")));
  }
}
