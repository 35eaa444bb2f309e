package dev.protontool.mail.internal.later;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Ordered;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Orders;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.view.HiddenNames;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.gate.Permit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes an order back. Only a snooze that still stands needs the server for that. */
public record Cancelling(Orders orders, HiddenNames hidden) {
  public Order find(String id) {
    return orders
        .find(id.strip().toLowerCase(Locale.ROOT))
        .filter(order -> !order.task().names(hidden::covers))
        .map(Cancelling::unfinished)
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_FOUND,
                    "Nothing is pending under that id. Take one from list_pending."));
  }

  public static boolean movesMail(Order order) {
    return order.task() instanceof Task.Snooze;
  }

  /** It waits for a mail that is on its way out, and then says that it is too late. */
  public Planned<Ordered> of(Order listed) {
    return action(
        listed,
        permit ->
            orders.exclusively(
                () -> {
                  Order order = find(listed.id());
                  orders.remove(other -> other.id().equals(order.id()));
                  return receipt(order, null, whatStays(order));
                }));
  }

  static Planned<Ordered> action(Order order, Function<Permit, Ordered> work) {
    String action = "cancel the %s %s".formatted(order.task().kind(), order.id());
    return new OrderAction<>(
        Operation.CANCEL_PENDING.effect(),
        0,
        Map.of("action", action, "order", order.id()),
        Set.of(),
        () -> OrderAction.previewOf(action, List.of(), 0, List.of()),
        work);
  }

  static Ordered receipt(Order order, @Nullable Changed changed, String note) {
    return new Ordered(
        order.id(),
        order.task().kind(),
        true,
        null,
        null,
        changed,
        note.isEmpty() ? List.of() : List.of(note));
  }

  private static String whatStays(Order order) {
    if (order.state() == Order.State.SENDING
        || order.standing().why().equals(ScheduledMail.UNCLEAR)) {
      return ScheduledMail.UNCLEAR;
    }
    return switch (order.task().kind()) {
      case SEND -> "It will not be sent. The draft is left as it is.";
      case RULE -> "What it has filed stays where it is.";
      case SNOOZE, REMINDER -> "";
    };
  }

  private static Order unfinished(Order order) {
    if (order.state() == Order.State.DONE) {
      throw new ToolException(
          ErrorCode.NOT_FOUND, "It is too late to cancel that. " + order.standing().why());
    }
    return order;
  }
}
