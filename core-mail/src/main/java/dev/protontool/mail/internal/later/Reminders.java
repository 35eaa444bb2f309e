package dev.protontool.mail.internal.later;

import dev.protontool.mail.Folder;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mark;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.shared.intake.AddressSpellings;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks for an answer to sent mail when its time has come, and stars the mail if there is none. */
public record Reminders(
    Orders orders,
    MailView view,
    Contents contents,
    Tracker tracker,
    Replies replies,
    Filing filing,
    Clock clock) {
  /** The server's clock may differ from ours. */
  private static final long SLACK_SECONDS = Duration.ofDays(1).toSeconds();

  void check(Turn turn) {
    Order order = turn.order;
    Task.Reminder reminder = (Task.Reminder) order.task();
    Timeline all = view.everywhere();
    Optional<MailItem> sent = sentMail(order, all);
    Set<String> thread = new HashSet<>(Set.of(Replies.key(reminder.messageId())));
    replies.threadsOf(sent.stream().toList()).values().forEach(thread::addAll);
    Set<String> recipients =
        reminder.recipients().stream().map(AddressSpellings::canonical).collect(Collectors.toSet());
    long since = sent.map(mail -> mail.copy().arrival()).orElse(order.ordered());
    List<MailItem> theirs =
        contents.describe(all.between(since, Long.MAX_VALUE)).stream()
            .filter(
                message ->
                    message.envelope().from().addresses().stream()
                        .anyMatch(
                            from ->
                                recipients.contains(AddressSpellings.canonical(from.address()))))
            .filter(message -> sent.filter(mail -> answers(mail, message)).isEmpty())
            .toList();
    if (replies.answeredIn(theirs).stream().anyMatch(thread::contains)) {
      orders.put(order.in(Order.State.DONE, "A recipient has answered.", clock.instant()));
      return;
    }
    Filing.Filed starred =
        filing.inTurn(
            turn,
            tracker.identify(sent.stream().map(MailItem::copy).toList()),
            List.of(Job.mark(Mark.STAR)),
            action -> action);
    if (!starred.left().isEmpty()) {
      orders.put(order.in(Order.State.WAITING, starred.why(), clock.instant()));
      return;
    }
    sent.ifPresent(turn::tellOf);
    turn.did(1);
    orders.put(
        order
            .having(starred.done().size(), starred.undoId(), clock.instant())
            .in(
                Order.State.UNANSWERED,
                "No recipient has answered."
                    + (starred.done().isEmpty()
                        ? " The sent mail was not found, to be starred."
                        : ""),
                clock.instant()));
  }

  /** In Sent, or wherever the owner has filed it. */
  Optional<MailItem> sentMail(Order order, Timeline among) {
    String id = ((Task.Reminder) order.task()).messageId();
    return contents
        .describe(among.between(order.ordered() - SLACK_SECONDS, order.ordered() + SLACK_SECONDS))
        .stream()
        .filter(message -> id.equals(message.envelope().messageId()))
        .min(Comparator.comparing(message -> message.copy().mailbox().role() != Folder.Role.SENT));
  }

  /** What our mail answers can have come in the same second, and is no answer to it. */
  private static boolean answers(MailItem ours, MailItem other) {
    String id = other.envelope().messageId();
    return id != null && ours.envelope().inReplyTo().contains(id);
  }
}
