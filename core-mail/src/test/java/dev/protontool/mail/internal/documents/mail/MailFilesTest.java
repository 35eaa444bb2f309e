package dev.protontool.mail.internal.documents.mail;

import static dev.protontool.mail.internal.documents.TestFiles.DOCUMENTS;
import static dev.protontool.mail.internal.documents.TestFiles.file;
import static dev.protontool.mail.internal.documents.TestFiles.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.servers.TestWrappers;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import org.apache.poi.hpsf.Filetime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MailFilesTest {
  private static final String DIRECTORY = "/O=EXCHANGELABS/CN=RECIPIENTS/CN=LENA";

  private final Map<String, byte[]> msg = new HashMap<>();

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

  @ParameterizedTest
  @CsvSource({
    "5D01, lena@firm.example, Lena <lena@firm.example>",
    "007D, From: L <lena@firm.example>, Lena <lena@firm.example>",
    "5D02, boss@firm.example, Lena"
  })
  void anExchangeSenderHasTheirAddressOrNone(String tag, String value, String shown)
      throws IOException {
    text("", "0C1A", "Lena");
    text("", "0C1F", DIRECTORY);
    text("", tag, value);

    assertThat(reading().text().lines()).first().isEqualTo("From: " + shown);
  }

  @Test
  void aRecipientHasTheirAddress() throws IOException {
    text("", "0E04", "Lena; Kim");
    text("__recip_version1.0_#00000000/", "3001", "Lena");
    text("__recip_version1.0_#00000000/", "3003", DIRECTORY);
    text("__recip_version1.0_#00000000/", "39FE", "lena@firm.example");

    assertThat(reading().text()).startsWith("To: Lena <lena@firm.example>, Kim\n");
  }

  @Test
  void aBodyInRtfEndsWhereTheRtfDoes() throws IOException {
    // Each zero says that eight plain bytes follow. The last three are the mark of the end.
    byte[] packed = "\0{\\rtf1 C\0ode 447}\1\15\360".getBytes(ISO_8859_1);
    msg.put(
        "__substg1.0_10090102",
        little(16 + packed.length)
            .putInt(12 + packed.length)
            .putInt(16)
            .put("LZFu".getBytes(UTF_8))
            .putInt(0)
            .put(packed)
            .array());

    assertThat(reading().text().strip()).isEqualTo("Code 447");
  }

  @Test
  void aMeetingGivesItsTimesAndAContactIsNamed() throws IOException {
    long start = Filetime.dateToFileTime(Date.from(Instant.parse("2026-12-10T15:00:00Z")));
    text("", "001A", "IPM.Schedule.Meeting.Request");
    msg.put(
        "__properties_version1.0",
        little(48).position(32).putInt(0x00600040).putInt(6).putLong(start).array());
    assertThat(reading().text())
        .endsWith("Invitation to a meeting\nStart: Thu 2026-12-10 15:00 UTC");

    text("", "001A", "IPM.Contact");
    assertThat(reading().note()).isEqualTo("Not read: the fields of this Outlook contact.");
  }

  private void text(String folder, String tag, String value) {
    msg.put(folder + "__substg1.0_" + tag + "001F", value.getBytes(UTF_16LE));
  }

  private Extracted reading() throws IOException {
    return read("a.msg", TestWrappers.compound(msg));
  }

  private static ByteBuffer little(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
