package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Rule;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Refuses a repeat within the server's own window for them, or of mail whose fate is unknown. */
public final class RecentSends implements Rule {
  private static final Duration WHILE_UNKNOWN = Duration.ofHours(24);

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

  /** Notes a send as it is handed over, checking again under the lock that processes share. */
  public void claim(Outgoing mail) {
    Duration held = mail.repeatWindow().isZero() ? WHILE_UNKNOWN : mail.repeatWindow();
    change(
        until -> {
          requireNew(until, mail);
          until.put(mail.fingerprint(), clock.millis() + held.toMillis());
        });
  }

  /** Takes a claim back, once it is certain that a repeat would be delivered, and wanted. */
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
    if (left > 0 && mail.repeatWindow().isZero()) {
      throw new ToolException(
          ErrorCode.DUPLICATE_SEND,
          "The same mail was handed over earlier, and the server never said whether it went, so a repeat may arrive twice. Ask a recipient; to send it again all the same, change its text.");
    }
    if (left > 0) {
      throw new ToolException(
          ErrorCode.DUPLICATE_SEND,
          "The same mail was handed over a short while ago. Look in Sent; to send it again, change its text or wait %s minutes."
              .formatted(left / 60_000 + 1));
    }
  }
}
