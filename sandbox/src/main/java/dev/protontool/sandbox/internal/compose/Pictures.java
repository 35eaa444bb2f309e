package dev.protontool.sandbox.internal.compose;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Small images, drawn pixel by pixel so that they need no display and no font. */
public final class Pictures {
  private Pictures() {}

  /** A PNG of a green ring. */
  public static byte[] logo() {
    return draw(
        "png",
        48,
        48,
        (x, y) -> Math.abs(Math.hypot(x - 24, y - 24) - 16) < 5 ? 0x2e7d32 : 0xffffff);
  }

  /** A JPEG of the sun going down over hills and a lake. */
  public static byte[] sunset() {
    return draw("jpeg", 640, 400, Pictures::sunsetAt);
  }

  private static int sunsetAt(int x, int y) {
    if (y > 270) {
      boolean glitter = Math.abs(x - 400) < 30 + 18 * Math.sin(y * 0.9) && y % 6 < 3;
      return glitter ? 0xffc870 : 0x1d3b5c;
    }
    if (y > 235 + 24 * Math.sin(x / 85.0) + 7 * Math.sin(x / 23.0)) {
      return 0x22302b;
    }
    int sky = ((70 + y * 2 / 3) << 16) | ((70 + y / 3) << 8) | (150 - y / 4);
    return Math.hypot(x - 400, y - 190) < 38 ? 0xffe08a : sky;
  }

  private static byte[] draw(String format, int width, int height, IntBinaryOperator colour) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        image.setRGB(x, y, colour.applyAsInt(x, y));
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, format, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
