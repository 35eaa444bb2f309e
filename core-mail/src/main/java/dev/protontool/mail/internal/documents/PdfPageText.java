package dev.protontool.mail.internal.documents;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;

/** Takes the text of one page at a time, line by line as it is laid out. */
final class PdfPageText extends PDFTextStripper {
  private static final int MAX_GLYPHS_PER_PAGE = 200_000;

  private int glyphs;
  private double pictureArea;

  PdfPageText() {
    setSortByPosition(true);
    setLineSeparator("\n");
    setPageEnd("\n");
  }

  String read(PDDocument document, int page) throws IOException {
    glyphs = 0;
    pictureArea = 0;
    setStartPage(page);
    setEndPage(page);
    return getText(document).strip();
  }

  /** Whether pictures cover much of the page that was read last. */
  boolean wasMostlyPicture(PDRectangle page) {
    return pictureArea > page.getWidth() * page.getHeight() / 3;
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    Worker.stopIfAbandoned();
    if (drawsPicture(operator, operands)) {
      Matrix placement = getGraphicsState().getCurrentTransformationMatrix();
      pictureArea += Math.abs(placement.getScalingFactorX() * placement.getScalingFactorY());
    }
    super.processOperator(operator, operands);
  }

  @Override
  protected void processTextPosition(TextPosition glyph) {
    Worker.stopIfAbandoned();
    if (++glyphs > MAX_GLYPHS_PER_PAGE) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "Page %d of this PDF has more than %d characters. Open it in a PDF reader."
              .formatted(getCurrentPageNo(), MAX_GLYPHS_PER_PAGE));
    }
    super.processTextPosition(glyph);
  }

  private boolean drawsPicture(Operator operator, List<COSBase> operands) {
    return operator.getName().equals("BI")
        || (operator.getName().equals("Do")
            && !operands.isEmpty()
            && operands.get(0) instanceof COSName name
            && getResources().isImageXObject(name));
  }
}
