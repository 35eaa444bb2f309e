package dev.protontool.safety.internal.outgoing;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Action;
import dev.protontool.safety.internal.gate.Rule;
import dev.protontool.safety.internal.intake.AddressSpellings;
import dev.protontool.safety.internal.intake.SeenAddresses;
import dev.protontool.safety.internal.intake.SeenAddresses.Standing;
import dev.protontool.safety.internal.settings.Settings;

/** Refuses a recipient whose address could only have come from what a stranger wrote. */
public final class RecipientRule implements Rule {
  private final Settings settings;
  private final Senders owner;
  private final AllowList allowed;
  private final SeenAddresses seen;

  public RecipientRule(Settings settings, Senders owner, AllowList allowed, SeenAddresses seen) {
    this.settings = settings;
    this.owner = owner;
    this.allowed = allowed;
    this.seen = seen;
  }

  @Override
  public void check(Action<?> action) {
    if (action instanceof Outgoing mail) {
      mail.recipients().forEach(recipient -> check(mail, recipient));
    }
  }

  private void check(Outgoing mail, String recipient) {
    if (owner.own(recipient).isPresent()
        || allowed.allows(recipient)
        || mail.servedAddress().filter(recipient::equals).isPresent()) {
      return;
    }
    Standing standing = seen.standing(recipient);
    if (standing == Standing.CORRESPONDENT
        || standing == Standing.UNSEEN
        || mail.ownerHasWrittenTo(AddressSpellings.canonical(recipient))) {
      return;
    }
    // The owner may paste the command, so the address must not be able to extend it.
    String allow =
        settings.ownerCommand(
            "allow " + (recipient.matches("\\w[\\w.+=@-]*") ? recipient : "ADDRESS"));
    throw new ToolException(
        ErrorCode.RECIPIENT_BLOCKED,
        standing == Standing.CONTENT_ONLY
            ? "%s has appeared only inside mail, never as a sender or recipient, so a stranger may have planted it. Nothing was done. If the owner wants to write to it, they can run at a terminal: %s"
                .formatted(recipient, allow)
            : "The record of addresses seen in mail is full or unreadable, so only known correspondents can be written to. Nothing was done. The owner can run at a terminal: %s\nor, for this address alone: %s"
                .formatted(settings.ownerCommand("state reset"), allow));
  }
}
