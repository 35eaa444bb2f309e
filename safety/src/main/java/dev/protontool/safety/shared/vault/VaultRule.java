package dev.protontool.safety.shared.vault;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.gate.Rule;
import java.time.Clock;
import java.util.Map;

/**
 * Refuses what the owner has not allowed, before pass-cli runs.
 *
 * @param secretReads false when a value may leave only by a handoff
 * @param creation whether a login may be added
 */
public record VaultRule(AccessPolicy policy, boolean secretReads, boolean creation, Clock clock)
    implements Rule {
  private static final Map<Operation, String> BEYOND_ANY_POLICY =
      Map.of(
          Operation.SEARCH_NOTES, "a search of notes, whose matches would reveal other content",
          Operation.PASSWORD_HEALTH, "a check of passwords, which reads every login",
          Operation.CREATE_LOGIN, "a new login, which it cannot have listed");

  @Override
  public void check(Action<?> action) {
    if (!(action instanceof VaultUse<?> use)) {
      return;
    }
    if (use.effect() == Effect.REVEAL && !secretReads) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "PROTON_PASS_DISABLE_SECRET_READ is 1, so no value is shown. Use a handoff instead.");
    }
    if (use.effect() == Effect.ADD_LOGIN && !creation) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "Nothing is written to a vault unless the owner sets PROTON_PASS_ALLOW_CREATE to 1.");
    }
    policy.requireInForce(clock.instant());
    String unlisted = BEYOND_ANY_POLICY.get(use.operation());
    if (unlisted != null && policy.shares().isPresent()) {
      throw denied(unlisted);
    }
    String share = use.shareId();
    String item = use.itemId();
    if (share == null) {
      return;
    }
    if (!policy.allows(share)) {
      throw denied("this share");
    }
    if (item != null && !policy.allows(share, item)) {
      throw denied("this item");
    }
    if (item != null
        && !use.fields().stream().allMatch(field -> policy.allows(share, item, field))) {
      throw denied("this field");
    }
  }

  private static ToolException denied(String what) {
    return new ToolException(
        ErrorCode.POLICY_DENIED,
        "The access policy does not allow %s. The listings show what it allows; only the owner can change PROTON_PASS_ACCESS_POLICY."
            .formatted(what));
  }
}
