package dev.protontool.mail.internal.model;

import dev.protontool.safety.Address;
import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A message's envelope and structure, with the folded forms that searches compare. A cache holds
 * half a million, so each is one packed array and some parts that it shares with others. The rest
 * is decoded when asked for, and kept if there is room. Threads that race come to the same value.
 */
public final class Envelope {
  /** Starts the Message-ID of a request to leave a list, whose address a stranger chose. */
  public static final String UNSUBSCRIBE_ID = "<unsubscribe.";

  private static final int LONGEST_SUBJECT = 2000;

  // The order of the packed texts.
  private static final int MESSAGE_ID = 0;
  private static final int IN_REPLY_TO = 1;
  private static final int SUBJECT = 2;
  private static final int NUMBERS = 3;
  private static final int DATE = 4;

  private static final int OWN_BYTES = 64;

  /** The address headers, which are decoded at once as most repeat an earlier message's. */
  public record Parties(People from, People replyTo, People to, People cc, People bcc) {}

  /** A part that many envelopes have in common. */
  public interface Shared {
    /** What it takes in memory. */
    int bytes();
  }

  /** Gives the same object for all equal parts. */
  public interface Sharing {
    <T extends Shared> T one(T part);
  }

  /** Turns what the server sent into values, on any thread. */
  public interface Decoder {
    String subject(String wire, Supplier<String> wireStructure);

    /** Empty past the limits of a {@link Layout}. */
    Optional<Layout> layout(String wire);
  }

  /** The subject as it is shown, searched and threaded. */
  public record Subject(String shown, String folded, String topic) {
    int bytes() {
      return 24
          + Footprint.of(shown)
          + Footprint.of(folded)
          + (topic.length() == folded.length() ? 0 : Footprint.of(topic));
    }
  }

  /** What a search needs of the structure. */
  public record FileNames(boolean tooComplex, List<String> documents, String folded) {
    private static final FileNames NONE = new FileNames(false, List.of(), "");

    boolean isNone() {
      return !tooComplex && documents.isEmpty();
    }

    int bytes() {
      return isNone() ? 0 : 24 + Footprint.of(documents) + Footprint.of(folded);
    }
  }

  private record Ids(@Nullable String own, List<String> answered) {
    int bytes() {
      return 24 + (own == null ? 0 : Footprint.of(own)) + Footprint.of(answered);
    }
  }

  private final byte[] packed;
  private final Outline outline;
  private final People from;
  private final People replyTo;
  private final People to;
  private final People cc;
  private final People bcc;
  private final IntPredicate room;

  private @Nullable Ids ids;
  private @Nullable Subject subject;
  private @Nullable FileNames fileNames;
  private @Nullable Layout layout;

  /** No ID is empty or has a space in it. */
  public Envelope(
      String date,
      String wireSubject,
      Parties parties,
      @Nullable String messageId,
      List<String> inReplyTo,
      String wireStructure,
      Decoder decoder) {
    StringBuilder numbers = new StringBuilder();
    outline = new Outline(wireStructure, numbers, decoder);
    packed =
        PackedTexts.of(
            messageId == null ? "" : messageId,
            String.join(" ", inReplyTo),
            wireSubject,
            numbers.toString(),
            date);
    from = parties.from();
    replyTo = parties.replyTo();
    to = parties.to();
    cc = parties.cc();
    bcc = parties.bcc();
    room = bytes -> true;
  }

  private Envelope(Envelope same, Sharing parts, IntPredicate room) {
    packed = same.packed;
    outline = parts.one(same.outline);
    from = shared(same.from, parts);
    replyTo = shared(same.replyTo, parts);
    to = shared(same.to, parts);
    cc = shared(same.cc, parts);
    bcc = shared(same.bcc, parts);
    this.room = room;
  }

  /**
   * The same envelope for a cache to hold.
   *
   * @param room is asked before so many decoded bytes are kept
   */
  public Envelope sharing(Sharing parts, IntPredicate room) {
    Envelope kept = new Envelope(this, parts, room);
    Subject decoded = subject;
    FileNames names = fileNames;
    return decoded == null || names == null ? kept : kept.knowing(decoded, names);
  }

  /** Takes what has been decoded elsewhere. */
  public Envelope knowing(Subject decoded, FileNames names) {
    keep(decoded);
    keep(names);
    return this;
  }

  /** Names the parts that it shares. */
  public void showParts(Sharing parts) {
    parts.one(outline);
    List.of(from, replyTo, to, cc, bcc).forEach(header -> shared(header, parts));
  }

  public String wireSubject() {
    return PackedTexts.get(packed, SUBJECT);
  }

  public String wireStructure() {
    return outline.filledWith(PackedTexts.get(packed, NUMBERS));
  }

  /** The Date header, unparsed. */
  public String date() {
    return PackedTexts.get(packed, DATE);
  }

  public String subject() {
    return decodedSubject().shown();
  }

  public String foldedSubject() {
    return decodedSubject().folded();
  }

  /** The folded subject without Re: and the like. */
  public String topic() {
    return decodedSubject().topic();
  }

  public People from() {
    return from;
  }

  public People replyTo() {
    return replyTo;
  }

  public People to() {
    return to;
  }

  public People cc() {
    return cc;
  }

  public People bcc() {
    return bcc;
  }

  /** To, Cc and Bcc. */
  public Stream<Address> recipients() {
    return Stream.of(to(), cc(), bcc()).flatMap(header -> header.addresses().stream());
  }

  public @Nullable String messageId() {
    return ids().own();
  }

  public List<String> inReplyTo() {
    return ids().answered();
  }

  /** Such a message can still be listed, moved and have its headers read. */
  public boolean isTooComplex() {
    return fileNames().tooComplex();
  }

  public Layout layout() {
    Layout decoded = layout;
    if (decoded == null) {
      decoded = decodedLayout().orElseThrow(Layout::tooComplex);
    }
    return decoded;
  }

  public List<String> documentNames() {
    return fileNames().documents();
  }

  /** Its documents' names, one to a line. */
  public String foldedFileNames() {
    return fileNames().folded();
  }

  public boolean isUnsubscribeRequest() {
    return PackedTexts.get(packed, MESSAGE_ID).startsWith(UNSUBSCRIBE_ID);
  }

  /** What it takes in memory, without what it shares or has decoded. */
  public int bytes() {
    return OWN_BYTES + Footprint.ofArray(packed.length);
  }

  /** What it has been given room for. */
  public int decodedBytes() {
    return (ids == null ? 0 : ids.bytes())
        + (subject == null ? 0 : subject.bytes())
        + (fileNames == null ? 0 : fileNames.bytes())
        + (layout == null ? 0 : layout.bytes());
  }

  public Subject decodedSubject() {
    Subject decoded = subject;
    if (decoded == null) {
      String shown = shortened(outline.decoder.subject(wireSubject(), this::wireStructure));
      String folded = Folding.loosely(shown);
      decoded = new Subject(shown, folded, Subjects.topic(folded));
      keep(decoded);
    }
    return decoded;
  }

  public FileNames fileNames() {
    FileNames decoded = fileNames;
    if (decoded == null) {
      Optional<Layout> parts = Optional.ofNullable(layout).or(this::decodedLayout);
      List<String> names = parts.map(Layout::documentNames).orElse(List.of());
      decoded =
          new FileNames(
              parts.isEmpty(),
              names,
              names.isEmpty()
                  ? ""
                  : names.stream().map(Folding::loosely).collect(Collectors.joining("\n")));
      keep(decoded);
    }
    return decoded;
  }

  private Ids ids() {
    Ids decoded = ids;
    if (decoded == null) {
      String own = PackedTexts.get(packed, MESSAGE_ID);
      String answered = PackedTexts.get(packed, IN_REPLY_TO);
      decoded =
          new Ids(
              own.isEmpty() ? null : own,
              answered.isEmpty() ? List.of() : List.of(answered.split(" ", -1)));
      if (room.test(decoded.bytes())) {
        ids = decoded;
      }
    }
    return decoded;
  }

  private Optional<Layout> decodedLayout() {
    Optional<Layout> decoded = outline.decoder.layout(wireStructure());
    if (decoded.isPresent() && room.test(decoded.get().bytes())) {
      layout = decoded.get();
    }
    return decoded;
  }

  private void keep(Subject decoded) {
    if (room.test(decoded.bytes())) {
      subject = decoded;
    }
  }

  private void keep(FileNames decoded) {
    if (decoded.isNone()) {
      fileNames = FileNames.NONE;
    } else if (room.test(decoded.bytes())) {
      fileNames = decoded;
    }
  }

  private static People shared(People header, Sharing parts) {
    return header.addresses().isEmpty() ? People.NOBODY : parts.one(header);
  }

  private static String shortened(String subject) {
    return subject.length() <= LONGEST_SUBJECT
        ? subject
        : subject.substring(0, subject.offsetByCodePoints(0, LONGEST_SUBJECT / 2)) + "…";
  }
}
