package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Address;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.Correspondents;
import dev.protontool.safety.shared.intake.HeaderField;
import dev.protontool.safety.shared.intake.MaybeDraft;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.intake.OfMessage;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a message's headers say about where it came from. Only the verdicts are the word of the
 * owner's server; a sender can write everything after the notes.
 *
 * @param caution why it may not be from whom it seems to be, even if every verdict is a pass
 * @param notes what deserves attention, in the library's own words
 * @param sent the Date header
 * @param headers every header in order, when that was asked for
 */
public record HeaderReport(
    @JsonUnwrapped MessageRef ref,
    @NotContent @Nullable String caution,
    Verdicts verdicts,
    @NotContent List<String> notes,
    @Correspondents @Nullable Address from,
    @Correspondents @Sparse List<Address> to,
    @Correspondents @Sparse List<Address> cc,
    @Sparse List<Address> bcc,
    @Correspondents @Sparse List<Address> replyTo,
    @Nullable String returnPath,
    @Nullable String deliveredTo,
    String subject,
    @Nullable OffsetDateTime sent,
    @NotContent @Nullable String messageId,
    @NotContent @Nullable String inReplyTo,
    @Sparse boolean draft,
    @Nullable MailingList list,
    @Nullable Proton proton,
    @Nullable Alias alias,
    @Nullable List<Header> headers)
    implements Untrusted, MaybeDraft, OfMessage {

  /** Each is {@code pass}, {@code fail}, {@code none} or the like; null when none was given. */
  public record Verdicts(
      @Nullable String spf, @Nullable String dkim, @Nullable String dmarc, @Nullable String arc) {}

  /**
   * The list that the message says it came from.
   *
   * @param unsubscribe the {@code mailto:} and web addresses of List-Unsubscribe
   * @param oneClick the web address takes a one-click POST (RFC 8058)
   */
  public record MailingList(
      @Nullable String id, @Sparse List<String> unsubscribe, @Sparse boolean oneClick) {}

  /** Proton's {@code X-Pm-} headers. */
  public record Proton(
      @Nullable String origin,
      @Nullable String contentEncryption,
      @Nullable String transferEncryption,
      @Nullable String spamScore,
      @Nullable String spamAction) {}

  /**
   * What the message says of its way through a SimpleLogin alias.
   *
   * @param confirmed the owner's server saw that SimpleLogin sent it
   * @param address the alias that it was sent to
   * @param reverseAlias where a reply goes so that the owner's address stays hidden; null unless
   *     confirmed
   */
  public record Alias(boolean confirmed, @Nullable String address, @Nullable String reverseAlias) {}

  /** One header, unfolded and decoded. */
  public record Header(String name, String value) implements HeaderField {}
}
