package dev.protontool.mail.internal.documents.excel;

import dev.protontool.mail.internal.documents.office.PageMargins;
import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Refusals;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.model.Unread;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.ddf.EscherPropertyTypes;
import org.apache.poi.ddf.EscherSimpleProperty;
import org.apache.poi.hssf.record.aggregates.PageSettingsBlock;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFChart;
import org.apache.poi.hssf.usermodel.HSSFComment;
import org.apache.poi.hssf.usermodel.HSSFFont;
import org.apache.poi.hssf.usermodel.HSSFObjectData;
import org.apache.poi.hssf.usermodel.HSSFPicture;
import org.apache.poi.hssf.usermodel.HSSFRichTextString;
import org.apache.poi.hssf.usermodel.HSSFShape;
import org.apache.poi.hssf.usermodel.HSSFShapeGroup;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFSimpleShape;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.DirectoryNode;
import org.apache.poi.poifs.filesystem.DocumentEntry;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;

/** An xls file of Excel 97 to 2003, read as {@link WorkbookText} reads a newer one. */
public final class OldWorkbookText {
  /** POI holds all of it, at about twenty times this. */
  private static final int MOST_BYTES = 12 << 20;

  private final CellFormats formats = new CellFormats();
  private final BoundedText out = new BoundedText();
  private final Unread unread = new Unread();
  private boolean hiddenTextRemoved;

  public Extracted read(DirectoryNode root) throws IOException {
    if (root.getEntryCaseInsensitive(HSSFWorkbook.getWorkbookDirEntryName(root))
            instanceof DocumentEntry cells
        && cells.getSize() > MOST_BYTES) {
      throw Refusals.tooLarge("is an xls workbook of over " + (MOST_BYTES >> 20) + " MB");
    }
    try (HSSFWorkbook book = new HSSFWorkbook(root, false)) {
      for (int at = 0; at < book.getNumCellStyles(); at++) {
        HSSFCellStyle style = book.getCellStyleAt(at);
        HSSFFont font = style.getFont(book);
        formats.addStyle(
            style.getDataFormat(),
            style.getDataFormatString(),
            new CellFormats.Font(font.getFontName(), font.getStrikeout()));
      }
      for (int at = 0; at < book.getNumberOfSheets(); at++) {
        HSSFSheet sheet = book.getSheetAt(at);
        if (book.isSheetHidden(at) || book.isSheetVeryHidden(at)) {
          hiddenTextRemoved = true;
          continue;
        }
        out.add("\n[Sheet: ").add(sheet.getSheetName()).add("]\n");
        sheet.forEach(row -> row(row, book.getInternalWorkbook().isUsing1904DateWindowing()));
        around(sheet);
      }
      return Extracted.ofDocument(new PlainText(out.toString(), hiddenTextRemoved), unread);
    }
  }

  private void around(HSSFSheet sheet) {
    unread.add("chart", HSSFChart.getSheetCharts(sheet).length);
    BoundedText boxes = new BoundedText();
    BoundedText comments = new BoundedText();
    if (sheet.getDrawingPatriarch() != null) {
      sheet.getDrawingPatriarch().forEach(shape -> shape(shape, sheet, boxes, comments));
    }
    out.addTitled("Text boxes", boxes.toString());
    out.addTitled("Comments", comments.toString());
    PageSettingsBlock page = sheet.getSheet().getPageSettings();
    out.addTitled(
        "Header and footer",
        Stream.of(page.getHeader(), page.getFooter())
            .filter(Objects::nonNull)
            .map(margin -> PageMargins.ofExcel(margin.getText()))
            .distinct()
            .collect(Collectors.joining()));
  }

  private void shape(HSSFShape shape, HSSFSheet sheet, BoundedText boxes, BoundedText comments) {
    Worker.stopIfAbandoned();
    if (shape instanceof HSSFShapeGroup group) {
      group.forEach(member -> shape(member, sheet, boxes, comments));
    } else if (shape instanceof HSSFComment comment) {
      Row row = sheet.getRow(comment.getRow());
      if (sheet.isColumnHidden(comment.getColumn()) || (row != null && row.getZeroHeight())) {
        hiddenTextRemoved = true;
      } else {
        comments.add(comment.getAddress() + ": " + textOf(comment) + "\n");
      }
    } else if (shape instanceof HSSFPicture) {
      unread.add(shape instanceof HSSFObjectData ? "embedded file" : "picture");
    } else if (shape instanceof HSSFSimpleShape simple && !textOf(simple).isEmpty()) {
      if (isHidden(shape)) {
        hiddenTextRemoved = true;
      } else {
        boxes.add(textOf(simple)).add("\n");
      }
    }
  }

  /** The low bit says hidden, and the high one that the low one counts. */
  private static boolean isHidden(HSSFShape shape) {
    return shape.getOptRecord() != null
        && shape.getOptRecord().lookup(EscherPropertyTypes.GROUPSHAPE__FLAGS)
            instanceof EscherSimpleProperty flags
        && (flags.getPropertyValue() & 0x20002) == 0x20002;
  }

  private static String textOf(HSSFSimpleShape shape) {
    try {
      return shape.getString().getString().strip();
    } catch (NullPointerException wordless) {
      // POI has no way to ask whether a shape has a text.
      return "";
    }
  }

  private void row(Row row, boolean from1904) {
    Worker.stopIfAbandoned();
    List<String> cells = new ArrayList<>();
    for (Cell cell : row) {
      int style = cell.getCellStyle().getIndex();
      String shown = valueOf(cell, style, from1904);
      if (row.getZeroHeight()
          || row.getSheet().isColumnHidden(cell.getColumnIndex())
          || formats.hides(style)) {
        hiddenTextRemoved |= !shown.isBlank();
      } else {
        cells.addAll(Collections.nCopies(Math.max(0, cell.getColumnIndex() - cells.size()), ""));
        cells.add(shown);
      }
    }
    out.addRow(cells);
  }

  private String valueOf(Cell cell, int style, boolean from1904) {
    CellType type =
        cell.getCellType() == CellType.FORMULA
            ? cell.getCachedFormulaResultType()
            : cell.getCellType();
    if (type == CellType.STRING
        && ((HSSFCell) cell).getRichStringCellValue().numFormattingRuns() > 0) {
      return richText((HSSFCell) cell, style);
    }
    return formats
        .fontOf(style)
        .applied(
            switch (type) {
              case NUMERIC ->
                  formats.hides(style)
                      ? "0"
                      : formats.show(cell.getNumericCellValue(), style, from1904);
              case STRING -> cell.getStringCellValue();
              case BOOLEAN -> cell.getBooleanCellValue() ? "TRUE" : "FALSE";
              case ERROR -> FormulaError.forInt(cell.getErrorCellValue()).getString();
              default -> "";
            });
  }

  private String richText(HSSFCell cell, int style) {
    HSSFRichTextString text = cell.getRichStringCellValue();
    StringBuilder shown = new StringBuilder();
    CellFormats.Font font = formats.fontOf(style);
    int start = 0;
    for (int run = 0; run < text.numFormattingRuns(); run++) {
      int end = Math.min(text.length(), text.getIndexOfFormattingRun(run));
      shown.append(font.applied(text.getString().substring(start, end)));
      HSSFFont next = cell.getSheet().getWorkbook().getFontAt(text.getFontOfFormattingRun(run));
      font = new CellFormats.Font(next.getFontName(), next.getStrikeout());
      start = end;
    }
    return shown + font.applied(text.getString().substring(start));
  }
}
