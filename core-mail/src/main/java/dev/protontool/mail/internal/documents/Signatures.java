package dev.protontool.mail.internal.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.mime.FileTypes;

/** Tells a file's type by its first bytes, which are more reliable than its name or label. */
final class Signatures {
  private Signatures() {}

  static String typeOf(byte[] bytes) {
    String start = new String(bytes, 0, Math.min(bytes.length, 12), ISO_8859_1);
    if (start.startsWith("%PDF-")) {
      return "application/pdf";
    }
    if (start.startsWith("\u0089PNG")) {
      return "image/png";
    }
    if (start.startsWith("\u00FF\u00D8\u00FF")) {
      return "image/jpeg";
    }
    if (start.startsWith("GIF87a") || start.startsWith("GIF89a")) {
      return "image/gif";
    }
    return start.startsWith("RIFF") && start.endsWith("WEBP") ? "image/webp" : FileTypes.UNKNOWN;
  }
}
