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

import dev.protontool.mail.servers.TestWrappers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OfficeFilesTest {
  private static final String SEEN = "<p><r><t>Seen</t></r></p>";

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
}
