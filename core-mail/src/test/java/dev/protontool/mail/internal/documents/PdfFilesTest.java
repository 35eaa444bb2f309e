package dev.protontool.mail.internal.documents;

import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static dev.protontool.mail.internal.documents.TestFiles.noise;
import static dev.protontool.mail.internal.documents.TestFiles.read;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PdfFilesTest {
  private static final String SCAN = "q 612 0 0 792 0 0 cm /Scan Do Q ";

  @Test
  void aLabelAndItsAmountStayOnOneLineWhateverOrderTheyWereDrawnIn() throws IOException {
    String columns =
        text(400, 700, "80.00")
            + text(400, 680, "95.20")
            + text(72, 700, "Net")
            + text(72, 680, "Total");
    assertThat(read("a.pdf", pdf(null, columns)).text()).isEqualTo("Net 80.00\nTotal 95.20");
  }

  @Test
  void aLongPdfIsReadSomePagesAtATime() throws IOException {
    byte[] pdf = pdf(null, text(72, 700, "one"), text(72, 700, "two"), text(72, 700, "three"));
    Extracted first = read("a.pdf", pdf);
    assertThat(first.text()).isEqualTo("[Page 1]\none\n\n[Page 2]\ntwo");
    assertThat(first.pages()).isEqualTo(3);
    assertThat(first.nextPage()).isEqualTo(3);
    assertThat(read("a.pdf", pdf, 3).nextPage()).isNull();
    assertRefused(ErrorCode.BAD_ARGUMENT, "from 1 to 3", () -> read("a.pdf", pdf, 4));
  }

  @Test
  void aScannedPageComesAsAnImageAndNoFontCacheIsWritten(@TempDir Path cache) throws IOException {
    byte[] pdf = pdf(null, text(72, 700, "Cover"), SCAN + text(72, 20, "Scanned with an app"));
    System.setProperty("pdfbox.fontcache", cache.toString());
    try {
      Extracted scan = read("a.pdf", pdf);
      assertThat(scan.images()).hasSize(1);
      assertThat(scan.note()).isEqualTo("Page 2 is scanned or drawn, and comes as image 1.");
      assertThat(cache).isEmptyDirectory();
    } finally {
      System.clearProperty("pdfbox.fontcache");
    }
  }

  @Test
  void onlyAPdfThatNeedsAPasswordToOpenIsRefused() throws IOException {
    assertThat(read("a.pdf", pdf("", text(72, 700, "Open"))).text()).isEqualTo("Open");
    byte[] locked = pdf("secret", text(72, 700, "Shut"));
    assertRefused(ErrorCode.UNSUPPORTED, "encrypted", () -> read("a.pdf", locked));
  }

  @Test
  void aDamagedPdfSaysSo() throws IOException {
    byte[] cut = Arrays.copyOf(pdf(null, text(72, 700, "Lost")), 40);
    assertRefused(ErrorCode.UNSUPPORTED, "damaged", () -> read("a.pdf", cut));
    assertRefused(ErrorCode.UNSUPPORTED, "damaged", () -> read("a.pdf", new byte[0]));
  }

  private static String text(int x, int y, String words) {
    return "BT /F1 12 Tf " + x + " " + y + " Td (" + words + ") Tj ET ";
  }

  /** The font is written as a dictionary, as a font object would start the system font scan. */
  private static byte[] pdf(String password, String... pages) throws IOException {
    try (PDDocument document = new PDDocument()) {
      COSDictionary font = new COSDictionary();
      font.setName(COSName.TYPE, "Font");
      font.setName(COSName.SUBTYPE, "Type1");
      font.setName(COSName.BASE_FONT, "Helvetica");
      COSDictionary fonts = new COSDictionary();
      fonts.setItem("F1", font);
      PDResources resources = new PDResources();
      resources.getCOSObject().setItem(COSName.FONT, fonts);
      resources.put(COSName.getPDFName("Scan"), JPEGFactory.createFromImage(document, noise(4, 4)));
      for (String content : pages) {
        PDPage page = new PDPage();
        page.setResources(resources);
        page.setContents(
            new PDStream(document, new ByteArrayInputStream(content.getBytes(US_ASCII))));
        document.addPage(page);
      }
      if (password != null) {
        document.protect(new StandardProtectionPolicy("owner", password, new AccessPermission(0)));
      }
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      document.save(out);
      return out.toByteArray();
    }
  }
}
