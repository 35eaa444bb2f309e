package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Charsets;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import org.jspecify.annotations.Nullable;

/** Plain text of every sort, and HTML. */
final class TextFiles {
  private TextFiles() {}

  static Extracted read(Source source) {
    return Extracted.of(Visible.of(decode(source, source.charset)));
  }

  static Extracted readHtml(Source source) {
    String own = BodyText.charsetInHtml(source.bytes);
    return Extracted.of(BodyText.ofHtml(decode(source, own == null ? source.charset : own)));
  }

  static String decode(Source source, @Nullable String label) {
    source.requireFirstPageWithin(1);
    boolean unlabelled = label == null || label.equals("us-ascii");
    String text = Charsets.decode(source.bytes, unlabelled ? CharsetGuess.of(source.bytes) : label);
    if (text.chars().anyMatch(c -> c < 7)) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This file holds binary data, not text, whatever its name says. Open it in a mail"
              + " client.");
    }
    return text;
  }
}
