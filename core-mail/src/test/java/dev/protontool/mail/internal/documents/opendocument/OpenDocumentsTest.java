package dev.protontool.mail.internal.documents.opendocument;

import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static dev.protontool.mail.internal.documents.TestFiles.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.servers.TestWrappers;
import dev.protontool.safety.ErrorCode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OpenDocumentsTest {
  private static final String MARGINS =
      "<master-styles><master-page><header><p><sheet-name>???</sheet-name></p><p>Net prices</p></header>"
          + "<footer><p>Page <page-number>1</page-number></p></footer></master-page></master-styles>";

  @Test
  void aSheetHasItsRepeatedCellsAndTheHeaderThatSomeoneWrote() throws IOException {
    String table =
        "<table name='A'><table-row><table-cell number-columns-repeated='2'><p>7</p></table-cell></table-row></table>";

    assertThat(
            reading("<spreadsheet>" + table + "</spreadsheet>", Map.of("styles.xml", root(MARGINS)))
                .text())
        .isEqualTo("[Sheet: A]\n7 | 7\n\n[Header and footer]\nNet prices");
  }

  @Test
  void slidesAreNumberedAndTheirMasterIsLeftOut() throws IOException {
    String page = "<page><frame><text-box><p>Plan</p></text-box></frame></page>";

    assertThat(reading(page + page, Map.of("styles.xml", root(MARGINS))).text())
        .isEqualTo("[Slide 1]\nPlan\n\n[Slide 2]\nPlan");
  }

  @Test
  void aNoteStandsInPlaceAndWhatIsNotReadIsNamed() throws IOException {
    Extracted found =
        reading(
            "<p>Rent<annotation><p>Too dear</p></annotation></p>",
            Map.of(
                "Pictures/a.png",
                new byte[1],
                "Object 1/content.xml",
                root(""),
                "Object 1/styles.xml",
                root(""),
                "hologram.bin",
                new byte[1]));

    assertThat(found.text()).isEqualTo("Rent [note: Too dear]");
    assertThat(found.note()).isEqualTo("Not read: 1 embedded file, 1 picture, 1 unknown part.");
  }

  @Test
  void anEncryptedDocumentSaysSo() {
    assertRefused(
        ErrorCode.UNSUPPORTED,
        "password",
        () ->
            reading(
                "",
                Map.of(
                    "META-INF/manifest.xml", root("<file-entry><encryption-data/></file-entry>"))));
  }

  private static Extracted reading(String body, Map<String, byte[]> more) throws IOException {
    Map<String, byte[]> parts = new HashMap<>(more);
    parts.putIfAbsent("META-INF/manifest.xml", root(""));
    parts.put("content.xml", root("<body>" + body + "</body>"));
    return read("a.odt", TestWrappers.zip(parts));
  }

  private static byte[] root(String content) {
    return ("<root>" + content + "</root>").getBytes(UTF_8);
  }
}
