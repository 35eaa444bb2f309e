package dev.protontool.mail.internal.documents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.mime.Layouts;
import dev.protontool.mail.internal.mime.Parts;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

public final class TestFiles {
  public static final int IMAGE_LIMIT = 100_000;
  public static final Documents DOCUMENTS = new Documents(2, IMAGE_LIMIT);

  private TestFiles() {}

  public static Layout.File file(String name, String type) {
    Part part =
        Parts.leaf("1", type, Map.of(), null, "base64", 1, "attachment", Map.of("filename", name));
    return Layouts.of(part).files().get(0);
  }

  public static Extracted read(String name, byte[] bytes) {
    return read(name, bytes, 1);
  }

  public static Extracted read(String name, byte[] bytes, int page) {
    return DOCUMENTS.read(file(name, "application/octet-stream"), bytes, page);
  }

  /** A file that LibreOffice saved from the sources beside it. */
  public static byte[] saved(String name) throws IOException {
    try (InputStream in = TestFiles.class.getResourceAsStream("/documents/" + name)) {
      return in.readAllBytes();
    }
  }

  public static BufferedImage noise(int width, int height) {
    BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(
        0, 0, width, height, new Random(1).ints((long) width * height).toArray(), 0, width);
    return picture;
  }

  public static void assertRefused(ErrorCode code, String cause, ThrowingCallable call) {
    assertThatThrownBy(call)
        .hasMessageContaining(cause)
        .isInstanceOfSatisfying(ToolException.class, e -> assertThat(e.code()).isEqualTo(code));
  }
}
