package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;

/** A kind of input that has a limit, at any size. Each shows {@link #WORDS} when it is read. */
enum Specimen {
  TEXT("Text, KB", "read_message", 100, 11_000),
  HTML("HTML, table rows", "read_message", 1000, 60_000),
  HTML_NESTING("HTML, levels", "read_message", 40, 250_000),
  PARTS("MIME parts", "read_message", 20, 2001),
  NESTING("MIME levels", "read_message", 5, 51),
  CSV("CSV, KB", "read_attachment", 1000, 27_000),
  WORKBOOK("Workbook, rows", "read_attachment", 2000, 200_000),
  PDF("PDF, pages", "read_attachment", 20, 2000),
  REQUEST("Request line, KB", "create_draft", 100, 5000);

  static final String WORDS = "Consulting for the third quarter";

  private static final String LINE = WORDS + ",2026-07-01,1250.00 €\r\n";
  private static final String PLAIN = "Content-Type: text/plain; charset=utf-8\r\n\r\n";
  private static final String PAGE = "Content-Type: text/html; charset=utf-8\r\n\r\n";
  private static final int LINES_ON_A_PAGE = 40;

  final String title;
  final String tool;
  final int usual;
  final int pastLimit;

  Specimen(String title, String tool, int usual, int pastLimit) {
    this.title = title;
    this.tool = tool;
    this.usual = usual;
    this.pastLimit = pastLimit;
  }

  Map<String, Object> arguments(int size) {
    return this == REQUEST
        ? Map.of("subject", WORDS, "body", kilobytes(size), "dry_run", true)
        : Map.of("uid", 1);
  }

  byte[] message(int size) throws IOException {
    String content =
        switch (this) {
          case TEXT -> PLAIN + kilobytes(size);
          case HTML ->
              PAGE + "<table>" + ("<tr><td style='color:#333'>" + LINE + "</td></tr>").repeat(size);
          case HTML_NESTING -> PAGE + "<div>\r\n".repeat(size) + LINE;
          case PARTS -> multipart("b", (PLAIN + LINE + "--b\r\n").repeat(size - 1) + PLAIN + LINE);
          case NESTING -> nested(size);
          case CSV -> attached("ledger.csv", kilobytes(size).getBytes(UTF_8));
          case WORKBOOK -> attached("ledger.xlsx", workbook(size));
          case PDF -> attached("ledger.pdf", pdf(size, WORDS));
          case REQUEST -> PLAIN;
        };
    return ("From: ada@sender.example\r\nSubject: Ledger\r\n" + content).getBytes(UTF_8);
  }

  private static String kilobytes(int count) {
    return LINE.repeat(count * 1000 / LINE.getBytes(UTF_8).length);
  }

  private static String nested(int levels) {
    return levels == 0 ? PLAIN + LINE : multipart("b" + levels + "x", nested(levels - 1));
  }

  private static String multipart(String boundary, String parts) {
    return "Content-Type: multipart/mixed; boundary=%1$s\r\n\r\n--%1$s\r\n%2$s\r\n--%1$s--\r\n"
        .formatted(boundary, parts);
  }

  private static String attached(String name, byte[] file) {
    return multipart(
        "b",
        "Content-Type: application/octet-stream; name=%s\r\nContent-Transfer-Encoding: base64\r\n\r\n%s"
            .formatted(name, Base64.getMimeEncoder().encodeToString(file)));
  }

  private static byte[] workbook(int rows) throws IOException {
    String row = "<row><c t='str'><v>" + WORDS + "</v></c><c><v>1250.5</v></c></row>";
    Map<String, String> parts =
        Map.of(
            "_rels/.rels",
            "<a><b Id='1' Type='officeDocument' Target='book.xml'/></a>",
            "_rels/book.xml.rels",
            "<a><b Id='1' Target='sheet.xml'/></a>",
            "book.xml",
            "<workbook xmlns:r='r'><sheets><sheet name='Ledger' r:id='1'/></sheets></workbook>",
            "sheet.xml",
            "<worksheet><sheetData>" + row.repeat(rows) + "</sheetData></worksheet>");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  static byte[] pdf(int pages, String words) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (PDDocument document = new PDDocument()) {
      PDType1Font font = new PDType1Font(Standard14Fonts.FontName.HELVETICA);
      for (int number = 0; number < pages; number++) {
        PDPage page = new PDPage();
        document.addPage(page);
        try (PDPageContentStream text = new PDPageContentStream(document, page)) {
          text.beginText();
          text.setFont(font, 11);
          text.newLineAtOffset(56, 740);
          for (int line = 0; line < LINES_ON_A_PAGE; line++) {
            text.showText(words);
            text.newLineAtOffset(0, -16);
          }
          text.endText();
        }
      }
      document.save(bytes);
    }
    return bytes.toByteArray();
  }
}
