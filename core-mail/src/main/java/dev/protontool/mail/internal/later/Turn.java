package dev.protontool.mail.internal.later;

import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.Intent;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Gate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One order's turn with the runner: how it passes the gate, and where it says what it did. */
final class Turn {
  final Order order;
  private final Gate gate;
  private final List<MailItem> toTell = new ArrayList<>();
  private int count;

  Turn(Order order, Gate gate) {
    this.order = order;
    this.gate = gate;
  }

  /** Runs an action under the approval that the order was given. Nobody is asked. */
  <R> R run(Supplier<? extends Action<R>> action) {
    return gate.guard(
        order.task().operation(),
        Intent.CONFIRMED,
        passage -> passage.submitOrdered(order.id(), order.approved(), action));
  }

  /**
   * How many messages the limit leaves room for. At least one, so that the gate can say why not.
   */
  int room() {
    return Math.max(1, gate.room(Effect.Meter.WRITES));
  }

  void did(int messages) {
    count += messages;
  }

  /** For the notification. */
  void tellOf(MailItem message) {
    toTell.add(message);
  }

  int count() {
    return count;
  }

  List<MailItem> toTell() {
    return toTell;
  }
}
