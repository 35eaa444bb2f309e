package dev.protontool.mail.internal.documents.picture;

import dev.protontool.mail.Image;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Signatures;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A picture as it is where a model accepts it, and otherwise as a smaller JPEG. */
public final class PictureFiles {
  private static final long MAX_PIXELS = 120_000_000;

  /** Models refuse a picture with a longer side. */
  private static final int MAX_SIDE = 8000;

  /** A larger picture is thinned as it is read, which bounds the memory that it takes. */
  private static final double MAX_DECODED_SIDE = 3000;

  private PictureFiles() {}

  public static Extracted read(Source source) throws IOException {
    String type = Signatures.typeOf(source.bytes);

    Pictures.prepare();
    try (ImageInputStream in =
        new MemoryCacheImageInputStream(new ByteArrayInputStream(source.bytes))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IOException("not a picture");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(in, false, true);
        return read(source, type, reader);
      } finally {
        reader.dispose();
      }
    }
  }

  private static Extracted read(Source source, String type, ImageReader reader) throws IOException {
    // A fax is a TIFF with several pages.
    int pages = reader.getFormatName().startsWith("tif") ? reader.getNumImages(true) : 1;
    source.requireFirstPageWithin(pages);
    int index = source.firstPage - 1;
    int width = reader.getWidth(index);
    int height = reader.getHeight(index);
    if ((long) width * height > MAX_PIXELS) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "This picture has more than %d million pixels. Open it in a picture viewer."
              .formatted(MAX_PIXELS / 1_000_000));
    }
    int side = Math.max(width, height);
    if (type.startsWith("image/")
        && source.bytes.length <= source.maxImageBytes
        && side <= MAX_SIDE) {
      return unchanged(type, source);
    }
    int step = (int) Math.ceil(side / MAX_DECODED_SIDE);
    ImageReadParam thinning = reader.getDefaultReadParam();
    thinning.setSourceSubsampling(step, step, 0, 0);
    BufferedImage picture = Orientation.upright(reader.read(index, thinning), source.bytes);
    return new Extracted(
        null,
        false,
        pages > 1 ? pages : null,
        source.firstPage < pages ? source.firstPage + 1 : null,
        List.of(Pictures.fitted(picture, source.maxImageBytes)),
        "The picture, of %d by %d pixels, was converted to JPEG and scaled to fit the limit."
            .formatted(width, height));
  }

  private static Extracted unchanged(String type, Source source) {
    return new Extracted(null, false, null, null, List.of(new Image(type, source.bytes)), null);
  }
}
