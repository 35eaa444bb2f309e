package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Preview;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.gate.Permit;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * An action that no rule looks into.
 *
 * @param showing asked for only when a preview is wanted
 */
public record Plan<R extends Record>(
    Effect effect,
    int size,
    Map<String, Object> facts,
    Supplier<Preview> showing,
    Function<Permit, R> work)
    implements Planned<R> {

  @Override
  public Preview shown() {
    return showing.get();
  }

  @Override
  public R run(Permit permit) {
    return work.apply(permit);
  }

  @Override
  public Map<String, Object> factsOf(R result) {
    return result instanceof Changed changed && !changed.failed().isEmpty()
        ? Map.of("failed_uids", changed.failed().stream().map(failure -> failure.uid()).toList())
        : Map.of();
  }
}
