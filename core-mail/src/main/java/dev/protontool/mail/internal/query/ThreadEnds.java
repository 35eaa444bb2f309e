package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Subjects;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts a whole mailbox into threads by envelopes alone, to tell what follows a message. */
final class ThreadEnds {
  private final List<MailItem> mail;
  private final int[] parent;
  private final Map<MailItem.Key, Integer> places = new HashMap<>();
  private final Map<Integer, List<MailItem>> threads = new HashMap<>();
  private final Map<String, List<MailItem>> answers = new HashMap<>();

  /** The mail comes newest first. */
  ThreadEnds(List<MailItem> mail, Predicate<Address> isOwner) {
    this.mail = mail;
    parent = IntStream.range(0, mail.size()).toArray();
    Map<String, Integer> firstToName = new HashMap<>();
    Set<String> present = new HashSet<>();
    for (int at = 0; at < mail.size(); at++) {
      MailItem message = mail.get(at);
      places.put(message.key(), at);
      String id = message.envelope().messageId();
      if (id != null) {
        present.add(id);
        join(at, firstToName.putIfAbsent(id, at));
      }
      for (String answered : message.envelope().inReplyTo()) {
        join(at, firstToName.putIfAbsent(answered, at));
        answers.computeIfAbsent(answered, unused -> new ArrayList<>()).add(message);
      }
    }
    joinStrays(present, isOwner);
    for (int at = 0; at < mail.size(); at++) {
      threads.computeIfAbsent(root(at), unused -> new ArrayList<>(1)).add(mail.get(at));
    }
  }

  /** The message as it is listed in its own folder; empty for a draft. */
  Optional<MailItem> atHome(MailItem message) {
    return Optional.ofNullable(places.get(message.key())).map(mail::get);
  }

  /** Takes one that is {@link #atHome}. A reply follows its parent whatever the clocks said. */
  Stream<MailItem> after(MailItem message) {
    Envelope envelope = message.envelope();
    Stream<MailItem> later =
        threads.getOrDefault(root(places.getOrDefault(message.key(), 0)), List.of()).stream()
            .takeWhile(other -> other.copy().arrival() > message.copy().arrival())
            .filter(
                other ->
                    other.envelope().messageId() == null
                        || !envelope.inReplyTo().contains(other.envelope().messageId()));
    return Stream.concat(answers.getOrDefault(envelope.messageId(), List.of()).stream(), later)
        .filter(
            other ->
                envelope.messageId() == null
                    || !envelope.messageId().equals(other.envelope().messageId()))
        .distinct();
  }

  /** A reply whose parent is missing joins the latest mail of its subject with the same person. */
  private void joinStrays(Set<String> present, Predicate<Address> isOwner) {
    Map<String, Map<String, List<Integer>>> waiting = new HashMap<>();
    for (int at = 0; at < mail.size(); at++) {
      Envelope envelope = mail.get(at).envelope();
      boolean stray =
          envelope.topic().length() < envelope.foldedSubject().length()
              && !envelope.topic().isEmpty()
              && envelope.inReplyTo().stream().noneMatch(present::contains)
              && Subjects.isReply(envelope.foldedSubject());
      if (stray || waiting.containsKey(envelope.topic())) {
        Map<String, List<Integer>> byPerson =
            waiting.computeIfAbsent(envelope.topic(), unused -> new HashMap<>());
        for (Address person :
            Stream.of(
                    envelope.from().addresses().stream(),
                    envelope.replyTo().addresses().stream(),
                    envelope.recipients())
                .flatMap(header -> header)
                .distinct()
                .filter(isOwner.negate())
                .toList()) {
          List<Integer> replies =
              byPerson.computeIfAbsent(
                  person.address().toLowerCase(Locale.ROOT), unused -> new ArrayList<>());
          for (int reply : replies) {
            join(at, reply);
          }
          replies.clear();
          if (stray) {
            replies.add(at);
          }
        }
      }
    }
  }

  private void join(int one, @Nullable Integer other) {
    if (other != null) {
      parent[root(one)] = root(other);
    }
  }

  private int root(int start) {
    int at = start;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }
}
