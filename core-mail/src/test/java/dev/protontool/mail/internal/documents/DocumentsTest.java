package dev.protontool.mail.internal.documents;

import static dev.protontool.mail.internal.documents.TestFiles.DOCUMENTS;
import static dev.protontool.mail.internal.documents.TestFiles.IMAGE_LIMIT;
import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static dev.protontool.mail.internal.documents.TestFiles.file;
import static dev.protontool.mail.internal.documents.TestFiles.noise;
import static dev.protontool.mail.internal.documents.TestFiles.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Image;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.safety.ErrorCode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.HexFormat;
import java.util.concurrent.CountDownLatch;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentsTest {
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

  @Test
  void attachedMailGivesItsHeadersFilesAndBody() {
    String mail =
        """
        From: Ada <ada@sender.example>
        Subject: =?utf-8?q?M=C3=A4rz?=
        Content-Type: multipart/mixed; boundary=b

        --b

        See the file.
        --b
        Content-Type: application/pdf; name="7.pdf"

        JVBERi0=
        """;
    assertThat(DOCUMENTS.read(file("Fwd: 7.pdf", "message/rfc822"), mail.getBytes(UTF_8), 1).text())
        .isEqualTo(
            "From: Ada <ada@sender.example>\nSubject: März\nAttachments: 7.pdf\n\nSee the file.");
  }

  @Test
  void otherKindsAreRefused() {
    assertThat(DOCUMENTS.mayRead(file("a.7z", "application/octet-stream"))).isFalse();
    assertThat(DOCUMENTS.mayRead(file("clip", "video/x-unheard-of"))).isFalse();
    assertThat(DOCUMENTS.mayRead(file("scan", "application/octet-stream"))).isTrue();
    byte[] zip = {'P', 'K', 3, 4, 0, 0};
    assertRefused(ErrorCode.UNSUPPORTED, "not of a kind", () -> read("a.zip", zip));
    assertRefused(ErrorCode.UNSUPPORTED, "binary", () -> read("a.txt", zip));
    assertRefused(ErrorCode.UNSUPPORTED, "damaged", () -> read("a.png", zip));
  }

  @Test
  void aSmallPictureIsPassedOnUnderItsRealType() throws IOException {
    byte[] png = encoded(noise(8, 8), "png");
    Image image = read("a.jpg", png).images().get(0);
    assertThat(image.type()).isEqualTo("image/png");
    assertThat(image.bytes()).isEqualTo(png);
    assertThat(read("a.tif", encoded(noise(8, 8), "tiff")).images().get(0).type())
        .isEqualTo("image/jpeg");
  }

  @Test
  void aLargePhotoIsScaledDownAndTurnedUpright() throws IOException {
    byte[] jpeg = encoded(noise(1000, 500), "jpeg");
    byte[] sideways =
        HexFormat.of()
            .parseHex(
                "ffe100224578696600004d4d002a000000080001011200030000000100060000" + "00000000");
    int afterJfif = 20;
    byte[] photo =
        ByteBuffer.allocate(jpeg.length + sideways.length)
            .put(jpeg, 0, afterJfif)
            .put(sideways)
            .put(jpeg, afterJfif, jpeg.length - afterJfif)
            .array();
    byte[] scaled = read("a.jpg", photo).images().get(0).bytes();
    BufferedImage picture = ImageIO.read(new ByteArrayInputStream(scaled));
    assertThat(scaled.length).isLessThanOrEqualTo(IMAGE_LIMIT);
    assertThat(picture.getHeight()).isGreaterThan(picture.getWidth());
  }

  @Test
  void aPixelBombIsRefusedByItsHeader() throws IOException {
    byte[] png = encoded(noise(8, 8), "png");
    ByteBuffer.wrap(png).putInt(16, 40_000).putInt(20, 40_000);
    assertRefused(ErrorCode.TOO_LARGE, "million pixels", () -> read("a.png", png));
  }

  @Test
  void aParserThatNeverEndsIsAbandoned() {
    assertRefused(
        ErrorCode.TOO_LARGE,
        "took more than",
        () ->
            Worker.run(
                () -> {
                  new CountDownLatch(1).await();
                  return null;
                },
                Duration.ZERO));
  }

  private static byte[] encoded(BufferedImage picture, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(picture, format, out);
    return out.toByteArray();
  }
}
