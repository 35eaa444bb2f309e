package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.ApprovalPolicy;
import dev.protontool.safety.shared.approval.Request;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Quotas;
import dev.protontool.safety.shared.gate.Rule;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** Says which sends, edits of drafts, discards and large plans a person must approve, and why. */
final class MailApproval implements ApprovalPolicy, Rule {
  private static final String WHY = "Why you are asked";

  private enum Scope {
    OFF,
    NEW_RECIPIENTS,
    UNLISTED,
    ALL
  }

  private final Scope scope;
  private final int maxBulk;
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
    this.maxBulk = MailGuards.maxBulk(settings);
    this.owner = doubts.owner();
    this.allowed = doubts.allowed();
    this.doubts = doubts;
    this.released = released;
    this.quotas = quotas;
    this.audit = audit;
  }

  /** Whether a recipient in doubt goes to a person, so that no rule has to guess. */
  boolean putsDoubtsToAPerson(Effect effect, Outgoing mail) {
    return scope != Scope.OFF && (effect == Effect.SEND || reasonToSeeDraft(mail).isPresent());
  }

  /** The owner may send a draft from another program without looking at it closely. */
  private Optional<String> reasonToSeeDraft(Outgoing mail) {
    if (!mail.exposedBcc().isEmpty()) {
      return Optional.of("It moves a Bcc to where every recipient sees it.");
    }
    if (mail.extendsOwnersDraft()) {
      return Optional.of(
          "It adds recipients or files to a draft that you wrote, and may send without looking again.");
    }
    return mail.addedBcc().stream()
            .allMatch(one -> owner.own(one).isPresent() || allowed.allows(one))
        ? Optional.empty()
        : Optional.of(
            "Mail programs fold a draft's Bcc away, so you could send it without noticing.");
  }

  /** With nobody to ask, a plan is bound like any other call. */
  @Override
  public void check(Action<?> action) {
    if (scope == Scope.OFF && action.approvalLiftsLimits() && action.size() > maxBulk) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "That is %s messages. With PROTON_APPROVAL=off nobody can approve more than %s (PROTON_MAX_BULK). Narrow the query."
              .formatted(action.size(), maxBulk));
    }
  }

  @Override
  public boolean mayLiftLimits(Action<?> action) {
    return scope != Scope.OFF
        && action.approvalLiftsLimits()
        && (action.size() > maxBulk || !quotas.hasRoom(action.effect().meter(), action.size()));
  }

  @Override
  public Optional<Request> neededFor(Action<?> action) {
    return needed(action, false);
  }

  @Override
  public Optional<Request> neededToRun(Action<?> action) {
    return needed(action, true);
  }

  private Optional<Request> needed(Action<?> action, boolean spend) {
    if (!action.parts().contains(action)) {
      return toSendAll(action.parts());
    }
    if (action instanceof Discarding change && mayLiftLimits(action)) {
      return Optional.of(
          toChange(action, change, "It is more than the assistant may change unasked."));
    }
    // No setting of one account speaks for the mail of another.
    if (action instanceof Outgoing mail && mail.crossesAccounts()) {
      return Optional.of(new Request(mail.identity(), () -> withDoubts(mail)));
    }
    if (action instanceof Outgoing mail && putsDoubtsToAPerson(action.effect(), mail)) {
      return action.effect() == Effect.SEND
          ? toSend(mail)
          : reasonToSeeDraft(mail).map(why -> toSave(mail, why));
    }
    if (action instanceof Discarding change && scope != Scope.OFF) {
      return change
          .whyAlwaysAsked()
          .or(() -> new DiscardAllowance(quotas).whyExceededBy(change.discarded(), spend))
          .map(why -> toChange(action, change, why));
    }
    return Optional.empty();
  }

  private static Request toChange(Action<?> action, Discarding change, String why) {
    return new Request(
        action instanceof Outgoing draft
            ? draft.identity()
            : Fingerprints.of(new TreeSet<>(action.digests()).toString()),
        () -> change.proposal().folded(WHY, why));
  }

  /** One question shows all of several mails, if any needs one. It offers to remember nobody. */
  private Optional<Request> toSendAll(List<? extends Action<?>> parts) {
    List<Outgoing> mails = parts.stream().map(Outgoing.class::cast).toList();
    if (mails.size() == 1) {
      return neededFor(parts.get(0));
    }
    if (parts.stream().allMatch(mail -> neededFor(mail).isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(
        new Request(
            Fingerprints.of(mails.stream().map(Outgoing::identity).toList().toString()),
            () ->
                Proposal.ofAll(
                    "Send all %s of these mails?".formatted(mails.size()),
                    "Mail",
                    mails.stream().map(this::withDoubts).toList())));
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
              secretOut || !unlisted.stream().allMatch(mail.people()::ownerHasWrittenToExactly);
        };
    if (!needed) {
      return Optional.empty();
    }
    Request.Offer offer =
        unlisted.isEmpty() || scope == Scope.ALL
            ? null
            : new Request.Offer("Don't ask again for these recipients", () -> remember(unlisted));
    return Optional.of(new Request(mail.identity(), () -> withDoubts(mail), offer, Duration.ZERO));
  }

  private Proposal withDoubts(Outgoing mail) {
    boolean leaves = mail.recipients().stream().anyMatch(one -> owner.own(one).isEmpty());
    return doubts
        .about(mail.recipients(), mail)
        .doubt(
            leaves && released.anyOnRecord()
                ? "The assistant has seen a secret from Proton Pass, and could have disguised it in this mail."
                : "");
  }

  private Request toSave(Outgoing mail, String why) {
    String exposed = String.join(", ", mail.exposedBcc());
    return new Request(
        mail.identity(),
        () ->
            doubts
                .about(mail.addedRecipients(), mail)
                .doubt(exposed.isEmpty() ? "" : "A blind copy becomes visible: " + exposed + ".")
                .folded(WHY, why));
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
