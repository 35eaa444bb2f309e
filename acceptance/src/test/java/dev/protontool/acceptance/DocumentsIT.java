package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The libraries behind attachments, as they are packed into the jar. */
class DocumentsIT {
  private static final String INVITATION =
      "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART;TZID=Asia/Tokyo:20260701T093000\nEND:VEVENT\n";

  @Test
  void documentsAreReadOrRefusedInSilenceAndLeaveNoFile(@TempDir Path home, @TempDir Path scratch)
      throws IOException {
    try (TestAccount account = TestAccount.start(home);
        McpSession server =
            new McpSession(
                BuiltJar.MCP_MAIL,
                account.environment(),
                "-Xmx256m",
                "-Djava.io.tmpdir=" + scratch,
                "-Duser.home=" + scratch)) {
      Map<String, ?> bomb = deliver(account, "bomb.xlsx", workbook(" ".repeat(51 << 20)));
      Map<String, ?> torn = deliver(account, "torn.pdf", "%PDF-1.4 1 0 obj <<".getBytes(UTF_8));
      Map<String, ?> sheet = deliver(account, "sums.xlsx", workbook("<c><v>-1234.5</v></c>"));
      Map<String, ?> invitation = deliver(account, "invite.ics", INVITATION.getBytes(UTF_8));

      assertThat(server.refusal("too_large", "read_attachment", bomb)).contains("unpacks");
      assertThat(server.refusal("unsupported", "read_attachment", torn)).contains("damaged");
      assertThat(server.call("read_attachment", sheet).path("text").asText())
          .isEqualTo("[Sheet: Sums]\n(1,234.50)");
      assertThat(server.call("read_attachment", invitation).path("text").asText())
          .contains("Wed 2026-07-01 09:30 Asia/Tokyo (UTC+09:00)");
      assertThat(server.stderr()).isEmpty();
      assertThat(scratch).isEmptyDirectory();
    }
  }

  private static Map<String, ?> deliver(TestAccount account, String name, byte[] content) {
    return Map.of("uid", account.deliverFile("INBOX", name, "application/octet-stream", content));
  }

  private static byte[] workbook(String cells) throws IOException {
    Map<String, String> parts =
        Map.of(
            "_rels/.rels",
            "<a><b Id='1' Type='officeDocument' Target='book.xml'/></a>",
            "_rels/book.xml.rels",
            "<a><b Id='1' Target='sheet.xml'/><b Id='2' Type='styles' Target='styles.xml'/></a>",
            "book.xml",
            "<workbook xmlns:r='r'><sheets><sheet name='Sums' r:id='1'/></sheets></workbook>",
            "styles.xml",
            "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='#,##0.00;(#,##0.00);0'/>"
                + "</numFmts><cellXfs><xf numFmtId='164'/></cellXfs></styleSheet>",
            "sheet.xml",
            "<worksheet><sheetData><row>" + cells + "</row></sheetData></worksheet>");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
