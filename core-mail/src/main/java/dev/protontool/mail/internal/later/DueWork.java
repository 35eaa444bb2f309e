package dev.protontool.mail.internal.later;

import dev.protontool.mail.WorkDone;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.view.HiddenNames;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Gate;
import dev.protontool.safety.shared.json.Rendering;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One pass over what is due. Each order is read again and done under the lock that all processes
 * share, so none is done twice. With nothing due and no mail to watch, it connects to nothing.
 */
public final class DueWork {
  private static final Duration MOST_LATE = Duration.ofHours(12);

  /** Whoever holds the lock for longer is doing the same work. */
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  /** Further tries could lock the account, or raise the keyring's dialog each minute. */
  private static final int MOST_REFUSALS = 3;

  private static final Duration REST_AFTER_REFUSALS = Duration.ofMinutes(15);

  /** Logs in, and lends the duties for one job. */
  public interface Session {
    void run(Consumer<Duties> job);

    /** Whether this process's last login worked, whatever another's did. */
    boolean hasLoggedIn();
  }

  private final Orders orders;
  private final Gate gate;
  private final Session session;
  private final HiddenNames hidden;
  private final Notifier notifier;
  private final Clock clock;
  private final RunReport report = new RunReport();
  private boolean unreachable;

  public DueWork(
      Orders orders,
      Gate gate,
      Session session,
      HiddenNames hidden,
      Notifier notifier,
      Clock clock) {
    this.hidden = hidden;
    this.orders = orders;
    this.gate = gate;
    this.session = session;
    this.notifier = notifier;
    this.clock = clock;
  }

  /**
   * Mail goes first, as its time matters most.
   *
   * @param headStart how long other processes get for what this one's mode does not allow
   */
  public WorkDone whatIsDue(Duration headStart) {
    if (orders.all().stream().anyMatch(Order::stands)) {
      boolean resting = isResting();
      if (resting) {
        unreachable = true;
        report.waits(orders.outage().why());
      }
      try {
        each(headStart, order -> order.task() instanceof Task.Send);
        if (Effect.TAG.isAllowedIn(gate.mode())
            && orders.all().stream().anyMatch(Order::watchesMail)) {
          locked(this::watch);
        }
        each(headStart, order -> !(order.task() instanceof Task.Send));
      } finally {
        report.showOn(notifier);
      }
      if (!resting) {
        orders.runs().set(clock.instant());
      }
    }
    return report.result();
  }

  private boolean isResting() {
    return !session.hasLoggedIn()
        && orders.outage().refusals() >= MOST_REFUSALS
        && orders
            .runs()
            .last()
            .filter(
                last ->
                    Duration.between(last, clock.instant()).abs().compareTo(REST_AFTER_REFUSALS)
                        < 0)
            .isPresent();
  }

  private void each(Duration headStart, Predicate<Order> kind) {
    Predicate<Order> isDue =
        order -> order.dueAt(clock.instant().minus(isAllowed(order) ? Duration.ZERO : headStart));
    for (Order listed : orders.all().stream().filter(kind.and(isDue)).toList()) {
      locked(() -> orders.find(listed.id()).filter(isDue).ifPresent(this::attempt));
    }
  }

  private void locked(Runnable job) {
    if (!Thread.currentThread().isInterrupted()) {
      Optional<Runnable> unused =
          orders.tryExclusively(
              PATIENCE,
              () -> {
                job.run();
                return job;
              });
    }
  }

  private void watch() {
    try {
      connected(duties -> duties.arrivals().catchUp());
    } catch (ToolException e) {
      report.waits(e.getMessage());
    }
  }

  private void attempt(Order order) {
    Turn turn = new Turn(order, gate);
    try {
      if (order.state() == Order.State.SENDING) {
        hold(order, ScheduledMail.UNCLEAR);
      } else if (order.task() instanceof Task.Send
          && clock.instant().minus(MOST_LATE).getEpochSecond() > order.due()) {
        hold(order, "It was over 12 hours late, so it was not sent. The draft is still there.");
      } else if (order.task().names(hidden::covers)) {
        String why = "It needs a folder or label that PROTON_HIDDEN_FOLDERS hides.";
        orders.put(order.in(Order.State.BLOCKED, why, clock.instant()));
      } else if (isAllowed(order)) {
        connected(duties -> duties.take(turn));
      } else if (order.state() != Order.State.BLOCKED) {
        // The gate words the refusal and audits it, once.
        gate.guard(order.task().operation(), Intent.CONFIRMED, passage -> order);
      }
    } catch (ToolException e) {
      orders.find(order.id()).filter(Order::stands).ifPresent(now -> failed(now, e));
    }
    orders.find(order.id()).ifPresent(now -> report.add(turn, now));
  }

  private boolean isAllowed(Order order) {
    return order.task().operation().effect().isAllowedIn(gate.mode());
  }

  /** A login that fails would fail for every other job of this run too. */
  private void connected(Consumer<Duties> job) {
    if (unreachable) {
      return;
    }
    unreachable = true;
    try {
      session.run(
          duties -> {
            unreachable = false;
            orders.note(Orders.Outage.NONE);
            job.accept(duties);
          });
    } catch (RuntimeException thrown) {
      ToolException e = Rendering.asToolException(thrown);
      if (!unreachable) {
        throw e;
      }
      report.waits(e.getMessage());
      if (!Thread.currentThread().isInterrupted()) {
        boolean refused =
            e.code() == ErrorCode.LOGIN_FAILED || e.code() == ErrorCode.KEYRING_UNAVAILABLE;
        orders.note(
            new Orders.Outage(e.getMessage(), refused ? orders.outage().refusals() + 1 : 0));
      }
    }
  }

  private void failed(Order order, ToolException e) {
    if (order.state() == Order.State.SENDING) {
      hold(order, ScheduledMail.UNCLEAR);
    } else if (e.code().kind() == ErrorCode.Kind.OUTSIDE_TROUBLE
        || e.code() == ErrorCode.RATE_LIMITED
        || e.code() == ErrorCode.STALE_UID) {
      report.waits(e.getMessage());
      orders.put(order.in(Order.State.WAITING, e.getMessage(), clock.instant()));
    } else if (order.task() instanceof Task.Send || e.code() == ErrorCode.APPROVAL_REQUIRED) {
      hold(order, e.getMessage());
    } else {
      orders.put(order.in(Order.State.BLOCKED, e.getMessage(), clock.instant()));
    }
  }

  private void hold(Order order, String why) {
    orders.put(order.in(Order.State.HELD, why, clock.instant()));
  }
}
