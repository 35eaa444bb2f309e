package dev.protontool.mail.internal.documents.reader;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.protontool.mail.internal.mime.FileTypes;

/** Tells a file's type by its first bytes, which are more reliable than its name or label. */
public final class Signatures {
  private Signatures() {}

  public static String typeOf(byte[] bytes) {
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
    if (start.startsWith("PK\3\4") && count(bytes, "[Content_Types].xml") > 0) {
      return FileTypes.ofName(".docx");
    }
    if (start.startsWith("PK\3\4")
        && count(bytes, "mimetypeapplication/vnd.oasis.opendocument") > 0) {
      return FileTypes.ofName(".odt");
    }
    if (start.startsWith("{\\rtf")) {
      return FileTypes.ofName(".rtf");
    }
    if (isCompound(bytes)) {
      return "application/x-ole-storage";
    }
    return start.startsWith("RIFF") && start.endsWith("WEBP") ? "image/webp" : FileTypes.UNKNOWN;
  }

  /** The mark has one byte per char. */
  public static boolean startsWith(byte[] bytes, String mark) {
    return new String(bytes, 0, Math.min(bytes.length, mark.length()), ISO_8859_1).equals(mark);
  }

  /** The mark has one byte per char. */
  public static int count(byte[] bytes, String mark) {
    String all = new String(bytes, ISO_8859_1);
    int count = 0;
    for (int at = all.indexOf(mark); at >= 0; at = all.indexOf(mark, at + 1)) {
      count++;
    }
    return count;
  }

  /** The container of Office files from before 2007, of encrypted ones since, and of msg. */
  public static boolean isCompound(byte[] bytes) {
    return startsWith(bytes, "\u00D0\u00CF\u0011\u00E0");
  }
}
