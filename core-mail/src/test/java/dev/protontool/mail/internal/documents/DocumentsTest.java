package dev.protontool.mail.internal.documents;

import static dev.protontool.mail.internal.documents.TestFiles.DOCUMENTS;
import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static dev.protontool.mail.internal.documents.TestFiles.file;
import static dev.protontool.mail.internal.documents.TestFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.safety.ErrorCode;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class DocumentsTest {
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
}
