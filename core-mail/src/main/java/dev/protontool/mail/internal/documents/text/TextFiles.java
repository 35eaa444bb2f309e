package dev.protontool.mail.internal.documents.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Signatures;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.Charsets;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.stream.IntStream;

/** Plain text of every sort, and HTML. */
public final class TextFiles {
  private TextFiles() {}

  public static Extracted read(Source source) {
    return Extracted.of(Visible.of(decode(source)));
  }

  public static Extracted readHtml(Source source) {
    return Extracted.of(
        BodyText.ofHtml(
            asText(source, BodyText.decodeHtml(withoutStrayNuls(source), source.charset))));
  }

  public static Extracted readRtf(Source source) {
    source.requireFirstPageWithin(1);
    return Extracted.of(BodyText.ofRtf(source.bytes));
  }

  public static String decode(Source source) {
    return asText(source, Charsets.decode(withoutStrayNuls(source), source.charset));
  }

  private static String asText(Source source, String text) {
    source.requireFirstPageWithin(1);
    if (text.chars().filter(c -> c < 7).count() > mostStrays(text.length())) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This file holds binary data, not text, whatever its name says. Open it in a mail"
              + " client.");
    }
    return text;
  }

  /**
   * Databases leave them in exports, and some programs pad with them. They would pass for UTF-16.
   */
  private static byte[] withoutStrayNuls(Source source) {
    if (Signatures.startsWith(source.bytes, "\u00FF\u00FE")
        || Signatures.startsWith(source.bytes, "\u00FE\u00FF")
        || (source.charset != null && source.charset.matches("(?i).*(16|32).*"))) {
      return source.bytes;
    }
    int end = source.bytes.length;
    while (end > 0 && source.bytes[end - 1] == 0) {
      end--;
    }
    long inside = IntStream.range(0, end).filter(at -> source.bytes[at] == 0).count();
    return inside > mostStrays(end) || (inside == 0 && end == source.bytes.length)
        ? source.bytes
        : new String(source.bytes, ISO_8859_1).replace("\0", "").getBytes(ISO_8859_1);
  }

  /** In compressed data, one byte in 37 is below 7. */
  private static int mostStrays(int length) {
    return 1 + length / 200;
  }
}
