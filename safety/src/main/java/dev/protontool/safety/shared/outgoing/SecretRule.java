package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Rule;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;

/** Refuses mail, and drafts, that hold a secret from Proton Pass. */
record SecretRule(ReleasedSecrets released) implements Rule {
  @Override
  public void check(Action<?> action) {
    if (action instanceof Outgoing mail && released.anyIn(mail::texts)) {
      throw new ToolException(
          ErrorCode.SECRET_IN_MESSAGE,
          "This message holds a secret that was read from Proton Pass in the last 24 hours, so it was neither sent nor saved. Take the secret out. To share it, the owner can use Proton Pass's own secure link.");
    }
  }
}
