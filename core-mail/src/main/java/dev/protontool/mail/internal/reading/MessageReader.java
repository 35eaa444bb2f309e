package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Batch;
import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.Message;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.envelopes.Envelope;
import dev.protontool.mail.internal.headers.HeaderReports;
import dev.protontool.mail.internal.index.Bodies;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.mime.MailDates;
import dev.protontool.mail.internal.mime.PlainText;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.List;

/** Reads bodies and headers. */
public final class MessageReader {
  private final Visit visit;

  public MessageReader(Visit visit) {
    this.visit = visit;
  }

  public Message read(Described message, int offset) {
    Envelope envelope = message.envelope();
    PlainText body = body(message);
    Page page = Page.of(body.text(), offset, Page.LENGTH, message.copy(), visit.call());
    return new Message(
        row(message),
        envelope.cc().addresses(),
        envelope.bcc().addresses(),
        envelope.replyTo().addresses(),
        MailDates.parse(envelope.date()),
        envelope.messageId(),
        envelope.inReplyTo().stream().findFirst().orElse(null),
        page.text(),
        page.nextOffset(),
        body.hiddenTextRemoved());
  }

  public Batch<Message> readAll(Named named, List<Long> uids) {
    Batcher<Message> batch = new Batcher<>(visit.call(), message -> 0);
    return batch.fill(uids, uid -> batch.add(uid, null, () -> read(named.get(uid), 0)));
  }

  public HeaderReport headers(Described message, boolean raw, String authservId) {
    byte[] block = Named.header(visit, message.copy());
    Row row = row(message);
    return HeaderReports.of(row.ref(), row.draft(), block, raw, authservId);
  }

  private Row row(Described message) {
    return visit.rows().whole(message).orElseThrow(() -> Named.unavailable(visit, message.copy()));
  }

  public PlainText body(Described message) {
    if (Bodies.isTooLarge(message)) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "The text of this message is over %s MB, which is too much to read here. Its headers and attachments can still be read."
              .formatted(Bodies.MOST_BYTES >> 20));
    }
    List<PlainText> found = new ArrayList<>();
    visit.bodies().read(List.of(message), (copy, text) -> found.add(text));
    return found.stream().findFirst().orElseThrow(() -> Named.unavailable(visit, message.copy()));
  }
}
