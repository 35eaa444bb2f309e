package dev.protontool.mail.internal.documents.pdf;

import dev.protontool.mail.Image;
import dev.protontool.mail.internal.documents.picture.Pictures;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;

/** A PDF as text, with a picture of each page that has none. */
public final class PdfFiles {
  private static final int MAX_PICTURES = 4;
  private static final int MAX_CHARS = 2_000_000;

  /** Scanners, courts and signing services stamp some lines of real text on the picture. */
  private static final int MAX_STAMP_LETTERS = 500;

  /** A smaller picture is a logo. */
  private static final double SHARE_WORTH_NAMING = 0.05;

  private final PDDocument document;
  private final Source source;
  private final List<Integer> pagesWithPictures = new ArrayList<>();
  private final StringJoiner text = new StringJoiner("\n\n");
  private final List<Image> images = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private boolean hiddenTextRemoved;

  private PdfFiles(PDDocument document, Source source) {
    this.document = document;
    this.source = source;
  }

  public static Extracted read(Source source) {
    PdfSetup.ensure();
    Pictures.prepare();
    try (PDDocument document = Loader.loadPDF(source.bytes)) {
      return new PdfFiles(document, source).readPages();
    } catch (InvalidPasswordException e) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This PDF is encrypted and needs a password. Open it in a PDF reader, or ask the sender"
              + " for a copy without one.",
          e);
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This PDF is damaged, or is not a PDF at all. Ask the sender for another copy.",
          e);
    }
  }

  private Extracted readPages() throws IOException {
    int pages = document.getNumberOfPages();
    if (pages < 1) {
      throw new IOException("no pages");
    }
    source.requireFirstPageWithin(pages);
    int page = source.firstPage;
    while (page <= pages
        && page - source.firstPage < source.maxPages
        && images.size() < MAX_PICTURES
        && text.length() < MAX_CHARS) {
      String words = readPage(page);
      text.add(pages == 1 ? words : ("[Page " + page + "]\n" + words).strip());
      page++;
    }
    PlainText visible = Visible.of(text.toString());
    noteWhatIsUnread();
    if (visible.text().isBlank() && notes.isEmpty()) {
      notes.add("This PDF is blank, or its page is damaged.");
    }
    return new Extracted(
        visible.text(),
        visible.hiddenTextRemoved() || hiddenTextRemoved,
        pages,
        page <= pages ? page : null,
        List.copyOf(images),
        notes.isEmpty() ? null : String.join(" ", notes));
  }

  private void noteWhatIsUnread() {
    if (!pagesWithPictures.isEmpty()) {
      notes.add(
          "Not read: the pictures on "
              + (pagesWithPictures.size() == 1 ? "page " : "pages ")
              + pagesWithPictures.stream().map(String::valueOf).collect(Collectors.joining(", "))
              + ".");
    }
    COSDictionary catalogue = document.getDocumentCatalog().getCOSObject();
    COSDictionary names = catalogue.getCOSDictionary(COSName.NAMES);
    if (names != null && names.containsKey(COSName.EMBEDDED_FILES)) {
      notes.add("Not read: the files that are embedded in this PDF.");
    }
    if (catalogue.getBoolean("NeedsRendering", false)) {
      notes.add("Not read: its XFA form, which only some PDF readers show.");
    }
  }

  private String readPage(int number) throws IOException {
    Worker.stopIfAbandoned();
    PDPage page = document.getPage(number - 1);
    PdfPageText reader = new PdfPageText(document, number);
    PlainText found = reader.read(document);
    String words = found.text();
    hiddenTextRemoved |= found.hiddenTextRemoved();
    boolean recognised = reader.recognised() > reader.printed();
    boolean scanned =
        !recognised && reader.shareOfPictures() > 1.0 / 3 && reader.printed() <= MAX_STAMP_LETTERS;
    if (!scanned
        && !recognised
        && !words.isEmpty()
        && reader.shareOfPictures() > SHARE_WORTH_NAMING) {
      pagesWithPictures.add(number);
    }
    if (scanned || (words.isEmpty() && page.hasContents())) {
      BufferedImage picture = new PdfPagePicture(document).draw(number);
      if (picture != null) {
        images.add(Pictures.fitted(picture, source.maxImageBytes));
        notes.add(
            "Page %d is scanned or drawn, and comes as image %d.".formatted(number, images.size()));
      } else if (scanned) {
        notes.add(
            "Page %d is a scan that is blank or cannot be decoded; check it in a PDF reader."
                .formatted(number));
      }
    }
    return words;
  }
}
