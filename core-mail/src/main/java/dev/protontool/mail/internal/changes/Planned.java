package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Preview;
import dev.protontool.mail.Previewed;
import dev.protontool.safety.shared.gate.Action;

/** An action on mail, whose preview has the one shape. */
public interface Planned<R extends Record> extends Action<R> {
  Preview shown();

  @Override
  default Previewed preview(boolean dryRun, boolean needsApproval) {
    return new Previewed(dryRun, needsApproval, shown());
  }
}
