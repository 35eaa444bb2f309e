package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.ApprovalPolicy;
import dev.protontool.safety.shared.approval.Request;
import dev.protontool.safety.shared.approval.RequestText;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Quotas;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/** Says which sends, edits of drafts and discards a person must approve, and why. */
final class MailApproval implements ApprovalPolicy {
  static final int MOST_DISCARDS_AN_HOUR = 25;
  private static final String WHY = "Why you are asked";

  private enum Scope {
    OFF,
    NEW_RECIPIENTS,
    UNLISTED,
    ALL
  }

  private final Scope scope;
  private final Senders owner;
  private final AllowList allowed;
  private final Doubts doubts;
  private final ReleasedSecrets released;
  private final Quotas quotas;
  private final AuditLog audit;

  MailApproval(
      Settings settings, Doubts doubts, ReleasedSecrets released, Quotas quotas, AuditLog audit) {
    this.scope =
        settings.choice(
            Setting.PROTON_APPROVAL,
            "unlisted",
            Map.of(
                "off", Scope.OFF,
                "new-recipients", Scope.NEW_RECIPIENTS,
                "unlisted", Scope.UNLISTED,
                "all", Scope.ALL));
    this.owner = doubts.owner();
    this.allowed = doubts.allowed();
    this.doubts = doubts;
    this.released = released;
    this.quotas = quotas;
    this.audit = audit;
  }

  /** Whether a recipient in doubt goes to a person, so that no rule has to guess. */
  boolean putsDoubtsToAPerson(Effect effect, Outgoing mail) {
    return scope != Scope.OFF && (effect == Effect.SEND || mail.extendsOwnersDraft());
  }

  @Override
  public Optional<Request> neededFor(Action<?> action) {
    return needed(action, count -> quotas.hasRoom(Effect.Meter.DISCARDS, count));
  }

  @Override
  public Optional<Request> neededToRun(Action<?> action) {
    return needed(action, count -> quotas.trySpend(Effect.Meter.DISCARDS, count));
  }

  private Optional<Request> needed(Action<?> action, IntPredicate withinAllowance) {
    if (action instanceof Outgoing mail && putsDoubtsToAPerson(action.effect(), mail)) {
      return action.effect() == Effect.SEND ? toSend(mail) : Optional.of(toExtendDraft(mail));
    }
    if (action instanceof Discarding change
        && scope != Scope.OFF
        && change.discarded() > 0
        && !withinAllowance.test(change.discarded())) {
      String why =
          "That makes more than %s messages in an hour into Trash or Spam, where you would not see them."
              .formatted(MOST_DISCARDS_AN_HOUR);
      return Optional.of(
          new Request(
              action.digests().toString(), () -> change.inFull(new RequestText().field(WHY, why))));
    }
    return Optional.empty();
  }

  private Optional<Request> toSend(Outgoing mail) {
    List<String> others =
        mail.recipients().stream().filter(one -> owner.own(one).isEmpty()).distinct().toList();
    List<String> unlisted = others.stream().filter(one -> !allowed.allows(one)).toList();
    boolean secretOut = !others.isEmpty() && released.anyOnRecord();
    // Having written to the owner is never enough: any stranger can.
    boolean needed =
        switch (scope) {
          case OFF -> false;
          case ALL -> true;
          case UNLISTED -> secretOut || !unlisted.isEmpty();
          case NEW_RECIPIENTS ->
              secretOut
                  || !unlisted.stream()
                      .map(AddressSpellings::canonical)
                      .allMatch(mail.people()::ownerHasWrittenTo);
        };
    if (!needed) {
      return Optional.empty();
    }
    Supplier<RequestText> text =
        () -> {
          RequestText why = new RequestText().field(WHY, reason(unlisted));
          if (secretOut) {
            why.field(
                "Warning",
                "The assistant has seen a secret from Proton Pass in the last day, and could have disguised it in this mail.");
          }
          (secretOut ? others : unlisted).forEach(recipient -> doubts.tell(mail, recipient, why));
          return mail.inFull(why);
        };
    Request.Offer offer =
        unlisted.isEmpty() || scope == Scope.ALL
            ? null
            : new Request.Offer("Don't ask again for these recipients", () -> remember(unlisted));
    return Optional.of(new Request(keyOf(mail), text, offer, Duration.ZERO));
  }

  private String reason(List<String> unlisted) {
    if (scope == Scope.ALL) {
      return "You approve every send.";
    }
    return unlisted.isEmpty()
        ? "For a day after a secret was shown, you approve mail to anyone."
        : "Not every recipient is on your allow list.";
  }

  private Request toExtendDraft(Outgoing mail) {
    return new Request(
        keyOf(mail),
        () -> {
          RequestText why =
              new RequestText()
                  .field(
                      WHY,
                      "It adds recipients or files to a draft that you wrote, and may send without looking again.");
          mail.addedRecipients().forEach(recipient -> doubts.tell(mail, recipient, why));
          return mail.inFull(why);
        });
  }

  /** The reasons are left out, as reading more mail may change them before the call is repeated. */
  private static String keyOf(Outgoing mail) {
    return Fingerprints.of(mail.fingerprint() + mail.inFull(new RequestText()));
  }

  private void remember(List<String> recipients) {
    try {
      audit.around(
          "allow",
          Map.of("address", String.join(", ", recipients)),
          () -> {
            allowed.addAll(recipients);
            return recipients;
          });
    } catch (ToolException e) {
      // The yes still holds for this mail, and the next one is asked about again.
    }
  }
}
