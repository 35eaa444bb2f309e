package dev.protontool.mail.internal.documents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ZipNamesTest {
  @ParameterizedTest
  @CsvSource({
    "IBM437, Kündigung Müller.txt;Übersicht.txt",
    "IBM437, Größe.txt",
    "IBM437, à régler été.txt;año nº 2.txt",
    "IBM850, Declaração.txt;Índice.txt",
    "IBM866, Счёт.txt;да.txt",
    "IBM866, да.txt",
    "windows-1252, Kündigung März.txt;Café.txt",
    "windows-31j, 請求書.txt;お見積り.txt;あ.txt",
    "GBK, 订单已发货.txt;合同.txt",
    "UTF-8, Kündigung.txt;請求書.txt"
  })
  void namesThatSayNoCharsetAreReadAlike(String charset, String all) throws IOException {
    List<String> names = List.of(all.split(";"));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
      zip.setEncoding(charset);
      zip.setUseLanguageEncodingFlag(false);
      for (String name : names) {
        zip.putArchiveEntry(new ZipArchiveEntry(name));
        zip.closeArchiveEntry();
      }
    }

    assertThat(
            new Unpacking()
                .open(TestFiles.file("a.zip", "application/zip"), bytes.toByteArray(), 1))
        .extracting(file -> file.name)
        .isEqualTo(names);
  }
}
