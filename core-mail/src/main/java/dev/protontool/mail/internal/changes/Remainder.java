package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.saved.SavedFiles;
import java.util.Set;

/** What is still to be done of a held plan. */
interface Remainder {
  /** What the call that goes on with it provides. */
  record Means(Executor executor, Rows rows, SavedFiles disk, AttachmentFiles files) {}

  Effect effect();

  int size();

  Set<String> digests();

  /** Does some of it, and at least one step, within the call's time. Gives the rest. */
  Remainder advance(Permit permit, Means means, Tally tally);
}
