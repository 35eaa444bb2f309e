package dev.protontool.mail.internal.later;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Ordered;
import dev.protontool.mail.Preview;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The making, doing or cancelling of an order, as the gate sees it.
 *
 * @param digests those of the plans that {@code work} carries out
 */
record OrderAction<R extends Record>(
    Effect effect,
    int size,
    Map<String, Object> facts,
    Set<String> digests,
    Supplier<Preview> preview,
    Function<Permit, R> work)
    implements Planned<R> {

  /** A change that counts each of its messages once, however many steps it takes. */
  static OrderAction<Changed> counting(int messages, Planned<Changed> change) {
    return around(change, messages, change::shown, change::run);
  }

  /** Making the folder Later is part of a snooze, and needs no confirming of its own. */
  static <R extends Record> OrderAction<R> around(
      Planned<Changed> change, int messages, Supplier<Preview> preview, Function<Permit, R> work) {
    Map<String, Object> facts = new HashMap<>(change.facts());
    facts.computeIfPresent("total", (key, steps) -> messages);
    if (facts.get("messages") instanceof List<?> named) {
      facts.put("messages", named.stream().distinct().toList());
    }
    return new OrderAction<>(Effect.MOVE, messages, facts, change.digests(), preview, work);
  }

  static Preview previewOf(String action, List<Row> rows, int more, List<String> warnings) {
    return new Preview(
        action, rows, more, List.of(), null, List.of(), List.of(), warnings, List.of());
  }

  @Override
  public Preview shown() {
    return preview.get();
  }

  @Override
  public R run(Permit permit) {
    return work.apply(permit);
  }

  @Override
  public Map<String, Object> factsOf(R result) {
    Record outcome = result instanceof Ordered ordered ? ordered.changed() : result;
    return outcome instanceof Changed changed && changed.undoId() != null
        ? Map.of("undo_id", changed.undoId())
        : Map.of();
  }
}
