package dev.protontool.mail.internal.documents.pdf;

import dev.protontool.mail.internal.documents.picture.Pictures;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/** Finds the letters of one page that can be seen, and what was written over them. */
final class PdfPageText extends PDFTextStripper {
  private static final int MAX_GLYPHS_PER_PAGE = 200_000;
  private static final float SMALLEST_LEGIBLE_POINTS = 1.5f;
  private static final float CHECKING_SCALE = 1.5f;

  /** Where a line through a letter runs, as a share of the font's size. */
  private static final float MIDDLE_HEIGHT = 0.3f;

  /**
   * @param unpainted it is there only to be selected, as in a scan's OCR layer
   */
  private record Glyph(
      Point2D middle, float size, int ink, boolean unpainted, int shapesBefore, int order) {}

  private final PDPage page;
  private final int number;
  private final PdfPaint paint = new PdfPaint();
  private final IdentityHashMap<TextPosition, Glyph> glyphs = new IdentityHashMap<>();
  private final PdfLines lines = new PdfLines();
  private final Map<PDRectangle, String> filledIn = new LinkedHashMap<>();
  private Glyph current = new Glyph(new Point2D.Float(), 0, 0, false, 0, 0);
  private @Nullable List<TextPosition> ofAppearance;
  private @Nullable BufferedImage drawn;
  private boolean hiddenTextRemoved;
  private int recognised;
  private int printed;

  PdfPageText(PDDocument document, int number) throws IOException {
    this.page = document.getPage(number - 1);
    this.number = number;
    setSortByPosition(true);
    setStartPage(number);
    setEndPage(number);
  }

  PlainText read(PDDocument document) throws IOException {
    writeText(document, Writer.nullWriter());
    if (!page.hasContents()) {
      for (PDAnnotation mark : page.getAnnotations()) {
        note(mark, "", true);
      }
    }
    PDRectangle box = page.getCropBox();
    filledIn.forEach(
        (place, words) ->
            lines.fillIn(
                words,
                place.getLowerLeftX() - box.getLowerLeftX(),
                box.getUpperRightY() - place.getUpperRightY(),
                place.getHeight()));
    return new PlainText(lines.toString().strip(), hiddenTextRemoved);
  }

  double shareOfPictures() {
    return paint.pictureArea() / (page.getCropBox().getWidth() * page.getCropBox().getHeight());
  }

  /** How many letters are drawn. */
  int printed() {
    return printed;
  }

  /** How many are an OCR layer. */
  int recognised() {
    return recognised;
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    Worker.stopIfAbandoned();
    if (ofAppearance == null && drawsPicture(operator, operands)) {
      paint.addPicture(getGraphicsState().getCurrentTransformationMatrix());
    } else if (ofAppearance == null) {
      paint.on(operator.getName(), operands, getGraphicsState());
    }
    super.processOperator(operator, operands);
  }

  @Override
  protected void showGlyph(Matrix place, PDFont font, int code, Vector advance) throws IOException {
    RenderingMode mode = getGraphicsState().getTextState().getRenderingMode();
    // A Type 3 font has a scale and colours of its own.
    boolean drawsItself = font instanceof PDType3Font;
    current =
        new Glyph(
            place.transformPoint(advance.getX() / 2, MIDDLE_HEIGHT),
            Math.max(
                Math.abs(place.getScalingFactorY()), drawsItself ? SMALLEST_LEGIBLE_POINTS : 0),
            mode.isStroke() || mode.isClip() || drawsItself
                ? PdfPaint.UNKNOWN
                : PdfPaint.colourOf(getGraphicsState()),
            mode == RenderingMode.NEITHER
                || (!mode.isStroke() && getGraphicsState().getNonStrokeAlphaConstant() < 0.05),
            paint.count(),
            current.order() + 1);
    if (current.order() > MAX_GLYPHS_PER_PAGE) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "Page %d of this PDF has more than %d characters. Open it in a PDF reader."
              .formatted(number, MAX_GLYPHS_PER_PAGE));
    }
    super.showGlyph(place, font, code, advance);
  }

  @Override
  protected void processTextPosition(TextPosition letter) {
    Worker.stopIfAbandoned();
    Point2D middle = current.middle();
    if (ofAppearance != null) {
      ofAppearance.add(letter);
    } else if (!page.getCropBox().contains((float) middle.getX(), (float) middle.getY())
        || current.size() < SMALLEST_LEGIBLE_POINTS
        || (!current.unpainted()
            && PdfPaint.isAlike(current.ink(), PdfPaint.WHITE)
            && paint.isBarePaperAt(middle))) {
      hiddenTextRemoved |= !letter.getUnicode().isBlank();
    } else {
      glyphs.put(letter, current);
      super.processTextPosition(letter);
    }
  }

  @Override
  protected void writePage() throws IOException {
    COSDictionary form =
        document.getDocumentCatalog().getCOSObject().getCOSDictionary(COSName.ACRO_FORM);
    for (PDAnnotation mark : page.getAnnotations()) {
      List<TextPosition> letters = new ArrayList<>();
      ofAppearance = letters;
      showAnnotation(mark);
      note(
          mark,
          PdfLines.inOrderDrawn(letters),
          form != null && form.getBoolean(COSName.NEED_APPEARANCES, false));
    }
    for (List<TextPosition> article : charactersByArticle) {
      hiddenTextRemoved |=
          article.removeIf(letter -> !letter.getUnicode().isBlank() && isHidden(glyphOf(letter)));
    }
    super.writePage();
  }

  @Override
  protected void writeString(String text, List<TextPosition> letters) {
    lines.add(
        text,
        letters,
        letter -> paint.hasLineThrough(glyphOf(letter).middle(), glyphOf(letter).size()),
        letter -> glyphOf(letter).order());
  }

  @Override
  protected void writeLineSeparator() {
    lines.endLine();
  }

  @Override
  protected void endArticle() {
    lines.endLine();
  }

  private void note(PDAnnotation mark, String appearance, boolean redrawn) {
    String words = PdfMarkup.wordsOf(mark, appearance, redrawn).strip();
    PDRectangle place = mark.getRectangle();
    if (mark.isHidden()
        || mark.isNoView()
        || place == null
        || !page.getCropBox().toGeneralPath().intersects(place.toGeneralPath().getBounds2D())) {
      hiddenTextRemoved |= !words.isEmpty();
      return;
    }
    PdfMarkup.strikesOf(mark).forEach(paint::addLine);
    if (!words.isEmpty()) {
      filledIn.put(place, words);
    }
  }

  private Glyph glyphOf(TextPosition letter) {
    return glyphs.getOrDefault(letter, current);
  }

  private boolean isHidden(Glyph glyph) {
    boolean hidden =
        glyph.unpainted()
            ? !paint.hasPictureAt(glyph.middle())
            : paint.mayHide(glyph.middle(), glyph.ink(), glyph.shapesBefore())
                && leavesNoTrace(glyph);
    recognised += !hidden && glyph.unpainted() ? 1 : 0;
    printed += !hidden && !glyph.unpainted() ? 1 : 0;
    return hidden;
  }

  /**
   * Boxes know nothing of clipping or transparency, so a suspicion is checked on the drawn page.
   */
  private boolean leavesNoTrace(Glyph glyph) {
    PDRectangle box = page.getCropBox();
    if (page.getRotation() != 0 || Math.max(box.getWidth(), box.getHeight()) > Pictures.LONG_SIDE) {
      return false;
    }
    if (drawn == null) {
      try {
        drawn = new PdfPagePicture(document).renderImage(number - 1, CHECKING_SCALE);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    int x = (int) ((glyph.middle().getX() - box.getLowerLeftX()) * CHECKING_SCALE);
    int y = (int) ((box.getUpperRightY() - glyph.middle().getY()) * CHECKING_SCALE);
    int reach = (int) Math.ceil(0.35 * glyph.size() * CHECKING_SCALE);
    int first = PdfPaint.UNKNOWN;
    for (int row = Math.max(0, y - reach);
        row < Math.min(drawn.getHeight(), y + reach + 1);
        row++) {
      for (int column = Math.max(0, x - reach / 2);
          column < Math.min(drawn.getWidth(), x + reach / 2 + 1);
          column++) {
        int colour = drawn.getRGB(column, row) & PdfPaint.WHITE;
        first = first == PdfPaint.UNKNOWN ? colour : first;
        if (!PdfPaint.isAlike(first, colour)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean drawsPicture(Operator operator, List<COSBase> operands) {
    return operator.getName().equals("BI")
        || (operator.getName().equals("Do")
            && !operands.isEmpty()
            && operands.get(0) instanceof COSName name
            && getResources().isImageXObject(name));
  }
}
