package dev.protontool.mail.internal.documents.excel;

import static dev.protontool.mail.internal.documents.TestFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.reader.Extracted;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.poi.ddf.EscherBoolProperty;
import org.apache.poi.ddf.EscherPropertyTypes;
import org.apache.poi.hssf.usermodel.HSSFChildAnchor;
import org.apache.poi.hssf.usermodel.HSSFClientAnchor;
import org.apache.poi.hssf.usermodel.HSSFPatriarch;
import org.apache.poi.hssf.usermodel.HSSFRichTextString;
import org.apache.poi.hssf.usermodel.HSSFSheet;
import org.apache.poi.hssf.usermodel.HSSFTextbox;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.junit.jupiter.api.Test;

class OldWorkbookTextTest {
  private final HSSFWorkbook book = new HSSFWorkbook();
  private final HSSFSheet sheet = book.createSheet("A");
  private final HSSFPatriarch drawing = sheet.createDrawingPatriarch();

  @Test
  void textBoxesCommentsHeadersAndFootersFollowTheCells() throws IOException {
    sheet.createRow(0).createCell(0).setCellValue(4200);
    drawing
        .createTextbox(new HSSFClientAnchor())
        .setString(new HSSFRichTextString("Plus scaffolding"));
    drawing
        .createGroup(new HSSFClientAnchor())
        .createTextbox(new HSSFChildAnchor())
        .setString(new HSSFRichTextString("In a group"));
    drawing.createSimpleShape(new HSSFClientAnchor());
    drawing.createPicture(
        new HSSFClientAnchor(), book.addPicture(new byte[8], HSSFWorkbook.PICTURE_TYPE_PNG));
    drawing.createCellComment(new HSSFClientAnchor()).setString(new HSSFRichTextString("Agreed"));
    sheet.getHeader().setCenter("Net prices");
    sheet.getFooter().setRight("Page &P");

    Extracted found = reading();

    assertThat(found.text())
        .isEqualTo(
            "[Sheet: A]\n4200\n\n[Text boxes]\nPlus scaffolding\nIn a group\n\n[Comments]\nA1: Agreed\n\n[Header and footer]\nNet prices");
    assertThat(found.hiddenTextRemoved()).isFalse();
    assertThat(found.note()).isEqualTo("Not read: 1 picture.");
  }

  @Test
  void aHiddenBoxAndTheCommentOfAHiddenCellAreLeftOut() throws IOException {
    HSSFTextbox box = drawing.createTextbox(new HSSFClientAnchor());
    box.setString(new HSSFRichTextString("X"));
    box.getOptRecord()
        .setEscherProperty(new EscherBoolProperty(EscherPropertyTypes.GROUPSHAPE__FLAGS, 0x20002));
    drawing.createCellComment(new HSSFClientAnchor()).setString(new HSSFRichTextString("X"));
    sheet.setColumnHidden(0, true);

    Extracted found = reading();

    assertThat(found.text()).isEqualTo("[Sheet: A]");
    assertThat(found.hiddenTextRemoved()).isTrue();
  }

  private Extracted reading() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    book.write(bytes);
    return read("a.xls", bytes.toByteArray());
  }
}
