package dev.protontool.mail.internal.reading;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.AttachmentContent;
import dev.protontool.mail.AttachmentList;
import dev.protontool.mail.Batch;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Selection;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Fetches an attachment into memory and gives what it says. */
public record AttachmentReader(MailView view, CallBudget call, AttachmentFiles source) {
  /** What a picture counts for in a batch: about what it costs a model, and it bounds the reply. */
  private static final int CHARACTERS_PER_IMAGE = 4_000;

  /** More in one result would have to be scaled down too far to read. */
  private static final int MOST_IMAGES = 6;

  /** Room in a batch for a result's keys and names. */
  private static final int CHARACTERS_PER_RESULT = 400;

  private static final int MOST_DOCUMENTS = Batcher.BUDGET / CHARACTERS_PER_RESULT;

  public AttachmentList list(MailItem message, boolean includeInline, int offset) {
    return new FileChoice(message, view, source).list(includeInline, offset);
  }

  public AttachmentContent read(MailItem message, AttachmentChoice choice, int offset, int page) {
    Require.between("page", page, 1, Integer.MAX_VALUE);
    Layout.File file = new FileChoice(message, view, source).one(choice);
    return content(message, file, page, offset, Page.LENGTH);
  }

  public Batch<AttachmentContent> readAll(Selection named, AttachmentChoice choice) {
    Batcher<AttachmentContent> batch =
        new Batcher<>(call, content -> content.images().size() * CHARACTERS_PER_IMAGE);
    return batch.fill(
        named.uids(),
        uid -> {
          MailItem message = named.get(uid);
          List<Layout.File> files =
              new FileChoice(message, view, source)
                  .readable(choice, choice.filename() == null && choice.part() == null);
          if (files.size() > MOST_DOCUMENTS) {
            throw new ToolException(
                ErrorCode.TOO_LARGE,
                "This message has %s documents, more than fit in one result. List them, and read them by part."
                    .formatted(files.size()));
          }
          // One message's documents always fit one batch, each continued by its own offset.
          int share =
              Math.max(
                  0, Math.min(Page.LENGTH, Batcher.BUDGET / files.size() - CHARACTERS_PER_RESULT));
          AtomicInteger images = new AtomicInteger();
          for (Layout.File file : files) {
            batch.add(
                uid,
                file.name(),
                () -> {
                  AttachmentContent content = content(message, file, 1, 0, share);
                  if (!content.images().isEmpty()
                      && images.addAndGet(content.images().size()) > MOST_IMAGES) {
                    throw new ToolException(
                        ErrorCode.TOO_LARGE,
                        "No more pictures fit in this result. Read this one with uid and part="
                            + file.part().section()
                            + ".");
                  }
                  return content;
                });
          }
        });
  }

  private AttachmentContent content(
      MailItem message, Layout.File file, int firstPage, int offset, int length) {
    Extracted found = source.documents().read(file, source.toRead(message, file), firstPage);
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
