package dev.protontool.mail.internal.documents.picture;

import static dev.protontool.mail.internal.documents.TestFiles.IMAGE_LIMIT;
import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static dev.protontool.mail.internal.documents.TestFiles.noise;
import static dev.protontool.mail.internal.documents.TestFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Image;
import dev.protontool.safety.ErrorCode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PictureFilesTest {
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

  private static byte[] encoded(BufferedImage picture, String format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(picture, format, out);
    return out.toByteArray();
  }
}
