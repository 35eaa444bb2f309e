package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Rule;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.intake.SeenAddresses;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import dev.protontool.safety.shared.settings.Settings;

/**
 * Refuses a recipient whose address could only have come from what a stranger wrote, where no
 * person is asked about it.
 */
record RecipientRule(
    Settings settings, Senders owner, AllowList allowed, SeenAddresses seen, MailApproval approval)
    implements Rule {
  @Override
  public void check(Action<?> action) {
    if (action instanceof Outgoing mail && !approval.putsDoubtsToAPerson(action.effect(), mail)) {
      mail.addedRecipients().forEach(recipient -> check(mail, recipient));
    }
  }

  private void check(Outgoing mail, String recipient) {
    if (owner.own(recipient).isPresent()
        || allowed.allows(recipient)
        || mail.servedAddress().filter(recipient::equals).isPresent()) {
      return;
    }
    Standing standing = seen.of(recipient).standing();
    if (standing == Standing.CORRESPONDENT
        || standing == Standing.UNSEEN
        || mail.people().ownerHasWrittenTo(AddressSpellings.canonical(recipient))) {
      return;
    }
    // The owner may paste the command, so the address must not be able to extend it.
    String allow =
        settings.ownerCommand(
            "allow " + (recipient.matches("\\w[\\w.+=@-]*") ? recipient : "ADDRESS"));
    String bySending =
        approval.putsDoubtsToAPerson(Effect.SEND, mail)
            ? "Nobody is asked about a draft; sending it instead would ask the owner. "
            : "";
    throw new ToolException(
        ErrorCode.RECIPIENT_BLOCKED,
        standing == Standing.CONTENT_ONLY
            ? "%s has appeared only inside mail or in Spam, so a stranger may have planted it. Nothing was done. %sIf the owner wants to write to it, they can run at a terminal: %s"
                .formatted(recipient, bySending, allow)
            : "The record of addresses seen in mail is unreadable, or full for a day, so only known correspondents can be written to. Nothing was done. %sThe owner can run at a terminal: %s\nor, for this address alone: %s"
                .formatted(bySending, settings.ownerCommand("state reset"), allow));
  }
}
