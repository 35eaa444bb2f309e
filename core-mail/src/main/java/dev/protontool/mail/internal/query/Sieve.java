package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.documents.calendar.Notice;
import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.model.MatchSoFar;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Phrase;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.shared.text.Folding;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which messages meet a condition. It goes from the cheapest evidence to the dearest, and
 * fetches each only for the messages that are still undecided.
 */
final class Sieve {
  private final MailView view;
  private final Contents contents;
  private final Bodies bodies;
  private final Evidence evidence;
  private final OpenThreads threads;
  private final CalendarMail calendars;
  private final @Nullable DocumentSearch documents;
  private final Condition condition;
  private final Scope scope;
  private final Timeline timeline;
  private final List<Condition.Flag> flags;
  private final List<Condition.Words> anywhere;
  private final List<Condition.Words> required;
  private final List<Phrase> phrases;
  private final Set<Copy> withUnsearchedDocuments = new HashSet<>();

  /** With no {@code documents}, none is looked into. */
  Sieve(
      MailView view,
      Contents contents,
      Bodies bodies,
      Evidence evidence,
      OpenThreads threads,
      CalendarMail calendars,
      @Nullable DocumentSearch documents,
      Condition condition,
      Scope scope,
      Timeline timeline) {
    this.view = view;
    this.contents = contents;
    this.bodies = bodies;
    this.evidence = evidence;
    this.threads = threads;
    this.calendars = calendars;
    this.documents = documents;
    this.condition = condition;
    this.scope = scope;
    this.timeline = timeline;
    flags = condition.leaves(Condition.Flag.class);
    anywhere = wordsIn(Condition.Field.ANYWHERE);
    required = condition.required(Condition.Words.class).toList();
    phrases = anywhere.stream().map(Condition.Words::phrase).toList();
  }

  /** Whether envelopes may not be enough. */
  boolean loadsMessages() {
    return !anywhere.isEmpty() || !wordsIn(Condition.Field.LIST).isEmpty() || !lookUps().isEmpty();
  }

  /** Those whose documents might have made them match. */
  Set<Copy> withUnsearchedDocuments() {
    return withUnsearchedDocuments;
  }

  /** By date, size, flags, folder and what is cached. */
  boolean mayMatch(Copy copy) {
    // Most of a mailbox ends here, before any object is made for it.
    for (int i = 0; i < required.size(); i++) {
      if (evidence.rulesOut(required.get(i), copy)) {
        return false;
      }
    }
    return scope.admits(copy) && verdict(new Candidate(copy)) != MatchSoFar.NO;
  }

  /** Whether a copy that {@link #mayMatch} is a message of its own that does, envelope unseen. */
  boolean surelyMatches(Copy copy) {
    return !timeline.mayRepeat(copy) && verdict(new Candidate(copy)) == MatchSoFar.YES;
  }

  /** Each message once that its envelope does not rule out. */
  List<Candidate> byEnvelope(List<Copy> copies) {
    List<Candidate> kept = new ArrayList<>();
    for (MailItem message : contents.describe(copies)) {
      Candidate candidate = new Candidate(message.copy());
      candidate.described = message;
      if ((verdict(candidate) != MatchSoFar.NO || documentsMightHelp(candidate))
          && !view.isDeleted(message.copy())
          && !contents.repeats(message, timeline, twin -> standsFor(twin, message.copy()))) {
        kept.add(candidate);
      }
    }
    scope.places().keySet().forEach(in -> learnPlace(in, undecided(kept, in)));
    return kept;
  }

  /** How many of them {@link #byContent} or {@link #matches} would have to load. */
  int undecided(List<Candidate> candidates) {
    return (int)
        candidates.stream().filter(candidate -> verdict(candidate) == MatchSoFar.UNKNOWN).count();
  }

  void byContent(List<Candidate> candidates) {
    lookUps().forEach((state, lookUp) -> learn(undecided(candidates, state), state, lookUp));
    for (Condition.Words list : wordsIn(Condition.Field.LIST)) {
      learn(
          undecided(candidates, list),
          list,
          messages -> onList(name -> list.phrase().isIn(Folding.loosely(name)), messages));
    }
    List<Candidate> unread =
        candidates.stream()
            .filter(
                candidate ->
                    anywhere.stream()
                            .anyMatch(
                                words -> evidence.inMessage(words, candidate) == MatchSoFar.UNKNOWN)
                        && verdict(candidate) == MatchSoFar.UNKNOWN)
            .toList();
    Map<Copy, List<Phrase>> held = bodies.scan(messagesOf(unread), phrases);
    for (Candidate candidate : unread) {
      List<Phrase> found = held.get(candidate.copy);
      if (found != null) {
        anywhere.forEach(words -> candidate.learn(words, found.contains(words.phrase())));
      }
    }
  }

  /** The last word on a candidate, for which its documents may be read. */
  boolean matches(Candidate candidate) {
    if (documents != null
        && verdict(candidate) == MatchSoFar.UNKNOWN
        && DocumentSearch.mayFindIn(candidate.message())) {
      candidate.inDocuments = documents.search(candidate.message(), phrases);
    }
    if (verdict(candidate) != MatchSoFar.YES) {
      if (documentsMightHelp(candidate)
          || (candidate.inDocuments != null && !candidate.inDocuments.whole())) {
        withUnsearchedDocuments.add(candidate.copy);
      }
      return false;
    }
    // Copies in two folders can differ in their flags, and both match.
    return flags.isEmpty()
        || !contents.repeats(
            candidate.message(),
            timeline,
            twin ->
                isPresent(twin) && verdict(candidate, twin, documents != null) == MatchSoFar.YES);
  }

  private MatchSoFar verdict(Candidate candidate) {
    return verdict(candidate, candidate.copy, documents != null);
  }

  private MatchSoFar verdict(Candidate candidate, Copy copy, boolean inDocuments) {
    return condition.given(leaf -> evidence.of(leaf, candidate, copy, inDocuments));
  }

  private boolean documentsMightHelp(Candidate candidate) {
    return documents == null
        && !anywhere.isEmpty()
        && DocumentSearch.mayFindIn(candidate.message())
        && condition.given(
                leaf ->
                    leaf instanceof Condition.Words words
                            && anywhere.contains(words)
                            && evidence.inMessage(words, candidate) != MatchSoFar.YES
                        ? MatchSoFar.UNKNOWN
                        : evidence.of(leaf, candidate, candidate.copy, false))
            != MatchSoFar.NO;
  }

  /** A label or All Mail only shows what a folder holds, be that Trash. */
  private boolean standsFor(Copy twin, Copy copy) {
    return !copy.mailbox().isRealFolder()
        || (isPresent(twin)
            && flags.stream()
                .map(flag -> view.flagTest(flag.key()))
                .allMatch(has -> has.test(twin) == has.test(copy)));
  }

  private boolean isPresent(Copy copy) {
    return scope.admits(copy) && !view.isDeleted(copy);
  }

  private List<Candidate> undecided(List<Candidate> candidates, Condition leaf) {
    return candidates.stream()
        .filter(
            candidate ->
                evidence.of(leaf, candidate, candidate.copy, false) == MatchSoFar.UNKNOWN
                    && verdict(candidate) == MatchSoFar.UNKNOWN)
        .toList();
  }

  private void learnPlace(Condition.In in, List<Candidate> candidates) {
    Map<Copy, MailItem> there = new HashMap<>();
    contents
        .describe(
            candidates.stream()
                .flatMap(one -> evidence.twins(in, one.copy).stream())
                .distinct()
                .toList())
        .forEach(twin -> there.put(twin.copy(), twin));
    for (Candidate candidate : candidates) {
      candidate.learn(
          in,
          evidence.twins(in, candidate.copy).stream()
              .filter(twin -> !view.isDeleted(twin))
              .map(there::get)
              .anyMatch(twin -> twin != null && twin.isSameMessageAs(candidate.message())));
    }
  }

  private Map<Copy, Boolean> onList(Predicate<String> wanted, List<MailItem> messages) {
    Map<Copy, Origin> origins = contents.origins(messages);
    Map<Copy, Boolean> answers = new HashMap<>();
    for (MailItem message : messages) {
      Origin origin = origins.get(message.copy());
      if (origin != null) {
        answers.put(
            message.copy(),
            Optional.ofNullable(origin.listName(message.envelope())).filter(wanted).isPresent());
      }
    }
    return answers;
  }

  /** What could not be read gets no answer, and so matches neither a leaf nor its opposite. */
  private static void learn(
      List<Candidate> candidates,
      Condition leaf,
      Function<List<MailItem>, Map<Copy, Boolean>> lookUp) {
    Map<Copy, Boolean> answers =
        candidates.isEmpty() ? Map.of() : lookUp.apply(messagesOf(candidates));
    for (Candidate candidate : candidates) {
      Optional.ofNullable(answers.get(candidate.copy))
          .ifPresent(holds -> candidate.learn(leaf, holds));
    }
  }

  /** How to find each state that is asked about and that no envelope shows. */
  private Map<Condition.Is, Function<List<MailItem>, Map<Copy, Boolean>>> lookUps() {
    Map<Condition.Is, Function<List<MailItem>, Map<Copy, Boolean>>> all =
        new EnumMap<>(Condition.Is.class);
    all.put(Condition.Is.BULK, messages -> onList(name -> true, messages));
    all.put(Condition.Is.INVITE, this::inviting);
    all.put(Condition.Is.AWAITING_ME, threads::awaitingOwner);
    all.put(Condition.Is.AWAITING_THEM, threads::awaitingOthers);
    all.keySet().retainAll(condition.leaves(Condition.Is.class));
    return all;
  }

  private Map<Copy, Boolean> inviting(List<MailItem> messages) {
    Map<Copy, Boolean> answers = new HashMap<>();
    calendars
        .read(messages)
        .forEach((copy, notices) -> answers.put(copy, notices.has(Notice.Kind.INVITATION)));
    return answers;
  }

  private List<Condition.Words> wordsIn(Condition.Field field) {
    return condition.leaves(Condition.Words.class).stream()
        .filter(words -> words.field() == field)
        .toList();
  }

  private static List<MailItem> messagesOf(List<Candidate> candidates) {
    return candidates.stream().map(Candidate::message).toList();
  }
}
