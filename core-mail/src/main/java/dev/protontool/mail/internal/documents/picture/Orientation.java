package dev.protontool.mail.internal.documents.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Phones store a photo sideways with an Exif tag that says so. Encoding it anew loses the tag. */
final class Orientation {
  private static final String EXIF = "Exif\0\0";
  private static final int EXIF_REACH = 4096;
  private static final int ORIENTATION_TAG = 0x0112;
  private static final int ENTRY_BYTES = 12;

  private Orientation() {}

  static BufferedImage upright(BufferedImage picture, byte[] file) {
    int turns = quarterTurns(file);
    if (turns == 0) {
      return picture;
    }
    int width = turns == 2 ? picture.getWidth() : picture.getHeight();
    int height = turns == 2 ? picture.getHeight() : picture.getWidth();
    BufferedImage turned = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    Graphics2D canvas = turned.createGraphics();
    canvas.translate(width / 2.0, height / 2.0);
    canvas.rotate(turns * Math.PI / 2);
    canvas.translate(-picture.getWidth() / 2.0, -picture.getHeight() / 2.0);
    canvas.drawImage(picture, 0, 0, Color.WHITE, null);
    canvas.dispose();
    return turned;
  }

  private static int quarterTurns(byte[] file) {
    int mark = new String(file, 0, Math.min(file.length, EXIF_REACH), ISO_8859_1).indexOf(EXIF);
    if (mark < 0) {
      return 0;
    }
    try {
      ByteBuffer tiff = ByteBuffer.wrap(file).position(mark + EXIF.length()).slice();
      tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
      int directory = tiff.getInt(4);
      for (int i = 0; i < tiff.getShort(directory); i++) {
        int entry = directory + 2 + i * ENTRY_BYTES;
        if (tiff.getShort(entry) == ORIENTATION_TAG) {
          return switch (tiff.getShort(entry + 8)) {
            case 6 -> 1;
            case 3 -> 2;
            case 8 -> 3;
            default -> 0;
          };
        }
      }
      return 0;
    } catch (IndexOutOfBoundsException damagedTag) {
      return 0;
    }
  }
}
