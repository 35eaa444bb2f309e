package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.documents.excel.OldWorkbookText;
import dev.protontool.mail.internal.documents.mail.MailFiles;
import dev.protontool.mail.internal.documents.mail.OutlookFiles;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Refusals;
import dev.protontool.mail.internal.documents.reader.Signatures;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.documents.text.TextFiles;
import dev.protontool.mail.internal.documents.word.OldWordText;
import dev.protontool.mail.internal.mime.Poi;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.OldFileFormatException;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;

/** doc, xls and msg, told apart by what they hold. Many an export only has such a name. */
final class CompoundFiles {
  private CompoundFiles() {}

  static Extracted read(Source source) throws IOException {
    source.requireFirstPageWithin(1);
    if (!Signatures.isCompound(source.bytes)) {
      String text = TextFiles.decode(source).stripLeading();
      return text.startsWith("MIME-Version:")
          ? MailFiles.read(source)
          : text.startsWith("<") && !text.contains("progid=")
              ? TextFiles.readHtml(source)
              : TextFiles.read(source);
    }
    Poi.silence();
    try (POIFSFileSystem file = new POIFSFileSystem(new ByteArrayInputStream(source.bytes))) {
      DirectoryNode root = file.getRoot();
      if (root.hasEntryCaseInsensitive("EncryptedPackage")) {
        throw Refusals.needsPassword();
      }
      if (root.hasEntryCaseInsensitive("WordDocument")) {
        return OldWordText.of(root);
      }
      if (root.hasEntryCaseInsensitive("Workbook") || root.hasEntryCaseInsensitive("Book")) {
        return new OldWorkbookText().read(root);
      }
      if (root.getEntryNames().stream().anyMatch(name -> name.startsWith("__substg"))) {
        return OutlookFiles.read(root);
      }
      throw Documents.unsupported();
    } catch (EncryptedDocumentException e) {
      throw Refusals.needsPassword();
    } catch (OldFileFormatException e) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This file is in a format from before 1997. Open it in its own program.",
          e);
    }
  }
}
