package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Rule;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** Refuses mail, and drafts, that hold a secret from Proton Pass. */
final class SecretRule implements Rule {
  private final ReleasedSecrets released;

  /** The gate checks again after a yes, and a large file takes seconds to search. */
  private final Map<Outgoing, String> clearedAt = Collections.synchronizedMap(new WeakHashMap<>());

  SecretRule(ReleasedSecrets released) {
    this.released = released;
  }

  @Override
  public void check(Action<?> action) {
    if (!(action instanceof Outgoing mail)) {
      return;
    }
    String version = released.version();
    if (!version.equals(clearedAt.get(mail)) && released.anyIn(mail::texts)) {
      throw new ToolException(
          ErrorCode.SECRET_IN_MESSAGE,
          "This message holds a secret that was read from Proton Pass in the last 24 hours, so it was neither sent nor saved. Take the secret out. To share it, the owner can use Proton Pass's own secure link.");
    }
    clearedAt.put(mail, version);
  }
}
