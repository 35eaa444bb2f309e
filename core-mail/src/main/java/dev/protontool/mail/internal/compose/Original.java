package dev.protontool.mail.internal.compose;

import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.reading.headers.HeaderReports;
import dev.protontool.mail.internal.store.Bodies;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.function.Supplier;

/** A stored message that new mail is made from. Its text and bytes are fetched only if needed. */
public record Original(
    MailItem message,
    Row row,
    Headers headers,
    HeaderReport report,
    Supplier<PlainText> body,
    Supplier<byte[]> bytes) {
  /** Twice what Proton takes, which leaves room for Base64. */
  private static final long MOST_BYTES = 50 << 20;

  public static Original load(
      MailItem message, Rows rows, Contents contents, Bodies bodies, String authservId) {
    Row row = rows.whole(message);
    byte[] block = contents.header(message.copy());
    return new Original(
        message,
        row,
        Headers.parse(block),
        HeaderReports.of(row.ref(), row.draft(), block, false, authservId),
        () -> bodies.read(message),
        () -> fetch(message.copy(), contents));
  }

  RawMessage whole() {
    return new RawMessage(bytes.get());
  }

  private static byte[] fetch(Copy copy, Contents contents) {
    if (copy.size() > MOST_BYTES) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "This message is over "
              + (MOST_BYTES >> 20)
              + " MB, too large to send on. Use a mail program.");
    }
    contents.makeRoom(copy.size() * Content.MEMORY_PER_BYTE);
    byte[] bytes = contents.section(copy, "");
    if (bytes.length == 0) {
      throw contents.unavailable(copy);
    }
    return bytes;
  }
}
