package dev.protontool.mail.internal.query;

import dev.protontool.mail.Search;
import dev.protontool.mail.internal.arguments.Days;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Folding;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * A search with its terms folded; an empty term asks for nothing.
 *
 * @param since the first second to include
 * @param before the first second to leave out
 * @param flagKeys the IMAP search keys for its flags, or empty
 */
record Criteria(
    String text,
    String from,
    String to,
    String subject,
    long since,
    long before,
    String flagKeys,
    boolean hasAttachment) {

  static Criteria of(Search search, ZoneId zone) {
    return new Criteria(
        folded(search.text()),
        folded(search.from()),
        folded(search.to()),
        folded(search.subject()),
        Days.startOf(search.since(), zone, Long.MIN_VALUE),
        Days.startOf(search.before(), zone, Long.MAX_VALUE),
        ((search.unreadOnly() ? "UNSEEN" : "") + (search.flaggedOnly() ? " FLAGGED" : "")).strip(),
        search.hasAttachment());
  }

  /** Whether it has a term and nothing that narrows it first, and so may read every envelope. */
  boolean mayReadEverything() {
    return !(text + from + to + subject).isEmpty()
        && since == Long.MIN_VALUE
        && before == Long.MAX_VALUE
        && flagKeys.isEmpty();
  }

  /** Whether everything but {@link #text} holds. */
  boolean allows(Envelope envelope) {
    return (from.isEmpty() || envelope.from().folded().contains(from))
        && (subject.isEmpty() || envelope.foldedSubject().contains(subject))
        && (to.isEmpty() || isAddressedTo(envelope, to))
        && !(hasAttachment && envelope.documentNames().isEmpty() && !envelope.isTooComplex());
  }

  /** Whether {@link #text} is found without reading the body. */
  boolean findsTextIn(Envelope envelope) {
    return text.isEmpty()
        || envelope.foldedSubject().contains(text)
        || envelope.from().folded().contains(text)
        || envelope.replyTo().folded().contains(text)
        || isAddressedTo(envelope, text)
        || envelope.foldedFileNames().contains(text);
  }

  private static boolean isAddressedTo(Envelope envelope, String term) {
    return envelope.to().folded().contains(term)
        || envelope.cc().folded().contains(term)
        || envelope.bcc().folded().contains(term);
  }

  private static String folded(@Nullable String term) {
    return term == null ? "" : Folding.of(term);
  }
}
