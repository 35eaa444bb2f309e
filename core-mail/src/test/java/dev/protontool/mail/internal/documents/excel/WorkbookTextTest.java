package dev.protontool.mail.internal.documents.excel;

import static dev.protontool.mail.internal.documents.TestFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.TestOffice;
import dev.protontool.mail.internal.documents.reader.Extracted;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTextTest {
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
          164 | d\\ \\d\\e\\ mmmm    | 46204               | 1 de July
          164 | mmmm                 | 46204               | July
          164 | "At" h:mm AM/PM "on" mmmm d | 46204.75     | At 6:00 PM on July 1
          164 | hh:mm "am" dd.mm.yy  | 46204.75            | 18:00 am 01.07.26
          164 | h"時"mm"分";@         | 46204.76            | 18時14分
          164 | hh:mm dd/mm/yyyy     | 46204.75            | 18:00 01/07/2026
          164 | 0.0 "mm"             | 2.5                 | 2.5 mm
          164 | 0.0\\ \\m            | 2.5                 | 2.5 m
          """)
  void aNumberIsShownAsItsFormatSays(int id, String code, String value, String shown) {
    assertThat(cell("", id, code, value)).isEqualTo(shown);
  }

  @Test
  void aWorkbookMayCountDaysFrom1904() {
    assertThat(cell("<workbookPr date1904='1'/>", 14, null, "44742")).isEqualTo("2026-07-01");
  }

  @Test
  void textBoxesCommentsHeadersAndFootersFollowTheCells() {
    String comment = "<comment ref='%s'><text><r><t>%s</t></r></text></comment>";
    TestOffice book =
        new TestOffice("workbook", "<sheets><sheet name='A' r:id='a.xml'/></sheets>")
            .part(
                "worksheet",
                "a.xml",
                """
                <sheetData><row r='1'><c><v>4200</v></c></row><row r='2' hidden='1'/></sheetData>
                <headerFooter><oddHeader>&amp;L&amp;"Arial,Bold"&amp;12Q&amp;&amp;A&amp;RNet</oddHeader>
                <oddFooter>&amp;CPage &amp;P of &amp;N</oddFooter></headerFooter>
                """)
            .partOf(
                "a.xml",
                "drawing",
                "d.xml",
                "<sp><txBody><p><r><t>Plus scaffolding</t></r></p></txBody></sp>")
            .partOf("d.xml", "chart", "chart.xml", "")
            .partOf(
                "a.xml",
                "comments",
                "c.xml",
                "<commentList>"
                    + comment.formatted("A1", "Agreed")
                    + comment.formatted("A2", "X")
                    + "</commentList>");

    Extracted found = read("a.xlsx", book.bytes());

    assertThat(found.text())
        .isEqualTo(
            "[Sheet: A]\n4200\n\n[Text boxes]\nPlus scaffolding\n\n[Comments]\nA1: Agreed\n\n[Header and footer]\nQ&A\nNet");
    assertThat(found.hiddenTextRemoved()).isTrue();
    assertThat(found.note()).isEqualTo("Not read: 1 chart.");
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
}
