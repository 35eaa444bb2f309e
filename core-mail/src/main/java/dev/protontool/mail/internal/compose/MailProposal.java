package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.model.Layout;
import dev.protontool.safety.Address;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.shared.gate.Effect;
import java.util.List;
import java.util.Map;

/** An outgoing message as a person is asked about it. */
final class MailProposal {
  private MailProposal() {}

  static Proposal of(OutgoingMessage message, List<String> warnings) {
    Composed mail = message.mail();
    Proposal shown =
        Proposal.of(
            message.effect() == Effect.SEND ? "Send this mail?" : "Change your draft to this?");
    shown = shown.fact("From", mail.from().address()).fact("Subject", mail.subject());
    shown = shown.text("", message.content().body().text());
    shown = addressed(shown, "To", mail.to());
    shown = addressed(shown, "Cc", mail.cc());
    shown = addressed(shown, "Bcc", mail.bcc());
    shown = addressed(shown, "Reply-To", mail.replyTo());
    for (String warning : warnings) {
      shown = shown.doubt(warning);
    }
    for (Layout.File file : message.content().files()) {
      shown = shown.fact("File of about " + (file.size() / 1024 + 1) + " KB", file.name());
    }
    for (Map.Entry<String, String> said : message.content().enclosures().entrySet()) {
      shown = shown.text(said.getKey(), said.getValue());
    }
    return shown
        .folded("In-Reply-To", String.join(" ", mail.threading().inReplyTo()))
        .folded("References", String.join(" ", mail.threading().references()));
  }

  private static Proposal addressed(Proposal mail, String header, List<Address> entries) {
    Proposal shown = mail;
    for (Address entry : entries) {
      shown = shown.who(header, entry.address()).fact("Named", entry.name());
    }
    return shown;
  }
}
