package dev.protontool.safety.internal.outgoing;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.files.StateFile;
import dev.protontool.safety.internal.gate.Action;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.gate.Rule;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Refuses mail that the server would accept and silently drop as a repeat. */
public final class RecentSends implements Rule {
  /** From a message's fingerprint to when, in milliseconds, it may be sent again. */
  record Stored(Map<String, Long> until) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("recent_sends", Stored.class, new Stored(Map.of()));

  private final StateFile state;
  private final Clock clock;

  public RecentSends(StateFile state, Clock clock) {
    this.state = state;
    this.clock = clock;
  }

  @Override
  public void check(Action<?> action) {
    if (action instanceof Outgoing mail && action.effect() == Effect.SEND) {
      requireNew(state.read(SECTION).until(), mail);
    }
  }

  /** Notes a send before it is tried, checking again under the lock that processes share. */
  public void claim(Outgoing mail) {
    if (!mail.repeatWindow().isZero()) {
      change(
          until -> {
            requireNew(until, mail);
            until.put(mail.fingerprint(), clock.millis() + mail.repeatWindow().toMillis());
          });
    }
  }

  /** Takes a claim back, once it is certain that nothing was sent. */
  public void release(Outgoing mail) {
    change(until -> until.remove(mail.fingerprint()));
  }

  private void change(Consumer<Map<String, Long>> change) {
    state.update(
        SECTION,
        stored -> {
          Map<String, Long> until = new HashMap<>(stored.until());
          until.values().removeIf(time -> time <= clock.millis());
          change.accept(until);
          return new Stored(until);
        });
  }

  private void requireNew(Map<String, Long> until, Outgoing mail) {
    long left = until.getOrDefault(mail.fingerprint(), 0L) - clock.millis();
    if (left > 0 && !mail.repeatWindow().isZero()) {
      throw new ToolException(
          ErrorCode.DUPLICATE_SEND,
          "The same mail was handed over a short while ago, and Bridge would silently drop a repeat. Look in Sent; to send it again, change its text or wait %s minutes."
              .formatted(left / 60_000 + 1));
    }
  }
}
