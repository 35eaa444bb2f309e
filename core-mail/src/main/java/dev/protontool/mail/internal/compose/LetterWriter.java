package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Letter;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.compose.verbatim.TypedText;
import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.mime.HeaderText;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.Subjects;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.outgoing.OutgoingFiles;
import dev.protontool.safety.shared.outgoing.Senders;
import dev.protontool.safety.shared.text.Folding;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes new mail from a caller's fields, or lays those fields over a stored draft. */
public final class LetterWriter {
  private static final Set<String> CLEARABLE =
      Set.of("to", "cc", "bcc", "subject", "body", "attach");

  private final Senders senders;
  private final OutgoingFiles disk;
  private final Contents contents;
  private final AccountFiles received;
  private final Letterhead letterhead;
  private long bytesRead;

  public LetterWriter(
      Senders senders,
      Letterhead letterhead,
      OutgoingFiles disk,
      AccountFiles received,
      Contents contents) {
    this.senders = senders;
    this.letterhead = letterhead;
    this.received = received;
    this.disk = disk;
    this.contents = contents;
  }

  /** Applies to all the files of a message, those taken over from another included. */
  void requireWithinLimits(ParsedContent content) {
    disk.requireWithinLimits(
        (int) content.files().stream().filter(file -> !file.inline()).count(), content.fileBytes());
  }

  Composed write(Letter letter) {
    Require.that(
        letter.clear().isEmpty() && letter.edits().isEmpty(),
        "clear and edits are only for changing a draft.");
    requireSubject(letter.subject());
    List<Address> to = Recipients.typed("to", letter.to());
    Letterhead head = letterheadFor(to, false);
    return new Composed(
        sender(letter.fromAddress(), null, head),
        to,
        Recipients.typed("cc", letter.cc()),
        Recipients.typed("bcc", letter.bcc()),
        List.of(),
        Objects.requireNonNullElse(letter.subject(), ""),
        Threading.NONE.withTyped(letter.inReplyTo(), letter.references()),
        Content.of(head.signed(Body.typed(letter.body(), letter.format())))
            .with(files(letter.attach(), letter.attachFrom())));
  }

  /** Of the draft's headers only those that are checked and previewed are carried over. */
  Composed revise(Original draft, DraftMemory memory, Letter changes) {
    Require.that(
        changes.edits().isEmpty() || changes.body() == null, "Give body or edits, not both.");
    Set<String> cleared =
        changes.clear().stream()
            .map(name -> name.strip().toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());
    Require.that(
        CLEARABLE.containsAll(cleared),
        "clear takes any of to, cc, bcc, subject, body and attach.");
    requireSubject(changes.subject());
    List<Address> from = changes.fromAddress() == null ? stored(draft, "From") : List.of();
    String subject =
        cleared.contains("subject") ? "" : HeaderText.decode(draft.headers().wireValue("Subject"));
    List<Address> to = recipients(draft, "to", changes.to(), cleared);
    Letterhead head = letterheadFor(to, to.stream().anyMatch(memory::isReverseAlias));
    Threading threading = memory.threadingOf(draft);
    boolean follows =
        !threading.equals(Threading.NONE)
            || Subjects.hasPrefix(Folding.loosely(draft.report().subject()));
    return new Composed(
        from.isEmpty() ? sender(changes.fromAddress(), null, head) : head.naming(from.get(0)),
        to,
        recipients(draft, "cc", changes.cc(), cleared),
        recipients(draft, "bcc", changes.bcc(), cleared),
        stored(draft, "Reply-To"),
        Objects.requireNonNullElse(changes.subject(), subject),
        threading.withTyped(changes.inReplyTo(), changes.references()),
        content(draft.bytes().get(), changes, cleared, follows, memory.isOwners(draft), head)
            .with(files(changes.attach(), changes.attachFrom())));
  }

  static void requireSubject(@Nullable String typed) {
    Require.term("subject", typed);
    TypedText.requireNoMore("subject", "", Headings.oneLine(Objects.toString(typed, "")));
  }

  /** Behind an alias, a name or signature would tell who the owner is. */
  Letterhead letterheadFor(List<Address> to, boolean throughAlias) {
    return throughAlias
            || to.stream()
                .anyMatch(
                    entry -> entry.address().toLowerCase(Locale.ROOT).endsWith("@simplelogin.co"))
        ? Letterhead.NONE
        : letterhead;
  }

  /** A typed name is left off, or the sender list would not stop mail posing as someone else. */
  Address sender(@Nullable String typed, @Nullable String suggested, Letterhead head) {
    String chosen = typed != null ? typed : suggested != null ? suggested : senders.usual();
    List<Address> one = Recipients.typed("from_address", List.of(chosen));
    Require.that(one.size() == 1, "from_address must be one address.");
    return new Address(head.name(), one.get(0).address());
  }

  List<Content> files(List<String> paths, List<String> inMail) {
    return Stream.concat(disk.read(paths, this::file).stream(), received.named(inMail).stream())
        .toList();
  }

  /** The other accounts that the mail written so far takes files from. */
  List<String> otherAccounts() {
    return received.otherAccounts();
  }

  private Content file(Path path, byte[] bytes) {
    bytesRead += bytes.length;
    contents.makeRoom(bytesRead * Content.MEMORY_PER_BYTE);
    return Content.file(path.getFileName().toString(), bytes).from(path.toString());
  }

  private static Content content(
      byte[] draft,
      Letter changes,
      Set<String> cleared,
      boolean follows,
      boolean owners,
      Letterhead head) {
    boolean rewritten = changes.body() != null || cleared.contains("body");
    if (!rewritten && changes.edits().isEmpty() && !cleared.contains("attach")) {
      return Content.stored(draft);
    }
    RawMessage stored = new RawMessage(draft);
    Body before = Body.of(stored);
    Body body = cleared.contains("body") ? Body.EMPTY : before;
    if (changes.body() != null) {
      Body words = Body.typed(changes.body(), changes.format());
      Body quotation = follows ? body.quotation() : Body.EMPTY;
      // A caller that has read the draft may hand its quotation back.
      if (!quotation.text().isBlank() && words.repeats(quotation)) {
        words = Body.typed(Body.above(changes.body(), quotation), changes.format());
      }
      // What was written here with no signature goes through an alias, or is older than it.
      body = (owners || head.isIn(before) ? head.signed(words) : words).then(quotation);
    }
    return Content.of(Edits.applied(body, changes.edits()), stored, !cleared.contains("attach"));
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
