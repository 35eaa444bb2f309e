package dev.protontool.mail.internal.reading;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.AttachmentContent;
import dev.protontool.mail.Batch;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.documents.Extracted;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Selection;
import java.util.List;

/** Fetches an attachment into memory and gives what it says. */
public record AttachmentReader(MailView view, CallBudget call, AttachmentFiles source) {
  /** What a picture counts for in a batch: about what it costs a model, and it bounds the reply. */
  private static final int CHARACTERS_PER_IMAGE = 8_000;

  /** Room in a batch for a result's keys and names. */
  private static final int CHARACTERS_PER_RESULT = 600;

  public AttachmentContent read(MailItem message, AttachmentChoice choice, int offset, int page) {
    Require.between("page", page, 1, Integer.MAX_VALUE);
    Layout.File file = new FileChoice(message, view).one(choice);
    return content(message, file, page, offset, Page.LENGTH);
  }

  public Batch<AttachmentContent> readAll(Selection named, AttachmentChoice choice) {
    Batcher<AttachmentContent> batch =
        new Batcher<>(call, content -> content.images().size() * CHARACTERS_PER_IMAGE);
    return batch.fill(
        named.uids(),
        uid -> {
          MailItem message = named.get(uid);
          List<Layout.File> files = new FileChoice(message, view).all(choice);
          // One message's documents always fit one batch, each continued by its own offset.
          int share =
              Math.max(
                  0, Math.min(Page.LENGTH, Batcher.BUDGET / files.size() - CHARACTERS_PER_RESULT));
          files.forEach(
              file -> batch.add(uid, file.name(), () -> content(message, file, 1, 0, share)));
        });
  }

  private AttachmentContent content(
      MailItem message, Layout.File file, int firstPage, int offset, int length) {
    Extracted found = source.documents().read(file, source.bytes(message, file), firstPage);
    String whole = found.text();
    Page page = Page.of(whole == null ? "" : whole, offset, length, view.ref(message.copy()), view);
    return new AttachmentContent(
        view.ref(message.copy()),
        file.part().section(),
        file.name(),
        file.type(),
        whole == null ? null : page.text(),
        page.nextOffset(),
        found.pages(),
        page.nextOffset() == null ? found.nextPage() : null,
        found.hiddenTextRemoved(),
        found.note(),
        offset == 0 ? found.images() : List.of());
  }
}
