package dev.protontool.mail.internal.later;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Subjects;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.outgoing.Senders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells which mail answers which, by fingerprints that an order can keep: one for each Message-ID
 * of a thread, and for a reply that names none, one for the subject with each person.
 */
public record Replies(MailView view, Contents contents, Senders owner) {
  /** The first names the thread, and the last are those that a reply repeats. */
  private static final int MOST_IDS = 10;

  private static final int MOST_PEOPLE = 10;

  /** For each message, what a reply in its thread would have one of. */
  Map<Copy, List<String>> threadsOf(List<MailItem> messages) {
    Map<Copy, List<String>> references = contents.references(copiesOf(messages));
    Map<Copy, List<String>> threads = new HashMap<>();
    for (MailItem message : messages) {
      Envelope envelope = message.envelope();
      List<String> ids = idsAnsweredBy(message, references);
      if (ids.size() > MOST_IDS) {
        ids.subList(1, ids.size() - MOST_IDS + 1).clear();
      }
      Stream.ofNullable(envelope.messageId()).forEach(ids::add);
      threads.put(
          message.copy(),
          Stream.concat(
                  ids.stream().map(Replies::key),
                  Stream.concat(envelope.from().addresses().stream(), envelope.recipients())
                      .limit(MOST_PEOPLE)
                      .map(person -> key(envelope, person)))
              .distinct()
              .toList());
    }
    return threads;
  }

  /** The fingerprints of whatever other people have answered, in person, among these messages. */
  Set<String> answeredIn(List<MailItem> messages) {
    List<MailItem> suspects = messages.stream().filter(this::mayAnswer).toList();
    Map<Copy, Origin> origins = contents.origins(suspects);
    Map<Copy, List<String>> references = contents.references(copiesOf(suspects));
    Set<String> keys = new HashSet<>();
    for (MailItem message : suspects) {
      Origin origin = origins.get(message.copy());
      if (origin != null && !origin.automatic()) {
        List<String> ids = idsAnsweredBy(message, references);
        ids.forEach(id -> keys.add(key(id)));
        Envelope envelope = message.envelope();
        if (ids.isEmpty() && Subjects.isReply(envelope.foldedSubject())) {
          envelope.from().addresses().forEach(sender -> keys.add(key(envelope, sender)));
        }
      }
    }
    return keys;
  }

  static String key(String messageId) {
    return Fingerprints.of(messageId, 9);
  }

  private boolean mayAnswer(MailItem message) {
    return message.copy().mailbox().role() != Folder.Role.SENT
        && !view.isDraft(message.copy())
        && message.envelope().from().addresses().stream()
            .noneMatch(sender -> owner.own(sender.address()).isPresent());
  }

  /** Bridge adds a message's own internal ID to its References. */
  private static List<String> idsAnsweredBy(MailItem message, Map<Copy, List<String>> references) {
    return Stream.concat(
            references.getOrDefault(message.copy(), List.of()).stream()
                .filter(id -> !id.endsWith("@protonmail.internalid>")),
            message.envelope().inReplyTo().stream())
        .distinct()
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static String key(Envelope envelope, Address person) {
    return key(AddressSpellings.canonical(person.address()) + " " + envelope.topic());
  }

  private static List<Copy> copiesOf(List<MailItem> messages) {
    return messages.stream().map(MailItem::copy).toList();
  }
}
