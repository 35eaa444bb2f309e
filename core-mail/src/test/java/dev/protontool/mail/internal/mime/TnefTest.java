package dev.protontool.mail.internal.mime;

import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.servers.TestWrappers;
import dev.protontool.safety.ErrorCode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import org.apache.poi.hpsf.Filetime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TnefTest {
  private static final int CLASS = 0x00078008;
  private static final int BODY = 0x0002800C;
  private static final int PROPERTIES = 0x00069003;

  private final ByteBuffer file = little(2_000_000).putInt(0x223E9F78).putShort((short) 1);

  @Test
  void anOlderMeetingGivesItsTimes() {
    attribute(CLASS, "IPM.Microsoft Schedule.MtgReq\0".getBytes(UTF_8));
    attribute(0x00030006, clock(16));
    attribute(0x00030007, clock(17));
    attribute(BODY, "Bring the figures.\0".getBytes(UTF_8));

    assertThat(body().text())
        .isEqualTo(
            """
            Invitation to a meeting
            Start: Thu 2026-12-10 16:00 (no time zone given)
            End: Thu 2026-12-10 17:00 (no time zone given)

            Bring the figures.""");
  }

  @Test
  void aNewerMeetingGivesItsTimeAndPlace() {
    byte[] set = new byte[16];
    OutlookItem.APPOINTMENT.write(set, 0);
    ByteBuffer all = little(84).putInt(2);
    all.putInt(0x80010040).put(set).putInt(0).putInt(0x820D);
    all.putLong(Filetime.dateToFileTime(Date.from(Instant.parse("2026-12-10T15:00:00Z"))));
    all.putInt(0x8002001F)
        .put(set)
        .putInt(0)
        .putInt(0x8208)
        .putInt(1)
        .putInt(8)
        .put("Löv\0".getBytes(UTF_16LE));
    attribute(CLASS, "IPM.Schedule.Meeting.Canceled\0".getBytes(UTF_8));
    attribute(PROPERTIES, filled(all));

    assertThat(body().text())
        .isEqualTo("Cancelled meeting\nStart: Thu 2026-12-10 15:00 UTC\nWhere: Löv");
  }

  @Test
  void anItemThatIsNoMailIsNamed() {
    attribute(CLASS, "IPM.TaskRequest\0".getBytes(UTF_8));

    assertThat(body().notes()).containsExactly("Not read: the fields of this Outlook task.");
  }

  @Test
  void textIsInTheFilesCodePage() {
    attribute(0x00069007, little(8).putInt(1251).array());
    attribute(BODY, "Счёт\0".getBytes(Charset.forName("cp1251")));

    assertThat(body().text()).isEqualTo("Счёт");
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 1_200_000})
  void aBodyMayBeLong(int length) {
    attribute(
        PROPERTIES,
        little(16 + length)
            .putInt(1)
            .putInt(0x1000001E)
            .putInt(1)
            .putInt(length)
            .put("a".repeat(length).getBytes(UTF_8))
            .array());

    assertThat(body().text().length()).isEqualTo(length);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 512})
  void paddingAtTheEndIsPassedOver(int padding) {
    byte[] winmail = TestWrappers.winmail("a.csv", new byte[] {7});

    assertThat(new Tnef(Arrays.copyOf(winmail, winmail.length + padding)).files())
        .singleElement()
        .satisfies(one -> assertThat(one.bytes).containsExactly(7));
  }

  @Test
  void aFileThatIsCutShortOrBrokenInTheMiddleIsRefused() {
    byte[] winmail = TestWrappers.winmail("a.csv", new byte[100]);
    assertRefused(
        ErrorCode.UNSUPPORTED,
        "damaged",
        () -> new Tnef(Arrays.copyOf(winmail, winmail.length - 50)));
    winmail[31] = 9;
    assertRefused(ErrorCode.UNSUPPORTED, "damaged", () -> new Tnef(winmail));
  }

  private PlainText body() {
    return new Tnef(filled(file)).body();
  }

  private void attribute(int id, byte[] data) {
    file.put((byte) 1).putInt(id).putInt(data.length).put(data).putShort((short) 0);
  }

  private static byte[] clock(int hour) {
    return little(14)
        .putShort((short) 2026)
        .putShort((short) 12)
        .putShort((short) 10)
        .putShort((short) hour)
        .array();
  }

  private static byte[] filled(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.position()];
    buffer.get(0, bytes);
    return bytes;
  }

  private static ByteBuffer little(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
