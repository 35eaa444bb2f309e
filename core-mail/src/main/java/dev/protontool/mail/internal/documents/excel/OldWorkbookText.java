package dev.protontool.mail.internal.documents.excel;

import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Refusals;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.model.PlainText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.poi.hssf.usermodel.HSSFCell;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFChart;
import org.apache.poi.hssf.usermodel.HSSFFont;
import org.apache.poi.hssf.usermodel.HSSFRichTextString;
import org.apache.poi.hssf.usermodel.HSSFSheet;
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
      int charts = 0;
      int comments = 0;
      for (int at = 0; at < book.getNumberOfSheets(); at++) {
        HSSFSheet sheet = book.getSheetAt(at);
        if (book.isSheetHidden(at) || book.isSheetVeryHidden(at)) {
          hiddenTextRemoved = true;
          continue;
        }
        out.add("\n[Sheet: ").add(sheet.getSheetName()).add("]\n");
        sheet.forEach(row -> row(row, book.getInternalWorkbook().isUsing1904DateWindowing()));
        charts += HSSFChart.getSheetCharts(sheet).length;
        comments += sheet.getCellComments().size();
      }
      return Extracted.ofDocument(
          new PlainText(out.toString(), hiddenTextRemoved),
          Map.of("picture", book.getAllPictures().size(), "chart", charts, "comment", comments));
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
