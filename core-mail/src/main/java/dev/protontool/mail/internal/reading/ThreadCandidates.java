package dev.protontool.mail.internal.reading;

import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.EnvelopeScan;
import dev.protontool.mail.internal.store.cache.MailItem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Picks, from envelopes alone, the messages whose References are worth fetching. */
final class ThreadCandidates {
  /** Of those that no ID ties to the thread; the nearest in time are taken. */
  private static final int MOST_GUESSES = 500;

  private final EnvelopeScan mail;
  private final String owner;
  private int guesses;

  ThreadCandidates(EnvelopeScan mail, String owner) {
    this.mail = mail;
    this.owner = owner.toLowerCase(Locale.ROOT);
  }

  List<MailItem> of(List<MailItem> members, Set<String> ids, Set<Copy> examined) {
    Set<String> topics = new HashSet<>();
    Set<String> people = new HashSet<>();
    for (MailItem member : members) {
      topics.add(member.envelope().topic());
      people(member.envelope()).forEach(people::add);
    }
    topics.remove("");
    people.remove(owner);
    long start = members.stream().mapToLong(member -> member.copy().arrival()).min().orElse(0);
    Predicate<String> isKnown = ids::contains;
    List<MailItem> tied = new ArrayList<>();
    List<MailItem> guessed = new ArrayList<>();
    for (MailItem message : mail.messages()) {
      Envelope envelope = message.envelope();
      if (ids.contains(envelope.messageId()) || namesAny(envelope.inReplyTo(), isKnown)) {
        tied.add(message);
      } else if (topics.contains(envelope.topic())
          || (message.copy().arrival() >= start && isStray(envelope, people))) {
        guessed.add(message);
      }
    }
    tied.removeIf(message -> examined.contains(message.copy()));
    List<MailItem> nearest =
        guessed.stream()
            .filter(message -> !examined.contains(message.copy()))
            .sorted(
                Comparator.comparing(
                        (MailItem message) -> !topics.contains(message.envelope().topic()))
                    .thenComparingLong(message -> Math.abs(message.copy().arrival() - start)))
            .limit(MOST_GUESSES - guesses)
            .toList();
    guesses += nearest.size();
    tied.addAll(nearest);
    return tied;
  }

  static Stream<String> people(Envelope envelope) {
    return Stream.of(envelope.from(), envelope.to(), envelope.cc())
        .flatMap(header -> header.addresses().stream())
        .map(entry -> entry.address().toLowerCase(Locale.ROOT));
  }

  /** A reply or forward among the same people, whose parent is not here or is not named. */
  private boolean isStray(Envelope envelope, Set<String> people) {
    boolean answers =
        !envelope.inReplyTo().isEmpty()
            || envelope.topic().length() < envelope.foldedSubject().length();
    return answers
        && !namesAny(envelope.inReplyTo(), mail::hasMessageId)
        && people(envelope).anyMatch(people::contains);
  }

  private static boolean namesAny(List<String> named, Predicate<String> wanted) {
    for (String id : named) {
      if (wanted.test(id)) {
        return true;
      }
    }
    return false;
  }
}
