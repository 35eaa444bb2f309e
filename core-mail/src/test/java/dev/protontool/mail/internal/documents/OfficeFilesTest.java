package dev.protontool.mail.internal.documents;

import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static dev.protontool.mail.internal.documents.TestFiles.read;
import static dev.protontool.safety.ErrorCode.TOO_LARGE;
import static dev.protontool.safety.ErrorCode.UNSUPPORTED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.IntStream.range;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.servers.TestWrappers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfficeFilesTest {
  private static final String SEEN = "<p><r><t>Seen</t></r></p>";

  @Test
  void aWordDocumentKeepsItsListsTablesLinksAndNotes() {
    String body =
        """
        <body><p><pPr><tabs><tab/></tabs></pPr><r><t>Offer</t><tab/><t>19</t></r>
        <r><rPr><vertAlign val='superscript'/></rPr><t>99</t></r>
        <r><footnoteReference id='2'/><instrText>PAGE</instrText></r></p>
        <p><pPr><numPr/></pPr><hyperlink r:id='https://a.example/'><r><t>Terms</t></r></hyperlink></p>
        <tbl><tr><tc><p><r><t>Tea</t></r></p></tc><tc><p/></tc><tc><p><r><t>3</t></r></p></tc></tr></tbl>
        <AlternateContent><Choice>%s</Choice><Fallback>%s</Fallback></AlternateContent></body>
        """
            .formatted(SEEN, SEEN);
    TestOffice word =
        new TestOffice("document", body)
            .link("https://a.example/")
            .part("header", "header.xml", "<p/>")
            .part("footer", "footer.xml", "<p><r><t>Acme Ltd</t></r></p>")
            .part("footnotes", "notes.xml", "<footnote id='2'><p><r><t>Net</t></r></p></footnote>");
    Extracted found = read("a.docx", word.bytes());
    assertThat(found.text())
        .isEqualTo(
            """
            Offer\t19^99[^2]
            - Terms <https://a.example/>
            Tea | | 3
            Seen

            [Footer]
            Acme Ltd

            [Footnotes]
            [^2] Net\
            """);
    assertThat(found.hiddenTextRemoved()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<r><rPr><vanish/></rPr><t>X</t></r>",
        "<r><rPr><sz val='2'/></rPr><t>X</t></r>",
        "<r><rPr><color val='ffffff'/></rPr><t>X</t></r>",
        "<r><rPr><rStyle val='Secret'/></rPr><t>X</t></r>",
        "<del><r><delText>X</delText></r></del>",
        "<moveFrom><r><t>X</t></r></moveFrom>"
      })
  void whatWordHidesIsLeftOutAndFlagged(String run) {
    String shaded = "<r><rPr><color val='FFFFFF'/><shd fill='000080'/></rPr><t>Seen</t></r>";
    TestOffice word =
        new TestOffice("document", "<body><p>" + run + shaded + "</p></body>")
            .part("styles", "styles.xml", "<style styleId='Secret'><rPr><vanish/></rPr></style>");
    Extracted found = read("a.docx", word.bytes());
    assertThat(found.text()).isEqualTo("Seen");
    assertThat(found.hiddenTextRemoved()).isTrue();
  }

  @Test
  void slidesComeInTheOrderOfTheShowWithTheirNotes() {
    String list = "<sldId id='9' r:id='b.xml'/><sldId r:id='hidden.xml'/><sldId r:id='a.xml'/>";
    String number = "<sp><nvSpPr><nvPr><ph type='sldNum'/></nvPr></nvSpPr><p><t>1</t></p></sp>";
    TestOffice slides =
        new TestOffice("presentation", "<sldIdLst>" + list + "</sldIdLst>")
            .part("slide", "a.xml", "<sp><nvSpPr><cNvPr hidden='1'/></nvSpPr>" + SEEN + "</sp>")
            .part("slide", "b.xml", SEEN)
            .part("slide", "hidden.xml", "")
            .replacing("hidden.xml", "<sld show='0'>" + SEEN + "</sld>")
            .partOf("b.xml", "notesSlide", "notes.xml", "<p><r><t>Smile</t></r></p>" + number);
    Extracted found = read("a.pptx", slides.bytes());
    assertThat(found.text()).isEqualTo("[Slide 1]\nSeen\n\n[Notes]\nSmile\n\n[Slide 3]");
    assertThat(found.hiddenTextRemoved()).isTrue();
  }

  @Test
  void everySheetIsReadWithoutWhatItHides() {
    String sheets =
        "<sheet name='März' r:id='a.xml'/><sheet name='X' state='hidden' r:id='b.xml'/>"
            + "<sheet name='Sums' r:id='b.xml'/>";
    TestOffice book =
        new TestOffice("workbook", "<sheets>" + sheets + "</sheets>")
            .part("sharedStrings", "s.xml", "<si><r><t>東京</t></r><rPh><t>トウキョウ</t></rPh></si>")
            .part(
                "worksheet",
                "a.xml",
                """
                <cols><col min='2' max='2' hidden='1'/></cols><sheetData>
                <row><c t='s'><v>0</v></c><c><v>7</v></c><c r='D1' t='b'><v>1</v></c></row>
                <row hidden='1'><c><v>8</v></c></row><row/>
                <row><c r='C4' t='inlineStr'><is><t>a_x000D_b</t></is></c></row></sheetData>
                """)
            .part(
                "worksheet",
                "b.xml",
                "<sheetData><row><c><f>1+1</f><v>2</v></c><c><f>A1</f><v/></c></row></sheetData>");
    Extracted found = read("a.xlsx", book.bytes());
    assertThat(found.text())
        .isEqualTo("[Sheet: März]\n東京 | | | TRUE\n| | a b\n\n[Sheet: Sums]\n2 | =A1");
    assertThat(found.hiddenTextRemoved()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0   |                      | 0.30000000000000004 | 0.3
          0   |                      | 123456789012        | 123456789012
          4   |                      | 1234.5              | 1,234.50
          10  |                      | 0.075               | 7.50%
          14  |                      | 46204               | 2026-07-01
          22  |                      | 46089.104166666664  | 2026-03-08 02:30
          31  |                      | 46204               | 2026-07-01
          164 | dd\\.mm\\.yyyy       | 46204               | 01.07.2026
          164 | [h]:mm               | 1.5                 | 36:00
          164 | 00000                | 501                 | 00501
          164 | #,##0.00\\ "€"       | -80                 | -80.00 €
          164 | yyyy"年"m"月"d"日"   | 46204               | 2026年7月1日
          164 | [$-411]ggge"年"m"月"d | 46204              | 2026-07-01
          164 | 0.00;[Red](0.00);"-" | -12.5               | (12.50)
          12  |                      | 1.5                 | 1 1/2
          164 | d "de" mmmm          | 46204               | 1 de July
          """)
  void aNumberIsShownAsItsFormatSays(int id, String code, String value, String shown) {
    assertThat(cell("", id, code, value)).isEqualTo(shown);
  }

  @Test
  void aWorkbookMayCountDaysFrom1904() {
    assertThat(cell("<workbookPr date1904='1'/>", 14, null, "44742")).isEqualTo("2026-07-01");
  }

  @Test
  void theContentOutranksTheName() {
    byte[] word = new TestOffice("document", SEEN).bytes();
    assertThat(read("a.xlsx", word).text()).isEqualTo("Seen");
    assertThat(read("unnamed", word).text()).isEqualTo("Seen");
    assertRefused(UNSUPPORTED, "not what its name", () -> read("a.docx", "Hi".getBytes(UTF_8)));
    assertRefused(UNSUPPORTED, "damaged", () -> read("a.docx", Arrays.copyOf(word, 200)));
  }

  @Test
  void anEncryptedOrOldDocumentSaysSo() {
    assertRefused(
        UNSUPPORTED,
        "password",
        () -> read("a.docx", TestWrappers.compound(Map.of("EncryptedPackage", new byte[8]))));
    assertRefused(
        UNSUPPORTED,
        "not of a kind",
        () -> read("a.pptx", TestWrappers.compound(Map.of("PowerPoint Document", new byte[8]))));
  }

  @Test
  void entitiesAreNeverResolved(@TempDir Path folder) {
    String absent = folder.resolve("absent").toUri().toString();
    for (String doctype :
        new String[] {
          "[<!ENTITY e SYSTEM '" + absent + "'>]",
          "SYSTEM '" + absent + "'",
          "[<!ENTITY % p SYSTEM '" + absent + "'>%p;]",
          "[<!ENTITY a 'ha'><!ENTITY e '&a;&a;&a;'>]"
        }) {
      String xml = "<!DOCTYPE document " + doctype + "><document><t>&e;</t></document>";
      byte[] word = new TestOffice("document", "").replacing("main.xml", xml).bytes();
      assertRefused(UNSUPPORTED, "entities", () -> read("a.docx", word));
    }
  }

  @Test
  void aZipBombIsRefusedByItsSizeOrCutAtTheSizeItClaims() {
    byte[] word = new TestOffice("document", "<p/>".repeat(100_000)).bytes();
    int nameInDirectory = new String(word, ISO_8859_1).lastIndexOf("doc/main.xml");
    ByteBuffer directory = ByteBuffer.wrap(word).order(ByteOrder.LITTLE_ENDIAN);
    directory.putInt(nameInDirectory - 22, 2_000_000_000);
    assertRefused(TOO_LARGE, "unpacks to more than 50 MB", () -> read("a.docx", word));
    directory.putInt(nameInDirectory - 22, 10);
    assertRefused(UNSUPPORTED, "damaged", () -> read("a.docx", word));
  }

  @Test
  void xmlPastALimitIsRefused() {
    assertTooLarge("200 deep", new TestOffice("document", "<p>".repeat(300)));
    assertTooLarge("tag", new TestOffice("document", "<p a='" + "x".repeat(5 << 20) + "'/>"));
    assertTooLarge(
        "names",
        new TestOffice(
            "document", range(0, 6_000).mapToObj(i -> "<a" + i + "/>").collect(joining())));
    String row = "<row>" + "<c t='s'><v>0</v></c>".repeat(200) + "</row>";
    assertTooLarge(
        "5000000 characters",
        new TestOffice("workbook", "<sheets><sheet r:id='a.xml'/></sheets>")
            .part("sharedStrings", "s.xml", "<si><t>" + "x".repeat(30_000) + "</t></si>")
            .part("worksheet", "a.xml", "<sheetData>" + row + "</sheetData>"));
  }

  private static void assertTooLarge(String cause, TestOffice file) {
    assertRefused(TOO_LARGE, cause, () -> read("a.docx", file.bytes()));
  }

  private static String cell(String settings, int id, String code, String value) {
    String own = code == null ? "" : "<numFmt numFmtId='%d' formatCode='%s'/>".formatted(id, code);
    TestOffice book =
        new TestOffice("workbook", settings + "<sheets><sheet name='A' r:id='a.xml'/></sheets>")
            .part(
                "styles",
                "styles.xml",
                "<numFmts>%s</numFmts><cellXfs><xf numFmtId='%d'/></cellXfs>".formatted(own, id))
            .part(
                "worksheet",
                "a.xml",
                "<sheetData><row><c><v>" + value + "</v></c></row></sheetData>");
    return read("a.xlsx", book.bytes()).text().substring("[Sheet: A]\n".length());
  }

  @Test
  void wordNumbersFollowStylesLevelsAndRestarts() {
    String levels =
        "<lvl ilvl='0'><start val='3'/><numFmt val='upperRoman'/><lvlText val='Part %1'/></lvl>"
            + "<lvl ilvl='1'><numFmt val='lowerLetter'/><lvlText val='%1.%2)'/></lvl>";
    String again = "<lvlOverride ilvl='0'><startOverride val='1'/></lvlOverride>";
    String body =
        Stream.of(
                "<pStyle val='H'/>",
                "<pStyle val='H'/><numPr><ilvl val='1'/></numPr>",
                "<pStyle val='H'/>",
                "<pStyle val='H'/><numPr><numId val='0'/></numPr>",
                "<numPr><numId val='2'/></numPr>")
            .map(properties -> "<p><pPr>" + properties + "</pPr><r><t>x</t></r></p>")
            .collect(joining());
    TestOffice word =
        new TestOffice("document", body + "<p><r><sym font='Wingdings' char='F0FC'/></r></p>")
            .part(
                "styles",
                "styles.xml",
                "<style styleId='H'><pPr><numPr><numId val='1'/></numPr></pPr></style>")
            .part(
                "numbering",
                "n.xml",
                "<abstractNum abstractNumId='7'>"
                    + levels
                    + "</abstractNum><num numId='1'><abstractNumId val='7'/></num><num numId='2'><abstractNumId val='7'/>"
                    + again
                    + "</num>")
            .part("image", "media/a.png", "")
            .part("chart", "charts/chart1.xml", "");

    Extracted found = read("a.docx", word.bytes());

    assertThat(found.text()).isEqualTo("Part III x\nIII.a) x\nPart IV x\nx\nPart I x\n✓");
    assertThat(found.note()).isEqualTo("Not read: 1 chart, 1 picture.");
  }

  @Test
  void aSlideKeepsItsNumbersStrikesAndSymbols() {
    String item =
        "<p><pPr><buAutoNum type='alphaLcParenR'/></pPr><r><rPr %s><sym typeface='Wingdings'/></rPr><t>%s</t></r></p>";
    TestOffice slides =
        new TestOffice("presentation", "<sldIdLst><sldId r:id='a.xml'/></sldIdLst>")
            .part(
                "slide",
                "a.xml",
                "<txBody>"
                    + item.formatted("strike='sngStrike'", "Monday")
                    + item.formatted("", "Oslo \uF0E0 Bergen")
                    + "</txBody>");

    assertThat(read("a.pptx", slides.bytes()).text())
        .isEqualTo("[Slide 1]\na) ~~Monday~~\nb) Oslo → Bergen");
  }
}
