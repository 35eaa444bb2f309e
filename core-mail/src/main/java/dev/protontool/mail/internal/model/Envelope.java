package dev.protontool.mail.internal.model;

import dev.protontool.safety.Address;
import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A message's envelope and structure, with the folded forms that searches compare. Most calls look
 * at one field of every message, so the subject and the structure are decoded when first asked for.
 * Threads that race to do so come to the same value.
 */
public final class Envelope {
  /** Starts the Message-ID of a request to leave a list, whose address a stranger chose. */
  public static final String UNSUBSCRIBE_ID = "<unsubscribe.";

  private static final int LONGEST_SUBJECT = 2000;

  /** The address headers, which are decoded at once as most repeat an earlier message's. */
  public record Parties(People from, People replyTo, People to, People cc, People bcc) {
    int chars() {
      return from.folded().length()
          + replyTo.folded().length()
          + to.folded().length()
          + cc.folded().length()
          + bcc.folded().length();
    }
  }

  /** Turns what the server sent into values, on any thread. */
  public interface Decoder {
    String subject(String wire, String wireStructure);

    /** Empty past the limits of a {@link Layout}. */
    Optional<Layout> layout(String wire);
  }

  /** The subject as it is shown, searched and threaded. */
  public record Subject(String shown, String folded, String topic) {}

  /** What a search needs of the structure. */
  public record FileNames(boolean tooComplex, List<String> documents, String folded) {}

  private final String date;
  private final String wireSubject;
  private final Parties parties;
  private final @Nullable String messageId;
  private final List<String> inReplyTo;
  private final String wireStructure;
  private final Decoder decoder;
  private @Nullable Subject subject;
  private @Nullable FileNames fileNames;
  private @Nullable Layout layout;

  public Envelope(
      String date,
      String wireSubject,
      Parties parties,
      @Nullable String messageId,
      List<String> inReplyTo,
      String wireStructure,
      Decoder decoder) {
    this.date = date;
    this.wireSubject = wireSubject;
    this.parties = parties;
    this.messageId = messageId;
    this.inReplyTo = inReplyTo;
    this.wireStructure = wireStructure;
    this.decoder = decoder;
  }

  /** Takes what another process has decoded already. */
  public Envelope knowing(Subject decoded, FileNames names) {
    subject = decoded;
    fileNames = names;
    return this;
  }

  public String wireStructure() {
    return wireStructure;
  }

  /** The Date header, unparsed. */
  public String date() {
    return date;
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
    return parties.from();
  }

  public People replyTo() {
    return parties.replyTo();
  }

  public People to() {
    return parties.to();
  }

  public People cc() {
    return parties.cc();
  }

  public People bcc() {
    return parties.bcc();
  }

  /** To, Cc and Bcc. */
  public Stream<Address> recipients() {
    return Stream.of(to(), cc(), bcc()).flatMap(header -> header.addresses().stream());
  }

  public @Nullable String messageId() {
    return messageId;
  }

  public List<String> inReplyTo() {
    return inReplyTo;
  }

  /** Such a message can still be listed, moved and have its headers read. */
  public boolean isTooComplex() {
    return fileNames().tooComplex();
  }

  public Layout layout() {
    Layout decoded = layout;
    if (decoded == null) {
      decoded = decoder.layout(wireStructure).orElseThrow(Layout::tooComplex);
      layout = decoded;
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
    return messageId != null && messageId.startsWith(UNSUBSCRIBE_ID);
  }

  /** Roughly what keeping this costs once decoded, as if it shared nothing with other envelopes. */
  public int bytes() {
    return 600
        + 5 * wireSubject.length()
        + 6 * parties.chars()
        + 100 * inReplyTo.size()
        + 3 * wireStructure.length();
  }

  public Subject decodedSubject() {
    Subject decoded = subject;
    if (decoded == null) {
      String shown = shortened(decoder.subject(wireSubject, wireStructure));
      String folded = Folding.loosely(shown);
      decoded = new Subject(shown, folded, Subjects.topic(folded));
      subject = decoded;
    }
    return decoded;
  }

  public FileNames fileNames() {
    FileNames decoded = fileNames;
    if (decoded == null) {
      Optional<Layout> parts = decoder.layout(wireStructure);
      List<String> names = parts.map(Layout::documentNames).orElse(List.of());
      decoded =
          new FileNames(
              parts.isEmpty(),
              names,
              names.isEmpty()
                  ? ""
                  : names.stream().map(Folding::loosely).collect(Collectors.joining("\n")));
      parts.ifPresent(found -> layout = found);
      fileNames = decoded;
    }
    return decoded;
  }

  private static String shortened(String subject) {
    return subject.length() <= LONGEST_SUBJECT
        ? subject
        : subject.substring(0, subject.offsetByCodePoints(0, LONGEST_SUBJECT / 2)) + "…";
  }
}
