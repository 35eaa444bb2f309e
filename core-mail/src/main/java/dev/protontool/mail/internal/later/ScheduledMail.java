package dev.protontool.mail.internal.later;

import dev.protontool.mail.Folder;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Posted;
import dev.protontool.mail.internal.compose.Composer;
import dev.protontool.mail.internal.compose.Deferral;
import dev.protontool.mail.internal.compose.OutgoingPlan;
import dev.protontool.mail.internal.later.orders.Identity;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.later.orders.Tracked;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Permit;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;

/** Keeps approved mail as a draft until its time, and then sends it at most once. */
public record ScheduledMail(
    Orders orders,
    MailView view,
    Tracker tracker,
    Composer composer,
    Receipts receipts,
    Clock clock) {
  static final String UNCLEAR =
      "It may have been sent: the attempt broke off, so it is not tried again. Look in Sent, or ask a recipient, before you send the draft.";
  private static final String CHANGED =
      "Its draft was edited, sent or deleted after it was approved, so nothing was sent.";

  /** With these, SMTP has surely taken nothing, and may well work later. */
  private static final Set<ErrorCode> PASSING =
      Set.of(
          ErrorCode.UNREACHABLE,
          ErrorCode.TIMEOUT,
          ErrorCode.LOGIN_FAILED,
          ErrorCode.KEYRING_UNAVAILABLE,
          ErrorCode.NOT_CONFIGURED,
          ErrorCode.STALE_UID);

  /** The same mail, to be kept for its time or to be sent now with a reminder. */
  public OutgoingPlan ordered(OutgoingPlan mail, Schedule schedule) {
    orders.requireRoom();
    String when = receipts.inWords(schedule.sendAt());
    String request = Fingerprints.of(mail.identity() + schedule.sendAt());
    if (when != null) {
      view.folders().required(Folder.Role.DRAFTS);
      requireNew(request);
    }
    String id = newId();
    return mail.deferred(
        new Deferral(
            when,
            (delivery, permit) ->
                receipts.of(
                    id,
                    schedule,
                    when == null
                        ? sendWithReminder(id, mail, schedule.remindAt(), delivery)
                        : orders.exclusively(
                            () -> {
                              requireNew(request);
                              Posted kept = delivery.get();
                              Task.Send task = taskOf(kept, mail, request, schedule);
                              store(
                                  Order.of(
                                      id,
                                      clock.instant(),
                                      schedule.sendAt(),
                                      permit.isApproved(),
                                      task),
                                  task);
                              return kept;
                            }))));
  }

  /** The seal is of the draft as the server gives it back, which has been checked against ours. */
  private Task.Send taskOf(Posted kept, OutgoingPlan mail, String request, Schedule schedule) {
    MessageRef draft = Objects.requireNonNull(kept.draft());
    return new Task.Send(
        tracker.identify(view.one(draft).copy()).tracked(),
        composer.sealOf(draft),
        mail.sender(),
        request,
        mail.receivers(),
        schedule.remindAt());
  }

  /** The newest time holds for a draft that is scheduled again. */
  private void store(Order order, Task.Send task) {
    orders.remove(
        other ->
            other.state() != Order.State.DONE
                && other.task() instanceof Task.Send earlier
                && earlier.draft().identity().equals(task.draft().identity()));
    orders.put(order);
  }

  /** A call that is repeated, as after a client's timeout, must not make two mails of one. */
  private void requireNew(String request) {
    for (Order order : orders.all()) {
      if (order.stands()
          && order.task() instanceof Task.Send other
          && other.request().equals(request)) {
        throw new ToolException(
            ErrorCode.DUPLICATE_SEND,
            "The same mail is already scheduled for that time, with the id %s."
                .formatted(order.id()));
      }
    }
  }

  /** The reminder is stored first, so that a kill cannot leave sent mail without it. */
  private Posted sendWithReminder(
      String id, OutgoingPlan mail, long remindAt, Supplier<Posted> delivery) {
    if (remindAt == Order.NEVER) {
      return delivery.get();
    }
    Task task = new Task.Reminder(mail.messageId(), mail.receivers());
    orders.put(Order.of(id, clock.instant(), remindAt, false, task));
    try {
      return delivery.get();
    } catch (ToolException e) {
      if (e.code() != ErrorCode.OUTCOME_UNKNOWN) {
        orders.remove(order -> order.id().equals(id));
      }
      throw e;
    }
  }

  void send(Turn turn) {
    Task.Send task = (Task.Send) turn.order.task();
    turn.run(
        () -> {
          MessageRef draft = draftOf(task.draft());
          if (!composer.sealOf(draft).equals(task.seal())) {
            throw new ToolException(ErrorCode.NOT_PERMITTED, CHANGED);
          }
          OutgoingPlan mail = composer.sendDraftAs(task.sender(), draft);
          return mail.deferred(
              new Deferral(
                  null,
                  (delivery, permit) ->
                      handOver(
                          turn.order,
                          () -> sendWithReminder(newId(), mail, task.remindAt(), delivery),
                          permit)));
        });
    turn.did(1);
  }

  /** Whatever is not caught here leaves the order as SENDING, which is never tried again. */
  private Posted handOver(Order order, Supplier<Posted> delivery, Permit permit) {
    orders.put(order.in(Order.State.SENDING, "", clock.instant()));
    Posted posted;
    try {
      posted = delivery.get();
    } catch (ToolException e) {
      if (e.code() != ErrorCode.OUTCOME_UNKNOWN) {
        boolean again = PASSING.contains(e.code()) || permit.isCancelled();
        orders.put(
            order.in(
                again ? Order.State.WAITING : Order.State.HELD, e.getMessage(), clock.instant()));
      }
      throw e;
    }
    String how = ("It was sent. " + String.join(" ", posted.notes())).strip();
    orders.put(order.in(Order.State.DONE, how, clock.instant()));
    return posted;
  }

  /** Not the call's, as one call can order several mails. */
  private static String newId() {
    return UUID.randomUUID().toString().substring(24);
  }

  private MessageRef draftOf(Tracked draft) {
    List<Identity> wanted = List.of(draft.identity());
    Tracker.Sighting there = tracker.in(view.folders().required(Folder.Role.DRAFTS), wanted);
    if (!there.found().isEmpty()) {
      return view.ref(there.found().get(0).copy());
    }
    if (there.uidValidity() != draft.uidValidity() && tracker.anywhere(wanted).isEmpty()) {
      throw new ToolException(
          ErrorCode.STALE_UID, "The server is syncing again, and does not show the draft yet.");
    }
    throw new ToolException(ErrorCode.NOT_PERMITTED, CHANGED);
  }
}
