package dev.protontool.mail.internal.view;

import dev.protontool.mail.internal.documents.Documents;
import dev.protontool.mail.internal.mime.Transfer;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;

/** Fetches into memory the attachments that can be read. */
public record AttachmentFiles(Contents contents, Documents documents, long maxBytes) {
  /** Measured on a large text file, which is held as it was sent, as bytes and as text. */
  private static final int MEMORY_PER_BYTE = 5;

  public byte[] bytes(MailItem message, Layout.File file) {
    if (!documents.mayRead(file)) {
      throw Documents.unsupported();
    }
    if (file.size() > maxBytes) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "This attachment is about %s KB, over the limit of %s KB. Raise PROTON_MAX_ATTACH_MB to read it."
              .formatted(file.size() >> 10, maxBytes >> 10));
    }
    contents.makeRoom(file.size() * MEMORY_PER_BYTE);
    return Transfer.decode(file.part(), contents.section(message.copy(), file.part().section()));
  }
}
