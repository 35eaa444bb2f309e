package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * For each copy, the copy that it became or why it did not.
 *
 * @param identities of the new copies that do not keep their old one
 */
public record Results(
    Map<Copy, Copy> became, Map<Copy, ToolException> failures, Map<Copy, String> identities) {
  public Results() {
    this(new LinkedHashMap<>(), new LinkedHashMap<>(), new HashMap<>());
  }

  /** Whether it was found neither where it was nor where it should be. */
  public boolean isMissing(Copy copy) {
    ToolException why = failures.get(copy);
    return why != null && why.code() == ErrorCode.NOT_FOUND;
  }

  public void succeeded(Copy copy, Copy now) {
    failures.remove(copy);
    became.put(copy, now);
  }

  public void failed(Copy copy, ToolException why) {
    became.remove(copy);
    failures.put(copy, why);
  }
}
