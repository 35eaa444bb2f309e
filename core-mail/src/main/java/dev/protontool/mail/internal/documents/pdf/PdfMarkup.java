package dev.protontool.mail.internal.documents.pdf;

import dev.protontool.mail.internal.model.Symbols;
import java.awt.geom.Rectangle2D;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.jspecify.annotations.Nullable;

/** What was filled into a PDF's form, or typed and noted on its pages. */
final class PdfMarkup {
  private static final int PASSWORD = 1 << 13;
  private static final int PUSH_BUTTON = 1 << 16;
  private static final int DEEPEST_FIELD = 30;

  private PdfMarkup() {}

  /**
   * @param drawn the text of its stored appearance, which is what a person sees
   * @param redrawn the form asks for its fields to be drawn afresh from their values
   */
  static String wordsOf(PDAnnotation mark, String drawn, boolean redrawn) {
    String contents = Objects.toString(mark.getContents(), "").strip();
    boolean hasAppearance = mark.getNormalAppearanceStream() != null;
    return switch (Objects.toString(mark.getSubtype(), "")) {
      case "Widget" -> field(mark.getCOSObject(), hasAppearance && !redrawn ? drawn : null);
      case "FreeText" -> hasAppearance ? asSeen(contents, drawn) : contents;
      case "Link", "Popup" -> "";
      case "Ink" -> "[handwriting, not read] " + contents;
      case "Stamp" ->
          "[stamp: "
              + (drawn.isBlank()
                  ? mark.getCOSObject().getNameAsString(COSName.NAME, "picture")
                  : drawn)
              + "] "
              + contents;
      case "FileAttachment" -> "[attached file, not read]";
      case "Watermark" -> drawn;
      case "Sound", "Movie", "Screen", "RichMedia", "3D" -> "[sound, film or model, not read]";
      default ->
          !contents.isEmpty()
              ? "[note: " + contents + "]"
              : isWordless(mark) ? "" : "[mark of an unknown kind, not read]";
    };
  }

  private static boolean isWordless(PDAnnotation mark) {
    return Objects.toString(mark.getSubtype(), "")
        .matches(
            "Text|Line|Square|Circle|Polygon|PolyLine|Highlight|Underline|Squiggly|StrikeOut|Caret"
                + "|Redact|PrinterMark|TrapNet|");
  }

  /** The lines that a reviewer drew through words. */
  static List<Rectangle2D> strikesOf(PDAnnotation mark) {
    List<Rectangle2D> lines = new ArrayList<>();
    if ("StrikeOut".equals(mark.getSubtype())) {
      COSArray corners = mark.getCOSObject().getCOSArray(COSName.QUADPOINTS);
      float[] quads = corners == null ? new float[0] : corners.toFloatArray();
      for (int at = 0; at + 7 < quads.length; at += 8) {
        lines.add(
            new Rectangle2D.Float(
                quads[at], (quads[at + 1] + quads[at + 5]) / 2, quads[at + 2] - quads[at], 0));
      }
    }
    return lines;
  }

  private static String field(COSDictionary widget, @Nullable String drawn) {
    COSBase type = inherited(widget, COSName.FT);
    COSBase value = inherited(widget, COSName.V);
    int flags = inherited(widget, COSName.FF) instanceof COSNumber number ? number.intValue() : 0;
    if (COSName.BTN.equals(type)) {
      COSBase state =
          Objects.requireNonNullElse(
              widget.getCOSName(COSName.AS), Objects.requireNonNullElse(value, COSName.Off));
      return (flags & PUSH_BUTTON) != 0 ? "" : Symbols.checkBox(!state.equals(COSName.Off));
    }
    if (COSName.SIG.equals(type)) {
      return value == null ? "" : "[digital signature, not checked] " + Objects.toString(drawn, "");
    }
    if ((flags & PASSWORD) != 0) {
      return "";
    }
    // Programs that fill forms often leave the empty appearance, which readers then draw again.
    // A list box draws its other choices too.
    boolean isList = COSName.CH.equals(type) && drawn != null && drawn.contains(textOf(value));
    return drawn == null || drawn.isBlank() || isList
        ? textOf(value)
        : asSeen(textOf(value), drawn);
  }

  /** The value has the spaces and the order of writing, but counts only if it is what is drawn. */
  private static String asSeen(String value, String drawn) {
    return Arrays.equals(lettersOf(value), lettersOf(drawn)) ? value : drawn;
  }

  private static int[] lettersOf(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC)
        .chars()
        .filter(Character::isLetterOrDigit)
        .sorted()
        .toArray();
  }

  private static String textOf(@Nullable COSBase value) {
    if (value instanceof COSArray several) {
      return several.toList().stream()
          .filter(COSString.class::isInstance)
          .map(PdfMarkup::textOf)
          .collect(Collectors.joining(", "));
    }
    return value instanceof COSString text
        ? text.getString()
        : value instanceof COSStream stream ? stream.toTextString() : "";
  }

  private static @Nullable COSBase inherited(COSDictionary widget, COSName key) {
    return Stream.iterate(widget, Objects::nonNull, field -> field.getCOSDictionary(COSName.PARENT))
        .limit(DEEPEST_FIELD)
        .map(field -> field.getDictionaryObject(key))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
