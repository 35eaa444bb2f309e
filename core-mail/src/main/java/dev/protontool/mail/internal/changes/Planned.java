package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Previewed;
import dev.protontool.safety.internal.gate.Action;

/** An action on mail, whose preview has the one shape. */
public interface Planned<R extends Record> extends Action<R> {
  @Override
  Previewed preview();
}
