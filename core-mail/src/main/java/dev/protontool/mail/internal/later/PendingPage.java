package dev.protontool.mail.internal.later;

import dev.protontool.mail.PendingList;
import dev.protontool.mail.StandingOrder;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.view.HiddenNames;
import dev.protontool.safety.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One page of the orders. They hold no subject, so their rows come from the server. */
public record PendingPage(Orders orders, HiddenNames hidden, Receipts receipts, int offset) {
  private static final int MOST_ON_A_PAGE = 25;
  private static final int MOST_FINISHED = 10;
  private static final int MOST_ROWS = 3;
  private static final int MOST_RECIPIENTS = 10;
  private static final int BYTES_PENDING = 18_000;
  private static final int BYTES_FINISHED = 6000;
  private static final int BYTES_OF_ROWS = 2500;

  /** A runner wakes each minute, so an order is late only after that. */
  private static final Duration GRACE = Duration.ofMinutes(2);

  public boolean isEmpty() {
    return visible().findAny().isEmpty();
  }

  /** Without the server, for a {@code reason} that is empty if there was nothing to ask it. */
  public PendingList bare(String reason) {
    return list(
        order -> Optional.empty(),
        reason.isEmpty() ? List.of() : List.of("Their messages cannot be shown. " + reason));
  }

  public PendingList with(OrderedMail mail) {
    List<String> notes = new ArrayList<>();
    int strays = mail.strays(orders.all());
    if (strays > 0) {
      notes.add(
          "Later also holds %s that no snooze will wake, as when mail is moved there by hand."
              .formatted(strays == 1 ? "1 message" : strays + " messages"));
    }
    return list(order -> Optional.of(mail.of(order, MOST_ROWS)), notes);
  }

  private PendingList list(
      Function<Order, Optional<OrderedMail.Shown>> mail, List<String> remarks) {
    List<Order> open =
        visible()
            .filter(order -> order.state() != Order.State.DONE)
            .sorted(Comparator.comparing(this::stateOf).thenComparingLong(Order::due))
            .toList();
    List<StandingOrder> page =
        open.stream()
            .skip(offset)
            .limit(MOST_ON_A_PAGE)
            .map(order -> shown(order, mail.apply(order)))
            .toList();
    List<StandingOrder> pending = Fitting.within(BYTES_PENDING, page, Json::of);
    List<StandingOrder> finished =
        visible()
            .filter(order -> offset == 0 && order.state() == Order.State.DONE)
            .sorted(Comparator.comparingLong(order -> -order.standing().since()))
            .limit(MOST_FINISHED)
            .map(order -> shown(order, mail.apply(order)))
            .toList();
    List<String> notes = new ArrayList<>(remarks);
    if (open.stream().anyMatch(Order::stands)) {
      Stream.of(orders.outage().why())
          .filter(why -> !why.isEmpty())
          .forEach(why -> notes.add("The last run had to wait. " + why));
      notes.addAll(receipts.notes());
    }
    int next = offset + pending.size();
    return new PendingList(
        pending,
        next < open.size() ? next : null,
        Fitting.within(BYTES_FINISHED, finished, Json::of),
        orders.runs().last().map(time -> receipts.local(time.getEpochSecond())).orElse(null),
        receipts.hasService(),
        notes);
  }

  /** An order that names a hidden folder would give it away. */
  private Stream<Order> visible() {
    return orders.all().stream().filter(order -> !order.task().names(hidden::covers));
  }

  private StandingOrder shown(Order order, Optional<OrderedMail.Shown> mail) {
    Task task = order.task();
    List<String> recipients =
        task instanceof Task.Send send
            ? send.recipients()
            : task instanceof Task.Reminder reminder ? reminder.recipients() : List.of();
    String why = whyOf(order, mail.map(OrderedMail.Shown::remark).orElse(""));
    return new StandingOrder(
        order.id(),
        task.kind(),
        stateOf(order),
        receipts.time(order.due()),
        receipts.inWords(order.due()),
        why.isEmpty() ? null : Fitting.start(1000, why),
        task instanceof Task.Rule rule ? rule.query() : null,
        task instanceof Task.Rule rule
            ? rule.inWords()
            : task instanceof Task.Send send && send.remindAt() != Order.NEVER
                ? "then remind on " + receipts.inWords(send.remindAt())
                : null,
        recipients.stream().limit(MOST_RECIPIENTS).toList(),
        task instanceof Task.Snooze snooze
            ? snooze.messages().size()
            : task instanceof Task.Rule ? order.total() : 1,
        Fitting.within(
            BYTES_OF_ROWS, mail.map(OrderedMail.Shown::rows).orElse(List.of()), Json::of),
        order.runs().stream()
            .map(
                run ->
                    new StandingOrder.Run(receipts.local(run.time()), run.messages(), run.undoId()))
            .toList());
  }

  private String whyOf(Order order, String remark) {
    if (order.state() == Order.State.SENDING) {
      return "It is being sent, or a process stopped while it was. It is not tried again.";
    }
    if (!order.standing().why().isEmpty() || !remark.isEmpty()) {
      return order.standing().why().isEmpty() ? remark : order.standing().why();
    }
    return stateOf(order) != StandingOrder.State.OVERDUE
        ? ""
        : !orders.outage().why().isEmpty()
            ? orders.outage().why()
            : order.dueAt(receipts.clock().instant().minus(GRACE))
                ? "No mail server or service has run since it fell due."
                : "It is done at the next run.";
  }

  private StandingOrder.State stateOf(Order order) {
    return switch (order.state()) {
      case HELD, BLOCKED -> StandingOrder.State.HELD;
      case UNANSWERED -> StandingOrder.State.DUE;
      case DONE -> StandingOrder.State.DONE;
      case WAITING, SENDING ->
          order.dueAt(receipts.clock().instant())
              ? StandingOrder.State.OVERDUE
              : StandingOrder.State.WAITING;
    };
  }
}
