package dev.protontool.mail.internal.documents.word;

import static dev.protontool.mail.internal.documents.TestFiles.read;
import static dev.protontool.mail.internal.documents.TestFiles.saved;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.mime.Poi;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.util.stream.IntStream;
import org.apache.poi.hwpf.HWPFDocument;
import org.apache.poi.hwpf.model.LFOData;
import org.apache.poi.hwpf.model.ListFormatOverrideLevel;
import org.apache.poi.hwpf.model.ListLevel;
import org.apache.poi.hwpf.usermodel.HWPFList;
import org.apache.poi.hwpf.usermodel.Paragraph;
import org.junit.jupiter.api.Test;

/** POI cannot make a doc file from nothing, so these change the sample lease. */
class OldWordTextTest {
  @Test
  void aWordWithAPhoneticGuideIsRead() throws Exception {
    HWPFDocument lease = lease();
    lease
        .getRange()
        .insertBefore(
            "\u0013EQ \\* jc2 \\o\\ad(\\s\\up 9(to-kyo),Tokyo)\u0015 \u0013 EMBED Package\u0014\u0015");

    Extracted found = reading(lease);

    assertThat(found.text()).startsWith("Tokyo Rent:");
    assertThat(found.note()).isEqualTo("Not read: 1 embedded file.");
  }

  @Test
  void eachLevelOfANumberHasItsOwnFormat() throws Exception {
    HWPFDocument lease = lease();
    listOf(lease)
        .getListData()
        .setLevel(1, new ListLevel(1, 2, 0, new byte[0], new byte[0], "\0.\1"));

    assertThat(reading(lease).text()).contains("2. Notice is given.\n2.i In writing.");
  }

  @Test
  void aListThatOverridesItsStartCountsOnFromThere() throws Exception {
    HWPFDocument lease = lease();
    HWPFList list = listOf(lease);
    // POI has no setter. The bytes say: start at 7, on level 0.
    Field overrides = LFOData.class.getDeclaredField("_rgLfoLvl");
    overrides.setAccessible(true);
    overrides.set(
        list.getLFOData(),
        new ListFormatOverrideLevel[] {
          new ListFormatOverrideLevel(new byte[] {7, 0, 0, 0, 0x10, 0, 0, 0}, 0)
        });
    list.getLFO().setClfolvl((byte) 1);

    assertThat(reading(lease).text()).contains("7. Rent is monthly.\n8. Notice is given.");
  }

  private static HWPFDocument lease() throws IOException {
    Poi.silence();
    return new HWPFDocument(new ByteArrayInputStream(saved("lease.doc")));
  }

  private static HWPFList listOf(HWPFDocument document) {
    return IntStream.range(0, document.getRange().numParagraphs())
        .mapToObj(document.getRange()::getParagraph)
        .filter(Paragraph::isInList)
        .findFirst()
        .orElseThrow()
        .getList();
  }

  private static Extracted reading(HWPFDocument document) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    document.write(bytes);
    return read("a.doc", bytes.toByteArray());
  }
}
