package dev.protontool.mail.internal.documents.pdf;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDColorSpace;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** What a page draws besides text, as boxes: enough to tell what lies under or across a letter. */
final class PdfPaint {
  static final int UNKNOWN = -1;
  static final int WHITE = 0xFFFFFF;

  /** Past this the page is a drawing, whose text all counts as visible. */
  private static final int MOST_SHAPES = 3000;

  private static final int UNNOTICED = 8;
  private static final double THICKEST_LINE = 2.5;
  private static final Rectangle2D EVERYWHERE = new Rectangle2D.Double(-1e6, -1e6, 2e6, 2e6);

  private record Shape(Rectangle2D box, int colour, boolean picture) {}

  private final List<Shape> shapes = new ArrayList<>();
  private final List<Rectangle2D> lines = new ArrayList<>();
  private final List<Rectangle2D> path = new ArrayList<>();
  private double pictureArea;

  static boolean isAlike(int one, int other) {
    boolean alike = one != UNKNOWN && other != UNKNOWN;
    for (int shift = 0; alike && shift <= 16; shift += 8) {
      alike = Math.abs(((one >> shift) & 0xFF) - ((other >> shift) & 0xFF)) <= UNNOTICED;
    }
    return alike;
  }

  static int colourOf(PDGraphicsState state) {
    float[] parts = state.getNonStrokingColor().getComponents();
    int rgb = 0;
    for (int i = 0; i < 3 && parts.length > 0; i++) {
      float light = parts.length == 4 ? (1 - parts[i]) * (1 - parts[3]) : parts[i % parts.length];
      rgb = (rgb << 8) | Math.round(255 * Math.max(0, Math.min(1, light)));
    }
    return parts.length == 0 ? UNKNOWN : rgb;
  }

  /** Colours are kept as written, since PDFBox would load a colour profile for each. */
  void on(String operator, List<COSBase> operands, PDGraphicsState state) {
    switch (operator) {
      case "g", "rg", "k" -> setColour(state, numbers(operands));
      // One number may be the tint of any ink.
      case "cs", "sc", "scn" ->
          setColour(state, operands.size() < 3 ? new float[0] : numbers(operands));
      case "re" -> {
        float[] box = Arrays.copyOf(numbers(operands), 4);
        extend(
            state,
            true,
            box[0],
            box[1],
            box[0] + box[2],
            box[1] + box[3],
            box[0],
            box[1] + box[3],
            box[0] + box[2],
            box[1]);
      }
      case "m", "l", "c", "v", "y" -> extend(state, operator.equals("m"), numbers(operands));
      case "f", "F", "f*", "B", "B*", "b", "b*" -> finish(colourOf(state), 0);
      case "S", "s" ->
          finish(
              UNKNOWN,
              Math.max(
                  0.1,
                  state.getLineWidth()
                      * Math.abs(state.getCurrentTransformationMatrix().getScalingFactorY())));
      case "n" -> path.clear();
      case "sh" -> add(new Shape(EVERYWHERE, UNKNOWN, false));
      default -> {}
    }
  }

  void addPicture(Matrix placement) {
    Rectangle2D box =
        placement
            .createAffineTransform()
            .createTransformedShape(new Rectangle2D.Double(0, 0, 1, 1))
            .getBounds2D();
    pictureArea += box.getWidth() * box.getHeight();
    add(new Shape(box, UNKNOWN, true));
  }

  void addLine(Rectangle2D line) {
    if (lines.size() < MOST_SHAPES) {
      lines.add(line);
    }
  }

  double pictureArea() {
    return pictureArea;
  }

  int count() {
    return shapes.size();
  }

  boolean isBarePaperAt(Point2D place) {
    return shapes.stream()
        .noneMatch(shape -> !isAlike(shape.colour, WHITE) && shape.box.contains(place));
  }

  boolean hasPictureAt(Point2D place) {
    return shapes.stream().anyMatch(shape -> shape.picture && shape.box.contains(place));
  }

  /** Whether a letter may be lost in the shape below it, or under one drawn after so many. */
  boolean mayHide(Point2D place, int ink, int drawnBefore) {
    for (int at = shapes.size() - 1; at >= 0; at--) {
      Shape shape = shapes.get(at);
      if (shape.box.contains(place)) {
        return at >= drawnBefore ? shape.colour != UNKNOWN : isAlike(shape.colour, ink);
      }
    }
    return false;
  }

  boolean hasLineThrough(Point2D middle, double size) {
    for (Rectangle2D line : lines) {
      if (Math.abs(line.getCenterY() - middle.getY()) < 0.17 * size
          && line.getMinX() < middle.getX()
          && line.getMaxX() > middle.getX()) {
        return true;
      }
    }
    return false;
  }

  private void finish(int colour, double strokeWidth) {
    for (Rectangle2D box : path) {
      if (box.getHeight() + strokeWidth <= THICKEST_LINE && !isAlike(colour, WHITE)) {
        addLine(box);
      } else if (strokeWidth == 0 || strokeWidth > THICKEST_LINE) {
        box.setRect(
            box.getX() - strokeWidth / 2,
            box.getY() - strokeWidth / 2,
            box.getWidth() + strokeWidth,
            box.getHeight() + strokeWidth);
        add(new Shape(box, colour, false));
      }
    }
    path.clear();
  }

  private void add(Shape shape) {
    if (shapes.size() <= MOST_SHAPES) {
      shapes.add(shapes.size() < MOST_SHAPES ? shape : new Shape(EVERYWHERE, UNKNOWN, true));
    }
  }

  private void extend(PDGraphicsState state, boolean begins, float... points) {
    for (int at = 0; at + 1 < points.length; at += 2) {
      Point2D point =
          state.getCurrentTransformationMatrix().transformPoint(points[at], points[at + 1]);
      if (path.isEmpty() || (begins && at == 0 && path.size() < MOST_SHAPES)) {
        path.add(new Rectangle2D.Double(point.getX(), point.getY(), 0, 0));
      }
      path.get(path.size() - 1).add(point);
    }
  }

  private static void setColour(PDGraphicsState state, float[] parts) {
    state.setNonStrokingColor(new PDColor(parts, (PDColorSpace) null));
  }

  private static float[] numbers(List<COSBase> operands) {
    float[] numbers = new float[operands.size()];
    for (int i = 0; i < numbers.length; i++) {
      if (!(operands.get(i) instanceof COSNumber number)) {
        return new float[0];
      }
      numbers[i] = number.floatValue();
    }
    return numbers;
  }
}
