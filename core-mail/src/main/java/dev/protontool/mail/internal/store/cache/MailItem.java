package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.internal.model.Envelope;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A copy with its envelope in hand, whether or not the cache had room for it. */
public record MailItem(Copy copy, Envelope envelope) {
  /** The same for every copy of a message. */
  public record Key(long arrival, long size, @Nullable String messageId) {}

  public Key key() {
    return new Key(copy.arrival(), copy.size(), envelope.messageId());
  }

  /**
   * Whether two copies are one message. A sender chooses the Message-ID, so it is never enough
   * alone; without one, two copies in the same mailbox are always two messages.
   */
  public boolean isSameMessageAs(MailItem other) {
    Envelope theirs = other.envelope;
    boolean alike =
        copy.arrival() == other.copy.arrival()
            && copy.size() == other.copy.size()
            && Objects.equals(envelope.messageId(), theirs.messageId())
            && envelope.subject().equals(theirs.subject())
            && envelope.from().equals(theirs.from());
    if (!alike || envelope.messageId() != null) {
      return alike;
    }
    return copy.mailbox().equals(other.copy.mailbox())
        ? copy.uid() == other.copy.uid()
        : envelope.to().equals(theirs.to()) && envelope.date().equals(theirs.date());
  }
}
