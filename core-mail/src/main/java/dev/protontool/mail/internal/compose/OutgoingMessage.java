package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Effect;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The exact message that is to be sent or stored.
 *
 * @param content as its recipient would read it
 * @param marked whether the server would drop it as a repeat unless it bears a mark of its own
 * @param replaces what puts the draft that it comes from into Trash afterwards
 */
record OutgoingMessage(
    Effect effect,
    OutgoingMail origin,
    ParsedContent content,
    String fingerprint,
    String messageId,
    OffsetDateTime date,
    boolean marked,
    @Nullable ChangePlan replaces) {
  static OutgoingMessage of(
      Effect effect,
      OutgoingMail origin,
      OffsetDateTime date,
      boolean marked,
      @Nullable ChangePlan replaces) {
    String sender = origin.mail().from().address();
    String id =
        (origin.unsubscribes() ? Envelope.UNSUBSCRIBE_ID : "<")
            + UUID.randomUUID()
            + sender.substring(sender.indexOf('@'))
            + ">";
    ParsedContent content = origin.mail().content().read();
    return new OutgoingMessage(
        effect,
        origin,
        content,
        Fingerprints.of(origin.mail().addressedAs() + content.fingerprint()),
        id,
        date,
        marked,
        replaces);
  }

  Composed mail() {
    return origin.mail();
  }

  /** With Bcc for the owner's own copies; without, for the way to the recipients. */
  byte[] bytes(boolean withBcc) {
    Composed mail = mail();
    return (marked ? mail.with(mail.content().markedAs(Fingerprints.of(messageId, 12))) : mail)
        .bytes(messageId, date, withBcc);
  }

  /** What a permit for storing it is redeemed with. */
  String digest() {
    return messageId + fingerprint;
  }
}
