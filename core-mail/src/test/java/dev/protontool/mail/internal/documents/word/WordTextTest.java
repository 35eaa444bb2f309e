package dev.protontool.mail.internal.documents.word;

import static dev.protontool.mail.internal.documents.TestFiles.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.TestOffice;
import dev.protontool.mail.internal.documents.reader.Extracted;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordTextTest {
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
  void wordNumbersFollowStylesLevelsAndRestarts() {
    String levels =
        "<lvl ilvl='0'><start val='3'/><numFmt val='upperRoman'/><lvlText val='Part %1'/></lvl>"
            + "<lvl ilvl='1'><start val='1'/><numFmt val='lowerLetter'/><lvlText val='%1.%2)'/></lvl>";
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ordinal          | 0  |                       | 0 0 0     | 0th 1st 2nd
          decimalZero      | 9  |                       | 0 0       | 09 10
          lowerLetter      | 26 |                       | 0 0 0     | z aa bb
          russianLower     | 9  |                       | 0 0       | и к
          chineseCounting  | 19 |                       | 0 0       | 十九 二十
          upperRoman       | 2  |                       | 1 0 1     | II.a III III.a
          upperRoman       | 2  | <isLgl/>              | 0 1       | II 2.1
          decimal          | 1  | <lvlRestart val='0'/> | 0 1 0 1   | 1 1.a 2 2.b
          none             | 1  |                       | 1 1       | .a .b
          """)
  void listNumbersAreThoseThatWordShows(
      String format, int start, String inner, String levels, String shown) {
    Extracted found = numbered(format, start, inner == null ? "" : inner, levels);

    assertThat(found.text().replace(" x", "").replace('\n', ' ')).isEqualTo(shown);
    assertThat(found.note()).isNull();
  }

  @Test
  void numbersOfAnUnknownFormatAreDigitsAndSaySo() {
    Extracted found = numbered("thaiLetters", 1, "", "0");

    assertThat(found.text()).isEqualTo("1 x");
    assertThat(found.note()).contains("given in digits");
  }

  @Test
  void anInsertedFileIsReadInItsPlace() {
    Map<String, byte[]> files =
        Map.of(
            "a.html", "<p>52,000 €<p hidden>X".getBytes(UTF_8),
            "a.mht",
                "MIME-Version: 1.0\nContent-Type: text/html; charset=utf-8\n\n<b>52,000 €"
                    .getBytes(UTF_8),
            "a.rtf", "{\\rtf1 52,000 \\'80}".getBytes(UTF_8),
            "a.txt", "52,000 €".getBytes(UTF_8),
            "a.docx", new TestOffice("document", "<p><t>52,000 €</t></p>").bytes());

    files.forEach(
        (name, bytes) -> {
          Extracted found = read("a.docx", inserting(name, bytes));
          assertThat(found.text()).as(name).isEqualTo("Seen\n52,000 €\nSeen");
          assertThat(found.hiddenTextRemoved()).isEqualTo(name.endsWith("html"));
          assertThat(found.note()).isNull();
        });
  }

  @Test
  void insertionsEndAtADepthAndSaySo() {
    byte[] word = new TestOffice("document", "<p><t>Deep</t></p>").bytes();
    byte[] twice = inserting("a.docx", inserting("a.docx", word));

    assertThat(read("a.docx", twice).text()).contains("Deep");
    assertThat(read("a.docx", inserting("a.docx", twice)).note()).contains("Not read: a document");
  }

  @Test
  void aFieldShowsItsLinkOrItsGuidedWord() {
    String field =
        "<r><fldChar fldCharType='begin'/></r><r><instrText>%s</instrText></r>%s<r><fldChar fldCharType='end'/></r>";
    String body =
        field.formatted("HYPERLINK \"https://a.example/\"", "<r><t>Terms</t></r>")
            + field.formatted("EQ \\* jc2 \\o\\ad(\\s\\up 9(とうきょう),東京)", "")
            + "<fldSimple instr='PAGE'><r><t>7</t></r></fldSimple><pict><textpath string='DRAFT'/></pict>";

    assertThat(read("a.docx", new TestOffice("document", "<p>" + body + "</p>").bytes()).text())
        .isEqualTo("Terms <https://a.example/>東京7DRAFT");
  }

  @Test
  void whatIsNotKnownIsNamed() {
    TestOffice word =
        new TestOffice("document", SEEN + "<p><novelty>Some words</novelty></p>")
            .part("hologram", "h.xml", "")
            .part("settings", "s.xml", "");

    assertThat(read("a.docx", word.bytes()).note())
        .isEqualTo("Not read: 1 unknown element, 1 unknown part.");
  }

  private static byte[] inserting(String name, byte[] file) {
    return new TestOffice("document", SEEN + "<altChunk r:id='" + name + "'/>" + SEEN)
        .file("aFChunk", name, file)
        .bytes();
  }

  private static Extracted numbered(String format, int start, String inner, String levels) {
    String numbering =
        """
        <abstractNum abstractNumId='7'>
        <lvl ilvl='0'><start val='%d'/><numFmt val='%s'/><lvlText val='%%1'/></lvl>
        <lvl ilvl='1'><start val='1'/><numFmt val='lowerLetter'/>%s<lvlText val='%%1.%%2'/></lvl>
        </abstractNum><num numId='1'><abstractNumId val='7'/></num>
        """
            .formatted(start, format, inner);
    String body =
        Stream.of(levels.split(" "))
            .map(
                level ->
                    "<p><pPr><numPr><ilvl val='"
                        + level
                        + "'/><numId val='1'/></numPr></pPr><t>x</t></p>")
            .collect(joining());
    return read(
        "a.docx", new TestOffice("document", body).part("numbering", "n.xml", numbering).bytes());
  }
}
