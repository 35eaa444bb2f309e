package dev.protontool.mail.internal.view;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.Subjects;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.cache.ArrivalAndSize;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.outgoing.Senders;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the owner's replies to hidden mail, and forwards of it, which give away its subject, text
 * and sender.
 */
record HiddenReplies(MailStore store, Contents contents, Senders senders) {
  /** At least one copy of each such message that {@code asked} has a copy of. */
  List<Copy> among(Collection<Copy> asked, Set<Copy> hidden) {
    if (hidden.isEmpty()) {
      return List.of();
    }
    List<Copy> written =
        store.folders().all().stream()
            .filter(HiddenReplies::holdsOwnMail)
            .flatMap(mailbox -> store.of(mailbox).candidates().stream())
            .toList();
    List<MailItem> suspects = answersAmong(worthALook(asked, written));
    if (suspects.isEmpty()) {
      return List.of();
    }
    List<MailItem> own = contents.describe(written);
    Set<String> addresses =
        Stream.concat(senders.all().stream(), own.stream().flatMap(HiddenReplies::sendersOf))
            .map(AddressSpellings::canonical)
            .collect(Collectors.toSet());
    List<MailItem> answers =
        Stream.concat(
                own.stream().filter(HiddenReplies::isAnswer),
                suspects.stream()
                    .filter(
                        message ->
                            sendersOf(message)
                                .map(AddressSpellings::canonical)
                                .anyMatch(addresses::contains)))
            .toList();
    return following(contents.describe(List.copyOf(hidden)), answers);
  }

  /** Also the answers to those answers, which quote them in turn. */
  private static List<Copy> following(List<MailItem> hidden, List<MailItem> answers) {
    Map<String, List<MailItem>> byParent = new HashMap<>();
    Map<String, List<MailItem>> byTopic = new HashMap<>();
    for (MailItem answer : answers) {
      Envelope envelope = answer.envelope();
      envelope
          .inReplyTo()
          .forEach(id -> byParent.computeIfAbsent(id, unused -> new ArrayList<>()).add(answer));
      // A draft on Bridge, and many a forward, names no parent.
      if (envelope.inReplyTo().isEmpty()) {
        byTopic.computeIfAbsent(envelope.topic(), unused -> new ArrayList<>()).add(answer);
      }
    }
    List<Copy> found = new ArrayList<>();
    Deque<MailItem> parents = new ArrayDeque<>(hidden);
    while (!parents.isEmpty()) {
      Envelope parent = parents.remove().envelope();
      Stream.of(byParent.remove(parent.messageId()), byTopic.remove(parent.topic()))
          .filter(Objects::nonNull)
          .flatMap(List::stream)
          .forEach(
              answer -> {
                found.add(answer.copy());
                parents.add(answer);
              });
    }
    return found;
  }

  /**
   * The owner's mail in the inbox is in Sent too, and a label or view mostly repeats a folder, so
   * neither needs its envelopes fetched.
   */
  private static List<Copy> worthALook(Collection<Copy> asked, List<Copy> written) {
    Set<ArrivalAndSize> sought = asked.stream().map(ArrivalAndSize::of).collect(Collectors.toSet());
    Set<ArrivalAndSize> filed =
        asked.stream()
            .filter(copy -> copy.mailbox().isRealFolder())
            .map(ArrivalAndSize::of)
            .collect(Collectors.toSet());
    return Stream.concat(
            written.stream().filter(copy -> sought.contains(ArrivalAndSize.of(copy))),
            asked.stream()
                .filter(
                    copy -> copy.mailbox().role() != Role.INBOX && !holdsOwnMail(copy.mailbox()))
                .filter(
                    copy ->
                        copy.mailbox().isRealFolder() || !filed.contains(ArrivalAndSize.of(copy))))
        .toList();
  }

  private List<MailItem> answersAmong(List<Copy> copies) {
    return contents.describe(copies).stream().filter(HiddenReplies::isAnswer).toList();
  }

  private static boolean isAnswer(MailItem message) {
    return !message.envelope().inReplyTo().isEmpty()
        || Subjects.hasPrefix(message.envelope().foldedSubject());
  }

  private static boolean holdsOwnMail(Mailbox mailbox) {
    return mailbox.role() == Role.SENT || mailbox.role() == Role.DRAFTS;
  }

  private static Stream<String> sendersOf(MailItem message) {
    return message.envelope().from().addresses().stream().map(Address::address);
  }
}
