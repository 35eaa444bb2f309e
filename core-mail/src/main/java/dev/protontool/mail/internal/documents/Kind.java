package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.documents.calendar.CalendarFiles;
import dev.protontool.mail.internal.documents.mail.MailFiles;
import dev.protontool.mail.internal.documents.opendocument.OpenDocuments;
import dev.protontool.mail.internal.documents.pdf.PdfFiles;
import dev.protontool.mail.internal.documents.picture.PictureFiles;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.documents.text.TextFiles;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The kinds of file that can be read, by media type. The first that matches counts. */
enum Kind {
  PDF("application/(x-)?pdf"),
  PICTURE("image/(png|p?jpe?g|gif|webp|(x-ms-)?bmp|tiff)"),
  HTML("text/html|application/xhtml\\+xml"),
  MAIL("message/(rfc822|global)"),
  RTF("(text|application)/(x-)?rtf"),
  OPEN_DOCUMENT("application/vnd\\.oasis\\.opendocument\\.(text|spreadsheet|presentation).*"),
  COMPOUND("application/(msword|vnd\\.ms-(excel|outlook)|x-ole-storage)"),
  OFFICE(
      "application/vnd\\.(openxmlformats-officedocument\\..*"
          + "|ms-(word|excel|powerpoint)\\.\\w+\\.macroenabled\\.12)"),
  CALENDAR("text/calendar|application/ics"),
  TEXT(
      "text/.*|.*\\+(xml|json)" + "|application/(x-)?(json|ndjson|xml|yaml|csv|sql|sh|javascript)");

  private final Pattern types;

  Kind(String types) {
    this.types = Pattern.compile(types);
  }

  static @Nullable Kind of(String type) {
    for (Kind kind : values()) {
      if (kind.types.matcher(type).matches()) {
        return kind;
      }
    }
    return null;
  }

  /** A reader, and the library behind it, is loaded when its case first runs. */
  Extracted read(Source source) {
    return switch (this) {
      case PDF -> Worker.run(() -> PdfFiles.read(source));
      case PICTURE -> Worker.run(() -> PictureFiles.read(source));
      case OFFICE -> Worker.run(() -> OfficeFiles.read(source));
      case OPEN_DOCUMENT -> Worker.run(() -> OpenDocuments.read(source));
      case COMPOUND -> Worker.run(() -> CompoundFiles.read(source));
      case RTF -> Worker.run(() -> TextFiles.readRtf(source));
      case CALENDAR -> Worker.run(() -> CalendarFiles.read(source));
      case HTML -> TextFiles.readHtml(source);
      case MAIL -> MailFiles.read(source);
      case TEXT -> TextFiles.read(source);
    };
  }
}
