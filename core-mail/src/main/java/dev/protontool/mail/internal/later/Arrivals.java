package dev.protontool.mail.internal.later;

import dev.protontool.mail.Folder;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.later.orders.Identity;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.mail.internal.later.orders.SeenMail;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.later.orders.Tracked;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.MailboxEnd;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hands each new message, once, to the rules and the snoozes. Every folder is watched, so that mail
 * which came to another is not taken for new when it is moved to the inbox. Call it under the lock.
 */
public record Arrivals(
    Orders orders, MailView view, Tracker tracker, Replies replies, Clock clock) {
  /** How long after its date a message may first show, as in a resync, and still count as new. */
  private static final Duration REMEMBERED = Duration.ofDays(30);

  /** Before an order that watches mail is stored, so that all which is there now is old to it. */
  void drawLine() {
    if (orders.all().stream().anyMatch(Order::watchesMail)) {
      catchUp();
    } else {
      startAfresh();
    }
  }

  private void startAfresh() {
    long now = clock.instant().getEpochSecond();
    Map<String, MailboxEnd> ends = ends();
    List<Copy> postdated =
        view.of(view.folders().required(Folder.Role.INBOX)).between(now, Long.MAX_VALUE);
    orders
        .seenMail()
        .restart(
            new SeenMail.Known(now, ends, Set.copyOf(identities(tracker.identify(postdated)))));
  }

  /** Before a step of any plan: what is put into the inbox here has not arrived there. */
  public void excuse(Step.OnMessages step) {
    if (step.change()
            .destination()
            .flatMap(view.folders()::exactly)
            .filter(target -> target.role() == Folder.Role.INBOX)
            .isPresent()
        && orders.all().stream().anyMatch(order -> order.task() instanceof Task.Rule)) {
      List<Copy> copies =
          view
              .select(new MessageRefs(step.folder(), step.uids(), step.uidValidity()))
              .found()
              .stream()
              .map(MailItem::copy)
              .toList();
      orders.seenMail().add(identities(tracker.identify(copies)));
    }
  }

  /** While no folder has changed, this asks for a STATUS of each and writes nothing. */
  void catchUp() {
    SeenMail.Known known = orders.seenMail().read();
    if (known.horizon() == 0) {
      // The record was lost, and without it mail that was moved back would pass for new.
      startAfresh();
      return;
    }
    long oldestOrder =
        orders.all().stream().filter(Order::watchesMail).mapToLong(Order::ordered).min().orElse(0);
    long horizon = Math.max(known.horizon(), oldestOrder);
    Map<String, MailboxEnd> ends = ends();
    if (ends.equals(known.folders())) {
      return;
    }
    List<Tracker.Found> fresh = new ArrayList<>();
    for (Mailbox folder : folders()) {
      MailboxEnd before = known.folders().get(folder.name());
      MailboxEnd end = ends.get(folder.name());
      if (end != null && !end.equals(before)) {
        List<Copy> entered =
            view.after(folder, numbering -> lastUid(before, numbering)).newestFirst().stream()
                .filter(copy -> copy.arrival() >= horizon && copy.uid() < end.uidNext())
                .toList();
        tracker.identify(entered).stream()
            .filter(one -> !known.messages().contains(one.identity()))
            .forEach(fresh::add);
        // What the server could not give is asked for again.
        entered.stream()
            .filter(tracker.contents().unreadable()::contains)
            .mapToLong(Copy::uid)
            .min()
            .ifPresent(uid -> ends.put(folder.name(), new MailboxEnd(end.uidValidity(), uid)));
      }
    }
    fresh.sort(Comparator.comparingLong(one -> one.copy().arrival()));
    // A kill between these two only repeats the first, which then adds nothing.
    tell(fresh);
    orders
        .seenMail()
        .advance(
            Math.max(horizon, clock.instant().minus(REMEMBERED).getEpochSecond()),
            ends,
            identities(fresh));
  }

  private void tell(List<Tracker.Found> fresh) {
    if (fresh.isEmpty()) {
      return;
    }
    List<Order> watching = orders.all().stream().filter(Order::watchesMail).toList();
    Map<String, Task> changed = new HashMap<>();
    Map<List<MailItem>, Set<String>> answered = new HashMap<>();
    for (Order order : watching) {
      List<Tracker.Found> since =
          fresh.stream().filter(one -> one.copy().arrival() >= order.ordered()).toList();
      if (order.task() instanceof Task.Rule rule) {
        changed.put(order.id(), owing(rule, since));
      } else if (order.task() instanceof Task.Snooze snooze) {
        List<MailItem> mail =
            since.stream()
                .filter(one -> !one.copy().mailbox().isDiscard())
                .filter(one -> !one.copy().mailbox().name().equals(snooze.folder()))
                .map(Tracker.Found::message)
                .toList();
        changed.put(
            order.id(), stirred(snooze, answered.computeIfAbsent(mail, replies::answeredIn)));
      }
    }
    orders.replaceAll(order -> order.with(changed.getOrDefault(order.id(), order.task())));
  }

  private static Task owing(Task.Rule rule, List<Tracker.Found> arrivals) {
    Stream<Tracked> inInbox =
        arrivals.stream()
            .filter(one -> one.copy().mailbox().role() == Folder.Role.INBOX)
            .map(Tracker.Found::tracked);
    return rule.with(
        Stream.concat(rule.owed().stream(), inInbox).distinct().toList(), rule.latest());
  }

  private static Task stirred(Task.Snooze snooze, Set<String> answered) {
    return snooze.with(
        snooze.messages().stream()
            .map(
                one ->
                    new Task.Sleeper(
                        one.message(),
                        one.thread(),
                        one.answered() || one.thread().stream().anyMatch(answered::contains)))
            .toList());
  }

  /** The inbox last: mail that lands in it and in another folder at once must be met there. */
  private Map<String, MailboxEnd> ends() {
    Map<String, MailboxEnd> ends = new HashMap<>();
    for (Mailbox folder : folders()) {
      try {
        ends.put(folder.name(), view.end(folder));
      } catch (Refused e) {
        // One folder that will not open must not stop the work on all others.
      }
    }
    return ends;
  }

  private List<Mailbox> folders() {
    return view.folders().everywhere().stream()
        .filter(folder -> folder.isRealFolder() && folder.role() != Folder.Role.DRAFTS)
        .sorted(Mailbox.HOME_FIRST.reversed())
        .toList();
  }

  private static long lastUid(@Nullable MailboxEnd before, long uidValidity) {
    return before != null && before.uidValidity() == uidValidity ? before.uidNext() - 1 : 0;
  }

  private static List<Identity> identities(List<Tracker.Found> found) {
    return found.stream().map(Tracker.Found::identity).toList();
  }
}
