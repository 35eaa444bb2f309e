package dev.protontool.mail.internal.reading;

import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Subjects;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which messages belong together: those that name the same message, directly or through others. */
final class Links {
  /** Bridge adds a message's own internal ID to its References, reply or not. */
  private static final String OWN_REFERENCE = "@protonmail.internalid>";

  private final Collection<MailItem> messages;
  private final Map<Copy, List<String>> references;

  /** A key is a message ID, or the copy of a message that is joined by its subject. */
  private final Map<Copy, Set<Object>> keysOf = new HashMap<>();

  private final Map<Object, List<MailItem>> holdersOf = new HashMap<>();

  Links(Collection<MailItem> messages, Map<Copy, List<String>> references) {
    this.messages = messages;
    this.references = references;
    for (MailItem message : messages) {
      Set<Object> keys = ids(message).collect(Collectors.toCollection(HashSet::new));
      keys.add(message.copy());
      parentBySubject(message).ifPresent(parent -> keys.add(parent.copy()));
      keysOf.put(message.copy(), keys);
      keys.forEach(key -> holdersOf.computeIfAbsent(key, unused -> new ArrayList<>()).add(message));
    }
  }

  List<MailItem> reachedFrom(List<MailItem> seeds) {
    List<MailItem> reached = new ArrayList<>(seeds);
    Set<Copy> seen =
        seeds.stream().map(MailItem::copy).collect(Collectors.toCollection(HashSet::new));
    Set<Object> followed = new HashSet<>();
    for (int i = 0; i < reached.size(); i++) {
      for (Object key : keysOf.getOrDefault(reached.get(i).copy(), Set.of())) {
        if (followed.add(key)) {
          holdersOf.getOrDefault(key, List.of()).stream()
              .filter(holder -> seen.add(holder.copy()))
              .forEach(reached::add);
        }
      }
    }
    return reached;
  }

  Set<String> idsOf(List<MailItem> members) {
    return members.stream().flatMap(this::ids).collect(Collectors.toSet());
  }

  private Stream<String> ids(MailItem message) {
    return Stream.of(
            Stream.ofNullable(message.envelope().messageId()),
            message.envelope().inReplyTo().stream(),
            referencesOf(message).stream())
        .flatMap(ids -> ids);
  }

  private List<String> referencesOf(MailItem message) {
    return references.getOrDefault(message.copy(), List.of());
  }

  /**
   * For a reply that names no parent, the one message that it most likely answers. Joining every
   * message of that subject would merge twelve monthly invoices into one thread.
   */
  private Optional<MailItem> parentBySubject(MailItem reply) {
    Envelope envelope = reply.envelope();
    if (!envelope.inReplyTo().isEmpty()
        || !referencesOf(reply).stream().allMatch(id -> id.endsWith(OWN_REFERENCE))
        || envelope.topic().isEmpty()
        || !Subjects.isReply(envelope.foldedSubject())) {
      return Optional.empty();
    }
    long arrival = reply.copy().arrival();
    Set<String> people = ThreadCandidates.people(envelope).collect(Collectors.toSet());
    return messages.stream()
        .filter(other -> !other.copy().equals(reply.copy()))
        .filter(other -> other.envelope().topic().equals(envelope.topic()))
        .min(
            Comparator.comparing((MailItem other) -> other.copy().arrival() > arrival)
                .thenComparingLong(
                    other ->
                        -ThreadCandidates.people(other.envelope())
                            .distinct()
                            .filter(people::contains)
                            .count())
                .thenComparingLong(other -> Math.abs(other.copy().arrival() - arrival)));
  }
}
