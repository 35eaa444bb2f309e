package dev.protontool.mail.internal.documents.pdf;

import dev.protontool.mail.internal.documents.picture.Pictures;
import dev.protontool.mail.internal.documents.reader.Worker;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;
import org.jspecify.annotations.Nullable;

/** Draws a page that has no text to take. */
final class PdfPagePicture extends PDFRenderer {
  PdfPagePicture(PDDocument document) {
    super(document);
    setSubsamplingAllowed(true);
  }

  /** Null when the page comes out blank. */
  @Nullable BufferedImage draw(int page) throws IOException {
    PDRectangle box = document.getPage(page - 1).getCropBox();
    BufferedImage picture =
        renderImage(page - 1, Pictures.LONG_SIDE / Math.max(box.getWidth(), box.getHeight()));
    for (int y = 0; y < picture.getHeight(); y++) {
      for (int x = 0; x < picture.getWidth(); x++) {
        if (picture.getRGB(x, y) != 0xFFFFFFFF) {
          return picture;
        }
      }
    }
    return null;
  }

  @Override
  protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
    return new PageDrawer(parameters) {
      @Override
      protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
        Worker.stopIfAbandoned();
        super.processOperator(operator, operands);
      }
    };
  }
}
