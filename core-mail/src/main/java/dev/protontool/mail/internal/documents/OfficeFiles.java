package dev.protontool.mail.internal.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.protontool.mail.internal.documents.OfficeZip.Relations;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Word, Excel and PowerPoint files, told apart by their main part rather than by their name. */
final class OfficeFiles {
  /** The container of files from before 2007, and of encrypted ones since. */
  private static final String COMPOUND_FILE = "\u00D0\u00CF\u0011\u00E0";

  private static final String ENCRYPTED_STREAM =
      new String("EncryptedPackage".getBytes(UTF_16LE), ISO_8859_1);

  private OfficeFiles() {}

  static Extracted read(Source source) throws IOException {
    source.requireFirstPageWithin(1);
    if (Signatures.startsWith(source.bytes, COMPOUND_FILE)) {
      throw Signatures.count(source.bytes, ENCRYPTED_STREAM) > 0
          ? needsPassword()
          : new ToolException(
              ErrorCode.UNSUPPORTED,
              "This is an old doc, xls or ppt file, whatever its name says. Ask the sender for a"
                  + " docx, xlsx, pptx or PDF copy.");
    }
    List<PlainText> found = new ArrayList<>();
    try (OfficeZip zip = new OfficeZip(source.bytes)) {
      String main = zip.relationsOf("/").targetsOf("officeDocument").get(0);
      Relations relations = zip.relationsOf(main);
      zip.read(main, root -> found.add(readMain(zip, root, relations)));
    }
    PlainText visible = Visible.of(found.get(0).text().strip());
    return new Extracted(
        visible.text(),
        visible.hiddenTextRemoved() || found.get(0).hiddenTextRemoved(),
        null,
        null,
        List.of(),
        visible.text().isEmpty()
            ? "This document shows no text. Its pictures are not read."
            : null);
  }

  static ToolException needsPassword() {
    return new ToolException(
        ErrorCode.UNSUPPORTED,
        "This document is encrypted and needs a password. Open it in its own program, or ask the"
            + " sender for a copy without one.");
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
