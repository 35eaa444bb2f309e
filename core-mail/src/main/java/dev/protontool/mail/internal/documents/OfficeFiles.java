package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.documents.excel.WorkbookText;
import dev.protontool.mail.internal.documents.office.OfficeZip;
import dev.protontool.mail.internal.documents.office.OfficeZip.Relations;
import dev.protontool.mail.internal.documents.office.Paragraphs;
import dev.protontool.mail.internal.documents.office.PartTypes;
import dev.protontool.mail.internal.documents.office.Xml;
import dev.protontool.mail.internal.documents.powerpoint.SlidesText;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Signatures;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.documents.word.WordText;
import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.model.Unread;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Word, Excel and PowerPoint files, told apart by their main part rather than by their name. */
final class OfficeFiles {
  private static final int DEEPEST_INSERTION = 2;
  private static final Pattern FLAT_DOCX = Pattern.compile("<(pkg:package|w:wordDocument)\\b");
  private static final PlainText NOT_INSERTED =
      new PlainText("", false).noting("Not read: a document that is inserted into this one.");

  private OfficeFiles() {}

  static Extracted read(Source source) throws IOException {
    source.requireFirstPageWithin(1);

    return read(source.bytes, 0);
  }

  private static Extracted read(byte[] bytes, int depth) throws IOException {
    List<PlainText> found = new ArrayList<>();
    Unread unread = new Unread();
    try (OfficeZip zip = new OfficeZip(bytes)) {
      String main = zip.relationsOf("/").targetsOf("officeDocument").get(0);
      Relations relations = zip.relationsOf(main);
      Paragraphs paragraphs =
          new Paragraphs(zip, unread, part -> inserted(part, zip.bytesOf(part), depth));
      zip.read(main, root -> found.add(readMain(zip, root, relations, paragraphs)));
      zip.typesNotRead().forEach(type -> PartTypes.count(type, unread));
      return Extracted.ofDocument(found.get(0), unread);
    }
  }

  private static PlainText readMain(
      OfficeZip zip, Xml root, Relations relations, Paragraphs paragraphs) {
    return switch (root.name()) {
      case "document" -> WordText.of(zip, root, relations, paragraphs);
      case "workbook" -> new WorkbookText(zip, relations, paragraphs).read(root);
      case "presentation" -> new SlidesText(zip, paragraphs).read(root, relations);
      default -> throw Documents.unsupported();
    };
  }

  /** A file that Word puts in place on opening, as many programs that write docx ask it to. */
  private static PlainText inserted(String part, byte[] bytes, int depth) {
    if (Signatures.startsWith(bytes, "PK")) {
      return insertedDocument(bytes, depth + 1);
    }
    if (Signatures.startsWith(bytes, "{\\rtf")) {
      return BodyText.ofRtf(bytes);
    }
    if (part.matches("(?i).*\\.mht(ml)?") || Signatures.startsWith(bytes, "MIME-Version:")) {
      return BodyText.of(new RawMessage(bytes));
    }
    String text = BodyText.decodeHtml(bytes, null);
    if (FLAT_DOCX.matcher(text).find()) {
      return NOT_INSERTED;
    }
    return part.matches("(?i).*\\.x?html?") || text.stripLeading().startsWith("<")
        ? BodyText.ofHtml(text)
        : new PlainText(text, false);
  }

  private static PlainText insertedDocument(byte[] bytes, int depth) {
    if (depth > DEEPEST_INSERTION) {
      return NOT_INSERTED;
    }
    try {
      Extracted inner = read(bytes, depth);
      return new PlainText(
          Objects.toString(inner.text(), ""),
          inner.hiddenTextRemoved(),
          Stream.ofNullable(inner.note()).map(note -> "In an inserted document: " + note).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
