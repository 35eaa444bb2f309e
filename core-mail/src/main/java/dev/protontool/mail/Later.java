package dev.protontool.mail;

import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.account.LaterWork;
import dev.protontool.mail.internal.account.Services;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.arguments.Times;
import dev.protontool.mail.internal.compose.Composer;
import dev.protontool.mail.internal.compose.DraftBatch;
import dev.protontool.mail.internal.compose.OutgoingPlan;
import dev.protontool.mail.internal.later.Schedule;
import dev.protontool.safety.Intent;
import dev.protontool.safety.shared.gate.Operation;
import java.time.Instant;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Work that is done later, from {@link Mail#later}: snoozes, scheduled mail, reminders and rules.
 * Each is stored until some process does it: any mail server, the service, or a program that calls
 * {@link #runDue} or {@link #keepWorking}. Times are ISO 8601, and local unless they give an
 * offset.
 */
public final class Later {
  private final Account account;
  private final LaterWork work;

  Later(Account account) {
    this.account = account;
    this.work = account.later();
  }

  /** Files the mail under Later, and brings it back unread at that time or when a reply comes. */
  public Outcome<Ordered> snooze(MessageRefs refs, String until, Intent intent) {
    Instant time = Times.future("until", until, work.clock());
    Require.atMost(refs.uids().size(), account.maxBulk());
    return new Outcome<>(
        Ordered.class,
        work.order(
            Operation.SNOOZE, intent, services -> services.duties().snoozes().order(refs, time)));
  }

  /**
   * A person approves it, unless PROTON_APPROVAL is off. It leaves the mail that is there alone.
   */
  public Outcome<Ordered> createRule(MailRule rule, Intent intent) {
    return new Outcome<>(
        Ordered.class,
        work.order(
            Operation.CREATE_RULE, intent, services -> services.duties().rules().order(rule)));
  }

  /** As {@link Mail#send}. It is approved now, for exactly this mail and this time. */
  public Outcome<Posted> send(Letter letter, Timing timing, Intent intent) {
    return post(Operation.SEND, timing, intent, composer -> composer.write(letter, Route.SEND));
  }

  public Outcome<Posted> reply(ReplyRequest reply, Timing timing, Intent intent) {
    return post(Operation.REPLY, timing, intent, composer -> composer.reply(reply, Route.SEND));
  }

  public Outcome<Posted> forward(ForwardRequest forward, Timing timing, Intent intent) {
    return post(
        Operation.FORWARD, timing, intent, composer -> composer.forward(forward, Route.SEND));
  }

  /** For a draft that is scheduled already, the new time takes the place of the old. */
  public Outcome<Posted> sendDraft(MessageRef draft, Timing timing, Intent intent) {
    return post(Operation.SEND_DRAFT, timing, intent, composer -> composer.sendDraft(draft));
  }

  /** As {@link Mail#sendDrafts}. Each draft gets an order of its own. */
  public Outcome<SentDrafts> sendDrafts(MessageRefs drafts, Timing timing, Intent intent) {
    Schedule schedule = Schedule.of(timing, work.clock());
    return new Outcome<>(
        SentDrafts.class,
        work.order(
            Operation.SEND_DRAFT,
            intent,
            services ->
                new DraftBatch(
                    drafts, services.composer(), account.gate(), timed(services, schedule))));
  }

  public PendingList pending() {
    return pending(0);
  }

  /** The page that starts at {@link PendingList#nextOffset()} of the one before. */
  public PendingList pending(int offset) {
    Require.between("offset", offset, 0, Integer.MAX_VALUE / 2);
    return work.list(offset);
  }

  /** Snoozed mail comes back at once. Scheduled mail stays as a draft. */
  public Outcome<Ordered> cancel(String id, Intent intent) {
    return new Outcome<>(Ordered.class, work.cancel(id, intent));
  }

  /**
   * Does what is due, and connects to nothing if nothing can be. Several processes may call it at
   * once. An outage is no failure: the work waits, and the result says why.
   */
  public WorkDone runDue() {
    return work.runDue();
  }

  /** From now until the account is closed, a thread of its own does what is due. */
  public void keepWorking() {
    work.keepWorking();
  }

  /**
   * Brings the cache on disk up to date, if PROTON_CACHE_ON_DISK is on and ten minutes have passed
   * since any process did so. It returns within about a minute.
   */
  public void refreshCache() {
    work.refreshCache();
  }

  private static UnaryOperator<OutgoingPlan> timed(Services services, Schedule schedule) {
    return mail -> schedule.isNone() ? mail : services.duties().mail().ordered(mail, schedule);
  }

  private Outcome<Posted> post(
      Operation operation, Timing timing, Intent intent, Function<Composer, OutgoingPlan> mail) {
    Schedule schedule = Schedule.of(timing, work.clock());
    return new Outcome<>(
        Posted.class,
        work.order(
            operation,
            intent,
            services -> timed(services, schedule).apply(mail.apply(services.composer()))));
  }
}
