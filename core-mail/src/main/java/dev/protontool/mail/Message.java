package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Address;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.Correspondents;
import dev.protontool.safety.shared.intake.MaybeDraft;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.intake.OfMessage;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message with one page of its body, as plain text.
 *
 * @param sent the Date header, which the sender chooses
 * @param nextOffset where the next page of the body starts; null on the last
 * @param hiddenTextRemoved text that a person would not see was left out of the body
 * @param notes where the body came from, if not from the usual place, and what was not read
 */
public record Message(
    @JsonUnwrapped Row row,
    @Correspondents @Sparse List<Address> cc,
    @Sparse int moreCc,
    @Sparse List<Address> bcc,
    @Sparse int moreBcc,
    @Correspondents @Sparse List<Address> replyTo,
    @Sparse int moreReplyTo,
    @Nullable OffsetDateTime sent,
    @NotContent @Nullable String messageId,
    @NotContent @Nullable String inReplyTo,
    String body,
    @Nullable Integer nextOffset,
    @Sparse boolean hiddenTextRemoved,
    @NotContent @Sparse List<String> notes)
    implements Untrusted, MaybeDraft, OfMessage {
  @Override
  public MessageRef ref() {
    return row.ref();
  }

  @Override
  public boolean draft() {
    return row.draft();
  }
}
