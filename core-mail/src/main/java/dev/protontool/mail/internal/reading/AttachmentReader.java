package dev.protontool.mail.internal.reading;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.AttachmentContent;
import dev.protontool.mail.Batch;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.documents.Documents;
import dev.protontool.mail.internal.documents.Extracted;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.mime.Layout;
import dev.protontool.mail.internal.mime.Transfer;
import dev.protontool.mail.internal.settings.MailSettings;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;

/** Fetches an attachment into memory and gives what it says. */
public final class AttachmentReader {
  /** What a picture counts for in a batch: about what it costs a model, and it bounds the reply. */
  private static final int CHARACTERS_PER_IMAGE = 8_000;

  /** Room in a batch for a result's keys and names. */
  private static final int CHARACTERS_PER_RESULT = 600;

  /** Measured on a large text file, which is held as it was sent, as bytes and as text. */
  private static final int MEMORY_PER_BYTE = 5;

  private final Visit visit;
  private final long maxBytes;
  private final Documents documents;

  public AttachmentReader(Visit visit, MailSettings settings) {
    this.visit = visit;
    this.maxBytes = settings.maxAttachmentBytes();
    this.documents = new Documents(settings.maxPdfPages(), settings.maxImageBytes());
  }

  public AttachmentContent read(Described message, AttachmentChoice choice, int offset, int page) {
    Require.between("page", page, 1, Integer.MAX_VALUE);
    Layout.File file = new FileChoice(message, visit.call()).one(choice);
    return content(message, file, page, offset, Page.LENGTH);
  }

  public Batch<AttachmentContent> readAll(Named named, List<Long> uids, AttachmentChoice choice) {
    Batcher<AttachmentContent> batch =
        new Batcher<>(visit.call(), content -> content.images().size() * CHARACTERS_PER_IMAGE);
    return batch.fill(
        uids,
        uid -> {
          Described message = named.get(uid);
          List<Layout.File> files = new FileChoice(message, visit.call()).all(choice);
          // One message's documents always fit one batch, each continued by its own offset.
          int share =
              Math.max(
                  0, Math.min(Page.LENGTH, Batcher.BUDGET / files.size() - CHARACTERS_PER_RESULT));
          files.forEach(
              file -> batch.add(uid, file.name(), () -> content(message, file, 1, 0, share)));
        });
  }

  private AttachmentContent content(
      Described message, Layout.File file, int firstPage, int offset, int length) {
    Extracted found = documents.read(file, bytes(message, file), firstPage);
    String whole = found.text();
    Page page = Page.of(whole == null ? "" : whole, offset, length, message.copy(), visit.call());
    return new AttachmentContent(
        message.copy().reportIn(visit.call()),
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

  private byte[] bytes(Described message, Layout.File file) {
    if (!documents.mayRead(file)) {
      throw Documents.unsupported();
    }
    if (file.size() > maxBytes) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "This attachment is about %s KB, over the limit of %s KB. Raise PROTON_MAX_ATTACH_MB to read it."
              .formatted(file.size() >> 10, maxBytes >> 10));
    }
    visit.index().makeRoom(file.size() * MEMORY_PER_BYTE);
    return Transfer.decode(
        file.part(), Named.section(visit, message.copy(), file.part().section()));
  }
}
