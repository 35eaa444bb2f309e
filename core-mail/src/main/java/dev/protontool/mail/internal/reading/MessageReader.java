package dev.protontool.mail.internal.reading;

import dev.protontool.mail.Batch;
import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.Message;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.MailDates;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.reading.cautions.Cautions;
import dev.protontool.mail.internal.reading.headers.HeaderReports;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.mail.internal.view.Selection;
import dev.protontool.safety.Address;
import java.util.List;
import java.util.function.Supplier;

/** Reads bodies and headers. */
public record MessageReader(
    MailView view,
    Rows rows,
    Contents contents,
    Bodies bodies,
    AttachmentFiles files,
    Cautions cautions,
    CallBudget call,
    Supplier<ThreadFinder> threads,
    String authservId) {
  public Message read(MailItem message, int offset, boolean brief) {
    Envelope envelope = message.envelope();
    PlainText body = bodies.read(message, BodyText.Detail.PICTURES);
    String text =
        brief
            ? new ThreadBodies(view, bodies, call)
                .brief(message, body.text(), () -> threads.get().membersAround(message))
            : body.text();
    Page page = Page.of(text, offset, Page.LENGTH, view.ref(message.copy()), view);
    List<Layout.File> shown = files.shown(message);
    if (shown.stream().anyMatch(file -> file.type().equals("application/pgp-encrypted"))) {
      body =
          body.noting("An encrypted part was not read. Open it in a mail client that has the key.");
    }
    List<Address> cc = Rows.some(envelope.cc().addresses());
    List<Address> bcc = Rows.some(envelope.bcc().addresses());
    List<Address> replyTo = Rows.some(envelope.replyTo().addresses());
    return new Message(
        rows.whole(
            message,
            shown.stream().filter(file -> !file.inline()).map(Layout.File::name).toList(),
            cautions.onReading(message, body.links())),
        cc,
        envelope.cc().addresses().size() - cc.size(),
        bcc,
        envelope.bcc().addresses().size() - bcc.size(),
        replyTo,
        envelope.replyTo().addresses().size() - replyTo.size(),
        MailDates.parse(envelope.date()),
        envelope.messageId(),
        envelope.inReplyTo().stream().findFirst().orElse(null),
        page.text(),
        page.nextOffset(),
        body.hiddenTextRemoved(),
        body.notes());
  }

  public Batch<Message> readAll(Selection named, boolean brief) {
    Batcher<Message> batch = new Batcher<>(call, message -> 0);
    return batch.fill(
        named.uids(), uid -> batch.add(uid, null, () -> read(named.get(uid), 0, brief)));
  }

  public HeaderReport headers(MailItem message, boolean raw) {
    byte[] block = contents.header(message.copy());
    Row row = rows.whole(message);
    return HeaderReports.of(
        row.ref(), row.draft(), block, raw, authservId, cautions.onOrigin(message));
  }
}
