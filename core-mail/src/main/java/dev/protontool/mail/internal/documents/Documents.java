package dev.protontool.mail.internal.documents;

import dev.protontool.mail.Image;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Signatures;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.mime.FileTypes;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import org.jspecify.annotations.Nullable;

/** Reads an attachment as text or pictures. Nothing is written to disk, and nothing is fetched. */
public final class Documents {
  private final int maxPdfPages;
  private final long maxImageBytes;

  public Documents(int maxPdfPages, long maxImageBytes) {
    this.maxPdfPages = maxPdfPages;
    this.maxImageBytes = maxImageBytes;
  }

  /** False when name and type rule reading out, so that the file need not be downloaded. */
  public boolean mayRead(Layout.File file) {
    return declaredKind(file) != null || isUnidentified(file);
  }

  /**
   * Fails with a message that names the cause, and never with the file's own words.
   *
   * @param firstPage counts from 1
   */
  public Extracted read(Layout.File file, byte[] decodedBytes, int firstPage) {
    Kind kind = Kind.of(Signatures.typeOf(decodedBytes));
    if (kind == null) {
      kind = isUnidentified(file) ? Kind.TEXT : declaredKind(file);
    }
    if (kind == null) {
      throw unsupported();
    }
    return kind.read(
        new Source(decodedBytes, file.part().charset(), firstPage, maxPdfPages, maxImageBytes));
  }

  public static Image scaled(Image picture, long maxBytes) {
    byte[] bytes = picture.bytes();
    return bytes.length <= maxBytes
        ? picture
        : Kind.PICTURE.read(new Source(bytes, null, 1, 1, maxBytes)).images().get(0);
  }

  /** The error for a file that {@link #mayRead} rules out. */
  public static ToolException unsupported() {
    return new ToolException(
        ErrorCode.UNSUPPORTED,
        "This file is not of a kind that can be read: PDF, Word, Excel, pptx, OpenDocument, RTF, text, CSV, JSON, XML,"
            + " HTML, a calendar, attached mail, zip, gzip, or a PNG, JPEG, GIF, WebP, BMP or TIFF picture. Open it in a mail client.");
  }

  /** Windows labels a CSV file as Excel, and many programs label anything as plain text. */
  private static @Nullable Kind declaredKind(Layout.File file) {
    Kind labelled = Kind.of(file.type());
    Kind named = Kind.of(FileTypes.ofName(file.name()));
    return labelled == null
            || ((labelled == Kind.TEXT || labelled == Kind.COMPOUND) && named != null)
        ? named
        : labelled;
  }

  private static boolean isUnidentified(Layout.File file) {
    return file.type().startsWith("application/")
        && !file.inline()
        && !FileTypes.isKnown(file.type())
        && !FileTypes.isKnown(FileTypes.ofName(file.name()))
        && declaredKind(file) == null;
  }
}
