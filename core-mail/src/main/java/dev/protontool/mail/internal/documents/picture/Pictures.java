package dev.protontool.mail.internal.documents.picture;

import dev.protontool.mail.Image;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Scales and encodes pictures in memory. */
public final class Pictures {
  /** Small print on a page is legible at this size, and models look at no more. */
  public static final int LONG_SIDE = 2000;

  private static final int SMALLEST_LONG_SIDE = 32;

  private Pictures() {}

  /** Keeps Java from looking for a display, and PDFBox's JPEG reader from using a cache file. */
  public static void prepare() {
    System.getProperties().putIfAbsent("java.awt.headless", "true");
    ImageIO.setUseCache(false);
  }

  /** The picture as a JPEG of at most {@code maxBytes}. */
  public static Image fitted(BufferedImage picture, long maxBytes) throws IOException {
    int side = Math.min(LONG_SIDE, Math.max(picture.getWidth(), picture.getHeight()));
    BufferedImage smaller = picture;
    do {
      // From the original while that is near, since each step blurs.
      smaller =
          scaled(
              2 * side >= Math.max(picture.getWidth(), picture.getHeight()) ? picture : smaller,
              side);
      ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
      ImageIO.write(smaller, "jpeg", jpeg);
      if (jpeg.size() <= maxBytes) {
        return new Image("image/jpeg", jpeg.toByteArray());
      }
      side =
          (int) (side * Math.min(0.9, Math.max(0.5, Math.sqrt((double) maxBytes / jpeg.size()))));
    } while (side >= SMALLEST_LONG_SIDE);
    throw new ToolException(
        ErrorCode.TOO_LARGE, "No picture fits the size limit. Raise PROTON_MAX_FETCH_MB.");
  }

  /** On white, since JPEG has no transparency. */
  private static BufferedImage scaled(BufferedImage picture, int longSide) {
    double scale = (double) longSide / Math.max(picture.getWidth(), picture.getHeight());
    int width = Math.max(1, (int) Math.round(picture.getWidth() * scale));
    int height = Math.max(1, (int) Math.round(picture.getHeight() * scale));
    BufferedImage scaled = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D canvas = scaled.createGraphics();
    canvas.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    canvas.drawImage(picture, 0, 0, width, height, Color.WHITE, null);
    canvas.dispose();
    return scaled;
  }
}
