package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Letter;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.mime.HeaderText;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.outgoing.OutgoingFiles;
import dev.protontool.safety.shared.outgoing.Senders;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes new mail from a caller's fields, or lays those fields over a stored draft. */
public final class LetterWriter {
  private static final Set<String> CLEARABLE =
      Set.of("to", "cc", "bcc", "subject", "body", "attach");

  private final Senders senders;
  private final OutgoingFiles disk;
  private final Contents contents;
  private long bytesRead;

  public LetterWriter(Senders senders, OutgoingFiles disk, Contents contents) {
    this.senders = senders;
    this.disk = disk;
    this.contents = contents;
  }

  /** Applies to all the files of a message, those taken over from another included. */
  void requireWithinLimits(ParsedContent content) {
    disk.requireWithinLimits(
        (int) content.files().stream().filter(file -> !file.inline()).count(), content.fileBytes());
  }

  Composed write(Letter letter) {
    Require.that(letter.clear().isEmpty(), "clear is only for changing a draft.");
    Require.term("subject", letter.subject());
    return new Composed(
        sender(letter.fromAddress(), null),
        Recipients.typed("to", letter.to()),
        Recipients.typed("cc", letter.cc()),
        Recipients.typed("bcc", letter.bcc()),
        List.of(),
        Objects.requireNonNullElse(letter.subject(), ""),
        Threading.NONE.withTyped(letter.inReplyTo(), letter.references()),
        Content.text(Objects.requireNonNullElse(letter.body(), "")).with(files(letter.attach())));
  }

  /** Of the draft's headers only those that are checked and previewed are carried over. */
  Composed revise(Original draft, Threading threading, Letter changes) {
    Set<String> cleared =
        changes.clear().stream()
            .map(name -> name.strip().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    Require.that(
        CLEARABLE.containsAll(cleared),
        "clear takes any of to, cc, bcc, subject, body and attach.");
    Require.term("subject", changes.subject());
    List<Address> from = changes.fromAddress() == null ? stored(draft, "From") : List.of();
    String subject =
        cleared.contains("subject") ? "" : HeaderText.decode(draft.headers().wireValue("Subject"));
    return new Composed(
        from.isEmpty() ? sender(changes.fromAddress(), null) : from.get(0),
        recipients(draft, "to", changes.to(), cleared),
        recipients(draft, "cc", changes.cc(), cleared),
        recipients(draft, "bcc", changes.bcc(), cleared),
        stored(draft, "Reply-To"),
        Objects.requireNonNullElse(changes.subject(), subject),
        threading.withTyped(changes.inReplyTo(), changes.references()),
        content(draft.whole().get(), changes.body(), cleared).with(files(changes.attach())));
  }

  /** A display name is left off, or the sender list would not stop mail posing as someone else. */
  Address sender(@Nullable String typed, @Nullable String suggested) {
    String chosen = typed != null ? typed : suggested != null ? suggested : senders.usual();
    List<Address> one = Recipients.typed("from_address", List.of(chosen));
    Require.that(one.size() == 1, "from_address must be one address.");
    return new Address("", one.get(0).address());
  }

  List<Content> files(List<String> paths) {
    return disk.read(paths, this::file);
  }

  private Content file(String name, byte[] bytes) {
    bytesRead += bytes.length;
    contents.makeRoom(bytesRead * Content.MEMORY_PER_BYTE);
    return Content.file(name, bytes);
  }

  static List<Content> documents(RawMessage message) {
    return Layouts.of(message.root()).files().stream()
        .filter(file -> !file.inline())
        .map(file -> Content.file(message, file))
        .toList();
  }

  private static Content content(RawMessage stored, @Nullable String newBody, Set<String> cleared) {
    String body = newBody == null && cleared.contains("body") ? "" : newBody;
    if (cleared.contains("attach")) {
      return body == null ? Content.bodyOf(stored) : Content.text(body);
    }
    return body == null ? Content.of(stored) : Content.text(body).with(documents(stored));
  }

  private static List<Address> recipients(
      Original draft, String field, List<String> typed, Set<String> cleared) {
    return typed.isEmpty() && !cleared.contains(field)
        ? stored(draft, field)
        : Recipients.typed(field, typed);
  }

  private static List<Address> stored(Original draft, String header) {
    return Recipients.checked(
        "The draft's " + header,
        draft.headers().wireValues(header).stream()
            .flatMap(value -> Addresses.parse(value).stream())
            .toList());
  }
}
