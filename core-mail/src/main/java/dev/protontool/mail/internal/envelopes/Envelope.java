package dev.protontool.mail.internal.envelopes;

import dev.protontool.mail.internal.mime.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A message's decoded envelope and structure, with the folded forms that searches compare.
 *
 * @param date the Date header, unparsed
 * @param topic the folded subject without Re: and the like
 * @param foldedFileNames its documents' names, one to a line
 */
public record Envelope(
    String date,
    String subject,
    String foldedSubject,
    String topic,
    People from,
    People replyTo,
    People to,
    People cc,
    People bcc,
    @Nullable String messageId,
    List<String> inReplyTo,
    Layout layout,
    String foldedFileNames) {

  /** Starts the Message-ID of a request to leave a list, whose address a stranger chose. */
  public static final String UNSUBSCRIBE_ID = "<unsubscribe.";

  public boolean isUnsubscribeRequest() {
    return messageId != null && messageId.startsWith(UNSUBSCRIBE_ID);
  }

  /** Roughly what keeping this costs, as if it shared nothing with other envelopes. */
  public int bytes() {
    int people = from.folded().length() + replyTo.folded().length() + recipientChars();
    int parts = layout.body().size() + layout.files().size();
    return 700
        + 5 * subject.length()
        + 6 * people
        + 100 * (parts + inReplyTo.size())
        + 6 * foldedFileNames.length();
  }

  private int recipientChars() {
    return to.folded().length() + cc.folded().length() + bcc.folded().length();
  }
}
