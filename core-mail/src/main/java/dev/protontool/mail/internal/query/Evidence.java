package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.MatchSoFar;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Phrase;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.text.Folding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Answers each leaf of a condition from what is at hand, and fetches no message. */
final class Evidence {
  private final MailView view;
  private final Bodies bodies;
  private final Owner owner;
  private final Scope scope;
  private final Map<Mailbox, Timeline> listed = new HashMap<>();

  Evidence(MailView view, Bodies bodies, Owner owner, Scope scope) {
    this.view = view;
    this.bodies = bodies;
    this.owner = owner;
    this.scope = scope;
  }

  /**
   * Judges a candidate as if it lay where {@code copy} does.
   *
   * @param inDocuments whether words count that only a document may hold
   */
  MatchSoFar of(Condition leaf, Candidate candidate, Copy copy, boolean inDocuments) {
    if (leaf instanceof Condition.Arrived time) {
      return MatchSoFar.of(copy.arrival() >= time.since() && copy.arrival() < time.before());
    }
    if (leaf instanceof Condition.Size size) {
      return MatchSoFar.of(copy.size() > size.above() && copy.size() < size.below());
    }
    if (leaf instanceof Condition.Flag flag) {
      return MatchSoFar.of(view.flagTest(flag.key()).test(copy));
    }
    if (leaf instanceof Condition.In in) {
      return copy.mailbox().equals(scope.places().get(in))
          ? MatchSoFar.YES
          : twins(in, copy).isEmpty() ? MatchSoFar.NO : candidate.knows(in);
    }
    if (candidate.described == null || leaf == Condition.Is.IN_ANY_FOLDER) {
      return leaf == Condition.Is.IN_ANY_FOLDER ? MatchSoFar.YES : MatchSoFar.UNKNOWN;
    }
    Envelope envelope = candidate.described.envelope();
    if (leaf instanceof Condition.Words words && words.field() != Condition.Field.LIST) {
      if (words.field() != Condition.Field.ANYWHERE) {
        return MatchSoFar.of(isIn(envelope, words.field(), words.phrase()));
      }
      MatchSoFar found = inMessage(words, candidate);
      return found == MatchSoFar.NO && inDocuments ? inDocuments(words.phrase(), candidate) : found;
    }
    if (leaf instanceof Condition.Me me) {
      return MatchSoFar.of(people(envelope, me.field()).anyMatch(owner::has));
    }
    if (leaf == Condition.Is.INVITE && CalendarMail.filesOf(envelope).isEmpty()) {
      return MatchSoFar.NO;
    }
    return leaf == Condition.Is.WITH_DOCUMENT
        ? MatchSoFar.of(!envelope.documentNames().isEmpty() || envelope.isTooComplex())
        : candidate.knows(leaf);
  }

  /** Whether the cache alone shows that the words are nowhere in a message, or its documents. */
  boolean rulesOut(Condition.Words words, Copy copy) {
    Envelope envelope = copy.cachedEnvelope();
    if (envelope == null || words.field() == Condition.Field.LIST) {
      return false;
    }
    boolean mayBeInside =
        words.field() == Condition.Field.ANYWHERE
            && (bodies.holds(copy, words.phrase()) != MatchSoFar.NO
                || copy.hasFilesInBody()
                || !envelope.documentNames().isEmpty());
    return !mayBeInside && !isIn(envelope, words.field(), words.phrase());
  }

  /** In the envelope or the body. */
  MatchSoFar inMessage(Condition.Words words, Candidate candidate) {
    if (isIn(candidate.message().envelope(), words.field(), words.phrase())) {
      return MatchSoFar.YES;
    }
    MatchSoFar learnt = candidate.knows(words);
    MatchSoFar found =
        learnt == MatchSoFar.UNKNOWN ? bodies.holds(candidate.copy, words.phrase()) : learnt;
    if (found == MatchSoFar.YES) {
      // The cache may drop the text before the next question.
      candidate.learn(words, true);
    }
    return found;
  }

  /** The copies in that place which may be the same message. */
  List<Copy> twins(Condition.In in, Copy copy) {
    return listed
        .computeIfAbsent(Objects.requireNonNull(scope.places().get(in)), view::of)
        .twins(copy);
  }

  private MatchSoFar inDocuments(Phrase phrase, Candidate candidate) {
    if (candidate.inDocuments != null) {
      return MatchSoFar.of(candidate.inDocuments.phrases().contains(phrase));
    }
    return DocumentSearch.mayFindIn(candidate.message())
            && bodies.documentsMayHold(candidate.copy, phrase)
        ? MatchSoFar.UNKNOWN
        : MatchSoFar.NO;
  }

  private static boolean isIn(Envelope envelope, Condition.Field field, Phrase phrase) {
    return switch (field) {
      case FROM -> phrase.isIn(envelope.from().folded());
      case FROM_ADDRESS ->
          envelope.from().addresses().stream()
              .anyMatch(sender -> phrase.isIn(Folding.loosely(sender.address())));
      case TO ->
          phrase.isIn(envelope.to().folded())
              || isIn(envelope, Condition.Field.CC, phrase)
              || isIn(envelope, Condition.Field.BCC, phrase);
      case CC -> phrase.isIn(envelope.cc().folded());
      case BCC -> phrase.isIn(envelope.bcc().folded());
      case SUBJECT -> phrase.isIn(envelope.foldedSubject());
      case FILENAME -> phrase.isIn(envelope.foldedFileNames());
      case LIST -> false;
      case ANYWHERE ->
          phrase.isIn(envelope.foldedSubject())
              || phrase.isIn(envelope.from().folded())
              || phrase.isIn(envelope.replyTo().folded())
              || isIn(envelope, Condition.Field.TO, phrase)
              || phrase.isIn(envelope.foldedFileNames());
    };
  }

  private static Stream<Address> people(Envelope envelope, Condition.Field field) {
    return switch (field) {
      case FROM -> envelope.from().addresses().stream();
      case CC -> envelope.cc().addresses().stream();
      case BCC -> envelope.bcc().addresses().stream();
      default -> envelope.recipients();
    };
  }
}
