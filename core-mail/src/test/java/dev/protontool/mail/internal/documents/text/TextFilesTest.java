package dev.protontool.mail.internal.documents.text;

import static dev.protontool.mail.internal.documents.TestFiles.DOCUMENTS;
import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static dev.protontool.mail.internal.documents.TestFiles.file;
import static dev.protontool.mail.internal.documents.TestFiles.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.safety.ErrorCode;
import java.nio.charset.Charset;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
  @ParameterizedTest
  @CsvSource({
    "UTF-8, Müller;Café;40 €",
    "UTF-8, \uFEFFMüller;Café;40 €",
    "UTF-16, Müller;Café;40 €",
    "x-UTF-16LE-BOM, Müller;Café;40 €",
    "windows-1252, Müller;Café;40 €",
    "windows-1252, it’s—a card •••• 1234 ———— “Größe”",
    "windows-1252, it’s—a card •••• 1234",
    "windows-1252, Total: £40 due 3 May",
    "windows-1252, It’s done – don’t worry. © 2026 Acme Ltd",
    "UTF-16LE, José;Köln",
    "UTF-16BE, имя;город;Иван;Москва",
    "GBK, 订单已发货",
    "windows-1250, Dzień dobry; wyciąg w załączniku",
    "windows-1252, Größe;Äpfel;Übung",
    "windows-1252, ÉTÉ;CRÉÉ;À côté",
    "windows-1252, Hyvää päivää;Määrä",
    "windows-1251, Имя;Сумма;Иван Петров;300",
    "UTF-8, 品名;金額;①会議室",
    "windows-31j, 品名;金額;①会議室;3000",
    "windows-31j, ㈱髙橋商店;①;98000円",
    "windows-31j, id;name;1;東京",
    "windows-31j, 請求書;お見積りの合計です;98000円"
  })
  void aCsvFileReadsTheSameHoweverItWasSaved(String charset, String row) {
    byte[] saved = (row + "\r\n").getBytes(Charset.forName(charset));
    Extracted csv = DOCUMENTS.read(file("a.csv", "application/vnd.ms-excel"), saved, 1);
    assertThat(csv.text()).isEqualTo(row.replace("\uFEFF", "") + "\n");
    assertThat(csv.hiddenTextRemoved()).isFalse();
  }

  @Test
  void anHtmlFileLosesItsHiddenText() {
    Extracted page = read("a.html", "<p>Seen<p hidden>X".getBytes(UTF_8));
    assertThat(page.text()).isEqualTo("Seen");
    assertThat(page.hiddenTextRemoved()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, 0", "UTF-8, 5", "UTF-8, 18", "windows-1252, 2"})
  void aStrayNulOrPaddingChangesNothing(String charset, int at) {
    String row = "id;Müller;Café;40\n";
    String saved = row.substring(0, at) + "\0" + row.substring(at) + "\0".repeat(100);

    assertThat(read("a.csv", saved.getBytes(Charset.forName(charset))).text()).isEqualTo(row);
  }

  @Test
  void dataThatIsNamedAsTextIsRefused() {
    byte[] noise = new byte[3000];
    new Random(1).nextBytes(noise);

    assertRefused(ErrorCode.UNSUPPORTED, "binary", () -> read("a.csv", noise));
  }
}
