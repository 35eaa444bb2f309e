package dev.protontool.mail.internal.documents.text;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Charsets;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.mail.internal.rtf.Rtf;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;

/** Plain text of every sort, and HTML. */
public final class TextFiles {
  private TextFiles() {}

  public static Extracted read(Source source) {
    return Extracted.of(Visible.of(decode(source)));
  }

  public static Extracted readHtml(Source source) {
    return Extracted.of(
        BodyText.ofHtml(asText(source, BodyText.decodeHtml(source.bytes, source.charset))));
  }

  public static Extracted readRtf(Source source) {
    source.requireFirstPageWithin(1);
    return Extracted.of(BodyText.ofHtml(Rtf.asHtml(source.bytes)));
  }

  public static String decode(Source source) {
    return asText(source, Charsets.decode(source.bytes, source.charset));
  }

  private static String asText(Source source, String text) {
    source.requireFirstPageWithin(1);
    if (text.chars().anyMatch(c -> c < 7)) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This file holds binary data, not text, whatever its name says. Open it in a mail"
              + " client.");
    }
    return text;
  }
}
