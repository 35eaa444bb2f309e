package dev.protontool.mail.internal.documents.pdf;

import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static dev.protontool.mail.internal.documents.TestFiles.noise;
import static dev.protontool.mail.internal.documents.TestFiles.read;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.safety.ErrorCode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @Test
  void whatWasFilledInOrNotedIsReadWhereItStands() throws IOException {
    try (PDDocument form =
        Loader.loadPDF(
            pdf(
                null,
                text(72, 700, "Name: ________ Town:")
                    + text(90, 670, "Smoker")
                    + text(90, 650, "Pets")))) {
      COSDictionary name = mark(form, "Widget", 110, 696);
      name.setName(COSName.FT, "Tx");
      name.setString(COSName.V, "Noor Haddad");
      for (int y : new int[] {668, 648}) {
        COSDictionary box = mark(form, "Widget", 72, y);
        box.setName(COSName.FT, "Btn");
        box.setName(COSName.AS, y == 648 ? "Yes" : "Off");
      }
      mark(form, "FreeText", 210, 696).setString(COSName.CONTENTS, "Oslo");
      mark(form, "Text", 72, 600).setString(COSName.CONTENTS, "Ask first");
      COSDictionary unseen = mark(form, "FreeText", 72, 500);
      unseen.setString(COSName.CONTENTS, "X");
      unseen.setInt(COSName.F, 2);
      ByteArrayOutputStream saved = new ByteArrayOutputStream();
      form.save(saved);

      Extracted found = read("a.pdf", saved.toByteArray());

      assertThat(found.text())
          .isEqualTo("Name: Noor Haddad ________ Town: Oslo\n☐ Smoker\n☒ Pets\n[note: Ask first]");
      assertThat(found.hiddenTextRemoved()).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 g BT /F1 12 Tf 72 600 Td (X) Tj ET",
        "0 0 0 0 k BT /F1 12 Tf 72 600 Td (X) Tj ET",
        "BT /F1 12 Tf 700 600 Td (X) Tj ET",
        "BT /F1 0.5 Tf 72 600 Td (X) Tj ET",
        "BT /F1 12 Tf 3 Tr 72 600 Td (X) Tj ET",
        "0 0 0.5 rg 60 590 99 30 re f BT /F1 12 Tf 72 600 Td (X) Tj ET",
        "BT /F1 12 Tf 72 600 Td (X) Tj ET 1 g 60 590 99 30 re f"
      })
  void textThatCannotBeSeenIsLeftOutAndFlagged(String hidden) throws IOException {
    Extracted found = read("a.pdf", pdf(null, text(72, 700, "Seen") + hidden));

    assertThat(found.text()).isEqualTo("Seen");
    assertThat(found.hiddenTextRemoved()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0 0 0.5 rg 60 590 99 30 re f 1 g BT /F1 12 Tf 72 600 Td (Seen) Tj ET",
        "q 1 g Q BT /F1 12 Tf 72 600 Td (Seen) Tj ET",
        "20 20 500 700 re 22 22 496 696 re f* BT /F1 12 Tf 72 600 Td (Seen) Tj ET",
        "BT /F1 12 Tf 72 600 Td (Seen) Tj ET q 0 0 9 9 re W n 0 0 600 700 re f Q",
        "BT /F1 12 Tf 72 600 Td (Seen) Tj ET 72 598 m 99 598 l S",
        SCAN + "BT /F1 12 Tf 3 Tr 72 600 Td (Seen) Tj ET"
      })
  void whiteOnDarkFramedUnderlinedAndRecognisedTextStay(String content) throws IOException {
    Extracted found = read("a.pdf", pdf(null, content));

    assertThat(found.text()).isEqualTo("Seen");
    assertThat(found.hiddenTextRemoved()).isFalse();
    assertThat(found.images()).isEmpty();
  }

  @Test
  void columnsAreReadOneAfterTheOtherEvenIfDrawnLineByLine() throws IOException {
    List<String> left =
        List.of(
            "The tenant shall pay the rent",
            "on the first day of each month",
            "to the account named below.");
    List<String> right =
        List.of(
            "The landlord shall keep the roof",
            "and the walls in good repair",
            "at all times during the lease.");
    StringBuilder page =
        new StringBuilder(text(72, 720, "A heading that runs across both of the columns below it"));
    for (int line = 0; line < 3; line++) {
      page.append(text(72, 700 - 14 * line, left.get(line) + " "))
          .append(text(300, 700 - 14 * line, right.get(line)));
    }

    assertThat(read("a.pdf", pdf(null, page.toString())).text().lines().skip(1))
        .containsExactlyElementsOf(Stream.concat(left.stream(), right.stream()).toList());
  }

  @Test
  void aScanUnderALongStampIsStillAPictureAndAFigureIsNamed() throws IOException {
    String stamp =
        text(
                20,
                20,
                "Filed electronically with the district court on 3 November 2026, case 26-1234")
            + text(20, 40, "Certified to be a true copy of the original. Page 1 of 1");

    assertThat(read("a.pdf", pdf(null, SCAN + stamp)).images()).hasSize(1);
    assertThat(read("a.pdf", pdf(null, "q 300 0 0 200 0 400 cm /Scan Do Q " + stamp)).note())
        .isEqualTo("Not read: the pictures on page 1.");
  }

  private static COSDictionary mark(PDDocument document, String kind, int x, int y)
      throws IOException {
    COSDictionary mark = new COSDictionary();
    mark.setName(COSName.SUBTYPE, kind);
    mark.setItem(COSName.RECT, new PDRectangle(x, y, 14, 14));
    document.getPage(0).getAnnotations().add(PDAnnotation.createAnnotation(mark));
    return mark;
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
