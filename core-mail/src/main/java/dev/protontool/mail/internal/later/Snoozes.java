package dev.protontool.mail.internal.later;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Folder;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mark;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Ordered;
import dev.protontool.mail.Preview;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.arguments.Times;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.later.orders.Identity;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.later.orders.Tracked;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.shared.gate.Permit;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Puts mail away under Later, and brings it back. */
public record Snoozes(
    Orders orders,
    MailView view,
    Tracker tracker,
    Replies replies,
    Arrivals arrivals,
    Filing filing,
    Receipts receipts,
    Clock clock) {
  /** Proton refuses the name Snoozed. */
  private static final String FOLDER = "Later";

  /** Bridge can still apply a move a minute after it has failed. */
  private static final Duration MOVE_MAY_SHOW = Duration.ofMinutes(3);

  private static final Duration LONGEST_RESYNC = Duration.ofDays(3);
  private static final String MISSING =
      "Some of its mail does not show yet. It is woken when it does, as after a resync.";

  /**
   * Where some snoozed messages are. Any that is in neither has been moved by the owner.
   *
   * @param awaited those that may yet show
   */
  private record Whereabouts(List<Tracker.Found> asleep, Set<Identity> awaited) {}

  public Planned<Ordered> order(MessageRefs refs, Instant until) {
    orders.requireRoom();
    Require.uidValidity(refs.uidvalidity());
    List<MailItem> messages = view.select(refs).found();
    for (MailItem message : messages) {
      Require.that(
          message.copy().mailbox().role() != Folder.Role.SENT && !view.isDraft(message.copy()),
          "Sent mail and drafts cannot come back to the inbox. Give remind_at or send_at when you send.");
    }
    String folder = folder();
    Planned<Changed> move =
        filing.of(Job.builder(Job.Kind.MOVE_TO_FOLDER, folder).create(true).build(), refs);
    return OrderAction.around(
        move,
        messages.size(),
        () -> {
          Preview shown = move.shown();
          return new Preview(
              "snooze until " + Times.inWords(until, clock.getZone()),
              shown.messages(),
              shown.moreMessages(),
              shown.failed(),
              null,
              List.of(),
              List.of(),
              shown.warnings(),
              List.of());
        },
        permit -> orders.exclusively(() -> putAway(messages, folder, until, move, permit)));
  }

  /** The one at the top, in whichever letter case the owner has it. */
  private String folder() {
    String name = tracker.dialect().fullName(Folder.Kind.FOLDER, FOLDER, view.folders());
    return view.folders().all().stream()
        .map(Mailbox::name)
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .orElse(name);
  }

  /** The order is stored first, so that no kill leaves mail under Later without one. */
  private Ordered putAway(
      List<MailItem> messages, String folder, Instant until, Planned<Changed> move, Permit permit) {
    arrivals.drawLine();
    Map<Copy, List<String>> threads = replies.threadsOf(messages);
    Map<Long, Task.Sleeper> sleepers = new LinkedHashMap<>();
    for (MailItem message : messages) {
      sleepers.put(
          message.copy().uid(),
          new Task.Sleeper(
              tracker.identify(message.copy()).tracked().onItsWay(),
              threads.getOrDefault(message.copy(), List.of()),
              false));
    }
    Order order =
        Order.of(
            permit.id(),
            clock.instant(),
            until.getEpochSecond(),
            permit.isApproved(),
            new Task.Snooze(folder, List.copyOf(sleepers.values())));
    orders.put(order);
    Changed changed = move.run(permit);
    Set<Identity> taken = new HashSet<>();
    for (Changed.Done done : changed.done()) {
      sleepers.computeIfPresent(
          done.uid(),
          (uid, one) -> {
            taken.add(one.message().identity());
            MessageRef now = done.now();
            return new Task.Sleeper(
                new Tracked(
                    one.message().identity(), Objects.requireNonNull(now.uidvalidity()), now.uid()),
                one.thread(),
                false);
          });
    }
    orders.replaceAll(
        other ->
            other.id().equals(order.id())
                ? order.with(new Task.Snooze(folder, List.copyOf(sleepers.values())))
                : without(other, taken));
    orders.remove(other -> other.task() instanceof Task.Snooze left && left.messages().isEmpty());
    return receipts.of(order, changed);
  }

  /** The newest time holds for mail that is snoozed again. */
  private static Order without(Order order, Set<Identity> taken) {
    return order.stands() && order.task() instanceof Task.Snooze snooze
        ? order.with(keeping(snooze, one -> !taken.contains(one.message().identity())))
        : order;
  }

  /** Unread first: after a kill, what is still under Later is simply woken again. */
  void wake(Turn turn) {
    Order order = turn.order;
    Task.Snooze snooze = (Task.Snooze) order.task();
    boolean timeIsUp = order.due() <= clock.instant().getEpochSecond();
    Predicate<Task.Sleeper> stirs = one -> timeIsUp || one.answered();
    Whereabouts where = find(order, keeping(snooze, stirs));
    Filing.Filed filed =
        filing.inTurn(
            turn,
            where.asleep(),
            List.of(Job.mark(Mark.UNREAD), Job.moveTo(MessageRef.INBOX)),
            action -> action);
    turn.did(filed.done().size());
    filed.done().forEach(one -> turn.tellOf(one.message()));
    Set<Identity> remaining = new HashSet<>(where.awaited());
    filed.left().forEach(one -> remaining.add(one.identity()));
    Task.Snooze rest =
        keeping(snooze, stirs.negate().or(one -> remaining.contains(one.message().identity())));
    Instant now = clock.instant();
    Order after = order.having(filed.done().size(), filed.undoId(), now);
    orders.put(
        rest.messages().isEmpty()
            ? after.in(Order.State.DONE, ending(filed, timeIsUp), now)
            : after
                .with(rest)
                .in(Order.State.WAITING, where.awaited().isEmpty() ? filed.why() : MISSING, now));
  }

  private static String ending(Filing.Filed filed, boolean timeIsUp) {
    return filed.done().isEmpty()
        ? "Its mail had been moved since, and was left alone."
        : timeIsUp ? "Its mail is back in the inbox." : "A reply woke it early.";
  }

  /** Brings the mail back now, read or unread as it is. */
  public Planned<Ordered> cancel(Order order) {
    Task.Snooze snooze = (Task.Snooze) order.task();
    Whereabouts where = find(order, snooze);
    Planned<Changed> back =
        where.asleep().isEmpty()
            ? null
            : filing.of(where.asleep(), List.of(Job.moveTo(MessageRef.INBOX)));
    Function<Permit, Ordered> work =
        permit ->
            orders.exclusively(
                () -> {
                  Changed changed = back == null ? null : back.run(permit);
                  boolean whole =
                      where.awaited().isEmpty() && (changed == null || changed.failed().isEmpty());
                  if (whole) {
                    orders.remove(other -> other.id().equals(order.id()));
                  } else {
                    Instant now = clock.instant();
                    orders.put(Order.of(order.id(), now, now.getEpochSecond(), false, snooze));
                  }
                  return Cancelling.receipt(
                      order,
                      changed,
                      whole ? "" : "The rest of its mail comes back as soon as it can.");
                });
    return back == null
        ? Cancelling.action(order, work)
        : OrderAction.around(back, where.asleep().size(), back::shown, work);
  }

  /** The messages that are still put away. */
  List<Tracker.Found> asleep(Task.Snooze snooze) {
    return view.folders()
        .exactly(snooze.folder())
        .map(folder -> tracker.in(folder, identities(snooze)).found())
        .orElse(List.of());
  }

  private Whereabouts find(Order order, Task.Snooze snooze) {
    Tracker.Sighting there =
        view.folders()
            .exactly(snooze.folder())
            .map(folder -> tracker.in(folder, identities(snooze)))
            .orElse(null);
    List<Tracker.Found> asleep = new ArrayList<>(there == null ? List.of() : there.found());
    Map<Identity, Tracked> unsure = new HashMap<>();
    snooze.messages().stream()
        .map(Task.Sleeper::message)
        .filter(last -> there == null || last.uidValidity() != there.uidValidity())
        .forEach(last -> unsure.put(last.identity(), last));
    asleep.forEach(one -> unsure.remove(one.identity()));
    boolean mayStillMove = !hasPassed(order.ordered(), MOVE_MAY_SHOW);
    for (Tracker.Found one : tracker.anywhere(List.copyOf(unsure.keySet()))) {
      Tracked last = unsure.get(one.identity());
      if (last != null && !(mayStillMove && last.equals(last.onItsWay()))) {
        unsure.remove(one.identity());
        if (there == null && followedItsFolder(one.copy(), last)) {
          asleep.add(one);
        }
      }
    }
    boolean givenUp =
        order.standing().why().equals(MISSING)
            && hasPassed(order.standing().since(), LONGEST_RESYNC);
    return new Whereabouts(asleep, givenUp ? Set.of() : unsure.keySet());
  }

  /** A renamed folder keeps its numbering, and Proton leaves a deleted one's mail in none. */
  private static boolean followedItsFolder(Copy copy, Tracked last) {
    return !copy.mailbox().isRealFolder()
        || (copy.mailbox().kind() == Folder.Kind.FOLDER
            && copy.uidValidity() == last.uidValidity()
            && copy.uid() == last.uid());
  }

  private boolean hasPassed(long since, Duration time) {
    return Instant.ofEpochSecond(since).plus(time).isBefore(clock.instant());
  }

  private static Task.Snooze keeping(Task.Snooze snooze, Predicate<Task.Sleeper> kept) {
    return snooze.with(snooze.messages().stream().filter(kept).toList());
  }

  static List<Identity> identities(Task.Snooze snooze) {
    return snooze.messages().stream().map(one -> one.message().identity()).toList();
  }
}
