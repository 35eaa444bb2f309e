package dev.protontool.mail.internal.sending;

import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.Row;
import dev.protontool.mail.internal.composing.Content;
import dev.protontool.mail.internal.headers.HeaderReports;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.reading.Named;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;

/** A stored message that new mail is made from. */
record Original(Visit visit, Described message, Row row, Headers headers, HeaderReport report) {
  /** Twice what Proton takes, which leaves room for Base64. */
  private static final long MOST_BYTES = 50 << 20;

  static Original load(Visit visit, Described message, String authservId) {
    Row row =
        visit.rows().whole(message).orElseThrow(() -> Named.unavailable(visit, message.copy()));
    byte[] block = Named.header(visit, message.copy());
    return new Original(
        visit,
        message,
        row,
        Headers.parse(block),
        HeaderReports.of(row.ref(), row.draft(), block, false, authservId));
  }

  /** The whole message, files included. */
  RawMessage whole() {
    if (message.copy().size() > MOST_BYTES) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "This message is over "
              + (MOST_BYTES >> 20)
              + " MB, too large to send on. Use a mail program.");
    }
    visit.index().makeRoom(message.copy().size() * Content.MEMORY_PER_BYTE);
    byte[] bytes = Named.section(visit, message.copy(), "");
    if (bytes.length == 0) {
      throw Named.unavailable(visit, message.copy());
    }
    return new RawMessage(bytes);
  }
}
