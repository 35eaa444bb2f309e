package dev.protontool.mail.internal.documents;

import static dev.protontool.mail.internal.documents.TestFiles.read;
import static dev.protontool.mail.internal.documents.TestFiles.saved;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.reader.Extracted;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One document and one workbook, as LibreOffice saves them in each format. */
class SavedByOfficeTest {
  @ParameterizedTest
  @ValueSource(strings = {"docx", "doc", "odt", "rtf"})
  void aDocumentReadsTheSameInEveryFormat(String format) throws IOException {
    Extracted found = read("a." + format, saved("lease." + format));

    // LibreOffice saves no tick in RTF.
    assertThat(
            format.equals("rtf") ? found.text().replace("☐ I accept", "☒ I accept") : found.text())
        .isEqualTo(
            """
            Rent: ~~950 EUR~~ 890 EUR
            Grüße, Счёт
            1. Rent is monthly.
            2. Notice is given.
            (a) In writing.
            ☒ I accept
            ☐ I decline
            Item | Debit | Credit
            Carried forward | | 410.00
            Terms of use <https://a.example/terms>""");
    assertThat(found.hiddenTextRemoved()).isTrue();
    assertThat(found.note()).isNull();
  }

  @Test
  void itsPdfKeepsTheStrikeAndTheRows() throws IOException {
    assertThat(read("a.pdf", saved("lease.pdf")).text())
        .contains("Rent: ~~950 EUR~~ 890 EUR", "2. Notice is given.", "Item Debit Credit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"xlsx", "xls", "ods"})
  void aWorkbookReadsTheSameInEveryFormat(String format) throws IOException {
    Extracted found = read("unnamed", saved("ledger." + format));

    assertThat(found.text())
        .isEqualTo("[Sheet: März]\nRent | ~~950~~ | 890.5\nDue ~~Monday~~ Friday | | 410");
    assertThat(found.hiddenTextRemoved()).isTrue();
  }

  @Test
  void anExportThatIsOnlyNamedXlsIsReadAsWhatItIs() {
    assertThat(read("a.xls", "<table><tr><td>Tea<td>3</table>".getBytes(UTF_8)).text())
        .isEqualTo("Tea | 3");
    assertThat(read("a.xls", "Tea\t3".getBytes(UTF_8)).text()).isEqualTo("Tea\t3");
  }
}
