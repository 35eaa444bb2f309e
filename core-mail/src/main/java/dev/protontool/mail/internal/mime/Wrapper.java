package dev.protontool.mail.internal.mime;

import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import java.util.Locale;

/** How a file stands to the files inside it. */
public enum Wrapper {
  /** It holds none. */
  NONE,
  /** winmail.dat or signed data, which a mail program opens unasked and never shows. */
  ENVELOPE,
  /** zip or gzip: saved as it is, and read by its contents. */
  ARCHIVE,
  /** An attached message, which has words of its own. */
  MAIL;

  public static Wrapper of(Layout.File file) {
    if (isTnef(file.part()) || isSignedData(file.part())) {
      return ENVELOPE;
    }
    // Office documents are zip files, and some senders label them so.
    String named = FileTypes.ofName(file.name());
    return switch (file.type().equals("message/rfc822") || named.equals(FileTypes.UNKNOWN)
        ? file.type()
        : named) {
      case "application/zip",
          "application/x-zip-compressed",
          "application/x-zip",
          "application/gzip",
          "application/x-gzip",
          "application/tlsrpt+gzip" ->
          ARCHIVE;
      case "message/rfc822", "message/global", "application/vnd.ms-outlook" -> MAIL;
      default -> NONE;
    };
  }

  public static boolean isTnef(Part part) {
    return part.type().endsWith("ms-tnef") || part.name().equalsIgnoreCase("winmail.dat");
  }

  /** Whether it stands for a whole message, and not for one signed document. */
  public static boolean holdsBody(Part part) {
    return isTnef(part)
        || (isSignedData(part)
            && (part.name().isEmpty() || part.name().equalsIgnoreCase("smime.p7m")));
  }

  private static boolean isSignedData(Part part) {
    return part.type().endsWith("pkcs7-mime")
        || part.name().toLowerCase(Locale.ROOT).endsWith(".p7m");
  }
}
