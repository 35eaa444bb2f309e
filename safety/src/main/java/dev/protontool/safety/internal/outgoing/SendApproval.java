package dev.protontool.safety.internal.outgoing;

import dev.protontool.safety.internal.approval.Request;
import dev.protontool.safety.internal.files.Fingerprints;
import dev.protontool.safety.internal.gate.Action;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.intake.AddressSpellings;
import dev.protontool.safety.internal.settings.Setting;
import dev.protontool.safety.internal.settings.Settings;
import java.util.Map;
import java.util.Optional;

/** Says which sends a person must approve. */
final class SendApproval {
  private enum Scope {
    OFF,
    NEW_RECIPIENTS,
    ALL
  }

  private final Scope scope;
  private final Senders owner;
  private final AllowList allowed;

  SendApproval(Settings settings, Senders owner, AllowList allowed) {
    this.scope =
        settings.choice(
            Setting.PROTON_APPROVAL,
            "off",
            Map.of("off", Scope.OFF, "new-recipients", Scope.NEW_RECIPIENTS, "all", Scope.ALL));
    this.owner = owner;
    this.allowed = allowed;
  }

  Optional<Request> neededFor(Action<?> action) {
    if (scope == Scope.OFF
        || action.effect() != Effect.SEND
        || !(action instanceof Outgoing mail)) {
      return Optional.empty();
    }
    if (scope == Scope.NEW_RECIPIENTS
        && mail.recipients().stream().allMatch(recipient -> isKnown(mail, recipient))) {
      return Optional.empty();
    }
    return Optional.of(
        new Request(Fingerprints.of(mail.fingerprint() + mail.inFull()), mail::inFull));
  }

  /** Having written to the owner is not enough: any stranger can. */
  private boolean isKnown(Outgoing mail, String recipient) {
    return owner.own(recipient).isPresent()
        || allowed.allows(recipient)
        || mail.ownerHasWrittenTo(AddressSpellings.canonical(recipient));
  }
}
