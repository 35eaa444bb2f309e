package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.outgoing.Acquaintances;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The messages of a plan as the assistant may see them now, which leaves out what has been hidden
 * or has gone since the plan was made.
 *
 * @param messages newest first
 * @param senders in the order of their newest message
 */
record PlanMail(List<MailItem> messages, List<Sender> senders, int starred) {
  /**
   * All the mail from one address.
   *
   * @param writtenTo the owner has written to it
   */
  record Sender(Address from, List<MailItem> mail, boolean writtenTo) {}

  static PlanMail of(ChangePlan plan, MailView view, Contents contents, Acquaintances people) {
    List<MailItem> messages = new ArrayList<>();
    plan.messages()
        .collect(Collectors.groupingBy(MessageRef::folder, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (name, refs) ->
                view.folders()
                    .exactly(name)
                    .ifPresent(
                        folder -> messages.addAll(present(plan, folder, refs, view, contents))));
    messages.sort(Comparator.comparingLong(message -> -message.copy().arrival()));
    boolean changesThem = plan.effect() != Effect.SAVE_FILE;
    List<Sender> senders = new ArrayList<>();
    messages.stream()
        .filter(message -> !message.envelope().from().addresses().isEmpty())
        .collect(
            Collectors.groupingBy(
                message -> senderOf(message).address().toLowerCase(Locale.ROOT),
                LinkedHashMap::new,
                Collectors.toList()))
        .forEach(
            (address, mail) ->
                senders.add(
                    new Sender(
                        senderOf(mail.get(0)),
                        mail,
                        changesThem
                            && people.ownerHasWrittenTo(AddressSpellings.canonical(address)))));
    long starred =
        changesThem
            ? messages.stream().map(MailItem::copy).filter(view.flagTest("FLAGGED")).count()
            : 0;
    return new PlanMail(messages, senders, (int) starred);
  }

  int fromPeopleWrittenTo() {
    return senders.stream().filter(Sender::writtenTo).mapToInt(one -> one.mail().size()).sum();
  }

  /** What should make the owner think twice. */
  List<String> doubts() {
    return Stream.of(
            starred == 0 ? "" : "Starred: %s of them.".formatted(starred),
            fromPeopleWrittenTo() == 0
                ? ""
                : "From people whom the owner has written to: %s of them."
                    .formatted(fromPeopleWrittenTo()))
        .filter(doubt -> !doubt.isEmpty())
        .toList();
  }

  /** A query has listed the mailbox already, and a few named messages must not cost a listing. */
  private static List<MailItem> present(
      ChangePlan plan, Mailbox folder, List<MessageRef> refs, MailView view, Contents contents) {
    Long numbering = refs.get(0).uidvalidity();
    List<Long> uids = refs.stream().map(MessageRef::uid).toList();
    if (!plan.isBulk()) {
      return view.select(new MessageRefs(folder.name(), uids, numbering)).found();
    }
    Set<Long> wanted = Set.copyOf(uids);
    Timeline listed = view.of(folder);
    folder.requireNumbering(listed.listings().get(0).uidValidity(), numbering);
    return contents.describe(
        listed.candidates().stream().filter(copy -> wanted.contains(copy.uid())).toList());
  }

  private static Address senderOf(MailItem message) {
    return message.envelope().from().addresses().get(0);
  }
}
