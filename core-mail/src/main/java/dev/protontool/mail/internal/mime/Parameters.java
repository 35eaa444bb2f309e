package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.util.Map;

/** The parameters of Content-Type and Content-Disposition. */
final class Parameters {
  private Parameters() {}

  /** The value, whether plain, in RFC 2047 words or in RFC 2231 pieces. Empty when absent. */
  static String text(Map<String, String> parameters, String key) {
    if (parameters.isEmpty()) {
      return "";
    }
    String extended = extended(parameters, key);
    return extended.isEmpty() ? HeaderText.decode(parameters.getOrDefault(key, "")) : extended;
  }

  private static String extended(Map<String, String> parameters, String key) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    String charset = "";
    boolean first = true;
    // Pieces count from 0, though some senders start at 1.
    for (int i = 0; i <= parameters.size(); i++) {
      String escaped = parameters.get(key + "*" + i + "*");
      if (i == 0 && escaped == null) {
        escaped = parameters.get(key + "*");
      }
      String plain = parameters.get(key + "*" + i);
      if (escaped != null) {
        String[] charsetLanguageValue = escaped.split("'", 3);
        if (first && charsetLanguageValue.length == 3) {
          charset = charsetLanguageValue[0];
          escaped = charsetLanguageValue[2];
        }
        bytes.writeBytes(Transfer.percentEncoded(escaped.getBytes(ISO_8859_1)));
      } else if (plain != null) {
        bytes.writeBytes(plain.getBytes(ISO_8859_1));
      }
      first &= escaped == null && plain == null;
    }
    return charset.isEmpty()
        ? HeaderText.decode(bytes.toString(ISO_8859_1))
        : HeaderText.oneLine(Charsets.decode(bytes.toByteArray(), charset));
  }
}
