package dev.protontool.mail.internal.account;

import dev.protontool.mail.PendingList;
import dev.protontool.mail.WorkDone;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.later.Background;
import dev.protontool.mail.internal.later.Cancelling;
import dev.protontool.mail.internal.later.DueWork;
import dev.protontool.mail.internal.later.Duties;
import dev.protontool.mail.internal.later.Notifier;
import dev.protontool.mail.internal.later.PendingPage;
import dev.protontool.mail.internal.later.Receipts;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/** One account's standing orders, and what runs them. */
public final class LaterWork implements AutoCloseable {
  /** So that a server which may not send does not hold mail that another is about to. */
  private static final Duration HEAD_START = Duration.ofMinutes(3);

  private final Account account;
  private final Settings settings;
  private final Notifier notifier;
  private final Background background;
  private final Session session = new Session();
  final Orders orders;
  final Receipts receipts;

  LaterWork(Account account, Settings settings) {
    this.account = account;
    this.settings = settings;
    notifier = new Notifier(settings, System.getProperty("os.name"));
    orders = new Orders(settings.home(), account.name(), account.clock);
    receipts = new Receipts(settings, account.clock);
    background = new Background(orders, () -> run(HEAD_START), account.clock);
  }

  public Clock clock() {
    return account.clock;
  }

  /** Makes an order through the gate. */
  public Record order(Operation operation, Intent intent, Function<Services, Planned<?>> planner) {
    try {
      return account.change(
          operation,
          intent,
          services -> {
            session.loggedIn = true;
            return planner.apply(services);
          });
    } finally {
      background.noteNewOrder();
    }
  }

  public Record cancel(String id, Intent intent) {
    Cancelling cancelling = new Cancelling(orders, account.settings.hidden());
    Order order = cancelling.find(id);
    return Cancelling.movesMail(order)
        ? order(
            Operation.CANCEL_PENDING, intent, services -> services.duties().snoozes().cancel(order))
        : account.changeHere(Operation.CANCEL_PENDING, intent, () -> cancelling.of(order));
  }

  /** While the server is away, it gives the orders without their messages. */
  public PendingList list(int offset) {
    PendingPage page = new PendingPage(orders, account.settings.hidden(), receipts, offset);
    try {
      return page.isEmpty()
          ? page.bare("")
          : account.answer(Progress.NONE, services -> page.with(services.orderedMail()));
    } catch (ToolException e) {
      return page.bare(e.getMessage());
    }
  }

  public WorkDone runDue() {
    return run(Duration.ZERO);
  }

  public void keepWorking() {
    background.start();
  }

  public void refreshCache() {
    if (account.fillsDisk()) {
      new CacheRefresh(settings, account.clock).ifDue(account::fillCache);
    }
  }

  @Override
  public void close() {
    background.close();
  }

  private final class Session implements DueWork.Session {
    volatile boolean loggedIn;

    @Override
    public void run(Consumer<Duties> job) {
      loggedIn = false;
      account.unattended(
          services -> {
            loggedIn = true;
            job.accept(services.duties());
          });
    }

    @Override
    public boolean hasLoggedIn() {
      return loggedIn;
    }
  }

  private WorkDone run(Duration headStart) {
    return new DueWork(
            orders, account.gate(), session, account.settings.hidden(), notifier, account.clock)
        .whatIsDue(headStart);
  }
}
