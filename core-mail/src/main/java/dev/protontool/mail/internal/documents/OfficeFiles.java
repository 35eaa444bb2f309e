package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.documents.excel.WorkbookText;
import dev.protontool.mail.internal.documents.office.OfficeZip;
import dev.protontool.mail.internal.documents.office.OfficeZip.Relations;
import dev.protontool.mail.internal.documents.office.Xml;
import dev.protontool.mail.internal.documents.powerpoint.SlidesText;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.documents.word.WordText;
import dev.protontool.mail.internal.model.PlainText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Word, Excel and PowerPoint files, told apart by their main part rather than by their name. */
final class OfficeFiles {
  private OfficeFiles() {}

  static Extracted read(Source source) throws IOException {
    source.requireFirstPageWithin(1);

    List<PlainText> found = new ArrayList<>();
    try (OfficeZip zip = new OfficeZip(source.bytes)) {
      String main = zip.relationsOf("/").targetsOf("officeDocument").get(0);
      Relations relations = zip.relationsOf(main);
      zip.read(main, root -> found.add(readMain(zip, root, relations)));
      return Extracted.ofDocument(found.get(0), zip.unread());
    }
  }

  private static PlainText readMain(OfficeZip zip, Xml root, Relations relations) {
    return switch (root.name()) {
      case "document" -> WordText.of(zip, root, relations);
      case "workbook" -> new WorkbookText(zip, relations).read(root);
      case "presentation" -> new SlidesText(zip).read(root, relations);
      default -> throw Documents.unsupported();
    };
  }
}
