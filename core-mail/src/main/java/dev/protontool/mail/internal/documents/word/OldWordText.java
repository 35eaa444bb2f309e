package dev.protontool.mail.internal.documents.word;

import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.model.Symbols;
import dev.protontool.mail.internal.model.Unread;
import dev.protontool.mail.internal.rtf.WordFields;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.hwpf.HWPFDocument;
import org.apache.poi.hwpf.model.SubdocumentType;
import org.apache.poi.hwpf.usermodel.CharacterRun;
import org.apache.poi.hwpf.usermodel.Paragraph;
import org.apache.poi.hwpf.usermodel.Range;
import org.apache.poi.hwpf.usermodel.Table;
import org.apache.poi.hwpf.usermodel.TableCell;
import org.apache.poi.hwpf.usermodel.TableRow;
import org.apache.poi.poifs.filesystem.DirectoryNode;

/** A doc file of Word 97 to 2003. */
public final class OldWordText {
  private static final char FIELD_BEGIN = 0x13;
  private static final char FIELD_RESULT = 0x14;
  private static final char FIELD_END = 0x15;
  private static final int SMALLEST_LEGIBLE_HALF_POINTS = 6;

  private static final Pattern UNREAD_FIELD =
      Pattern.compile("\\s*+(?:(EMBED)|FORMDROPDOWN|CONTROL)\\b");

  /** A field's instruction is not shown; its result is. */
  private static final class Field {
    final StringBuilder instruction = new StringBuilder();
    boolean inResult;
    boolean ticked;
  }

  private final HWPFDocument document;
  private final BoundedText out = new BoundedText();
  private final OldWordLists lists = new OldWordLists();
  private final Unread unread = new Unread();
  private final Deque<Field> fields = new ArrayDeque<>();
  private boolean hiddenTextRemoved;

  private OldWordText(HWPFDocument document) {
    this.document = document;
  }

  public static Extracted of(DirectoryNode root) throws IOException {
    try (HWPFDocument document = new HWPFDocument(root)) {
      OldWordText text = new OldWordText(document);
      text.read(document.getRange());
      text.readTitled("Text boxes", document.getMainTextboxRange());
      text.readTitled("Header and footer", document.getHeaderStoryRange());
      text.readTitled("Text boxes in header and footer", text.headerTextBoxes());
      text.readTitled("Footnotes", document.getFootnoteRange());
      text.readTitled("Endnotes", document.getEndnoteRange());
      text.readTitled("Comments", document.getCommentsRange());
      text.unread.add("picture", document.getPicturesTable().getAllPictures().size());
      return Extracted.ofDocument(
          text.lists.numbering.notedOn(new PlainText(text.out.toString(), text.hiddenTextRemoved)),
          text.unread);
    }
  }

  /** They come last in the file, and POI has no range for them. */
  private Range headerTextBoxes() {
    int start = document.getMainTextboxRange().getEndOffset();
    int length =
        document
            .getFileInformationBlock()
            .getSubdocumentTextStreamLength(SubdocumentType.HEADER_TEXTBOX);
    return new Range(start, start + length, document);
  }

  private void readTitled(String title, Range range) {
    int start = out.length();
    if (range.getEndOffset() > range.getStartOffset()) {
      read(range);
    }
    out.addTitled(title, out.cutFrom(start));
  }

  private void read(Range range) {
    for (int at = 0; at < range.numParagraphs(); ) {
      Paragraph paragraph = range.getParagraph(at);
      if (paragraph.isInTable()) {
        Table table = range.getTable(paragraph);
        table(table);
        at += Math.max(1, table.numParagraphs());
      } else {
        paragraph(paragraph, false);
        at++;
      }
    }
  }

  /** This format has no columns, only the edges of each row's cells. */
  private void table(Table table) {
    TreeSet<Integer> edges = new TreeSet<>();
    for (int row = 0; row < table.numRows(); row++) {
      for (int cell = 0; cell < table.getRow(row).numCells(); cell++) {
        edges.add(table.getRow(row).getCell(cell).getLeftEdge());
      }
    }
    for (int number = 0; number < table.numRows(); number++) {
      TableRow row = table.getRow(number);
      List<String> cells = new ArrayList<>();
      for (int at = 0; at < row.numCells(); at++) {
        TableCell cell = row.getCell(at);
        cells.addAll(
            Collections.nCopies(
                Math.max(0, edges.headSet(cell.getLeftEdge()).size() - cells.size()), ""));
        int start = out.length();
        for (int line = 0; line < cell.numParagraphs(); line++) {
          paragraph(cell.getParagraph(line), true);
        }
        cells.add(out.cutFrom(start));
      }
      out.addRow(cells);
    }
  }

  private void paragraph(Paragraph paragraph, boolean mayBeShaded) {
    Worker.stopIfAbandoned();
    String mark = lists.markOf(paragraph, document.getListTables());
    int start = out.length();
    for (int at = 0; at < paragraph.numCharacterRuns(); at++) {
      run(paragraph.getCharacterRun(at), mayBeShaded || !paragraph.getShading().isEmpty());
    }
    String line = out.cutFrom(start).stripTrailing();
    if (!line.isEmpty()) {
      out.add(mark).add(line).add("\n");
    }
  }

  private void run(CharacterRun run, boolean mayBeShaded) {
    StringBuilder text = new StringBuilder();
    for (char c : run.text().toCharArray()) {
      Field field = fields.peek();
      if (c == FIELD_BEGIN) {
        fields.push(new Field());
      } else if (field != null && c == FIELD_END) {
        text.append(WordFields.shownAfter(field.instruction, fields.pop().ticked));
        Matcher kind = UNREAD_FIELD.matcher(field.instruction);
        if (kind.lookingAt()) {
          unread.add(kind.group(1) == null ? "form control" : "embedded file");
        }
      } else if (field != null && !field.inResult) {
        field.inResult = c == FIELD_RESULT;
        field.instruction.append(c < ' ' ? ' ' : c);
        field.ticked |= c == 1 && WordFields.isCheckBox(field.instruction) && isTicked(run);
      } else if (c >= ' ' || c == '\t' || c == 0x0B || c == 0x1E) {
        text.append(c == 0x1E ? '-' : c);
      }
    }
    String shown =
        run.isSymbol()
            ? Symbols.shown(
                String.valueOf(run.getSymbolCharacter()), run.getSymbolFont().getMainFontName())
            : Symbols.shown(text.toString(), Objects.toString(run.getFontName(), ""));
    if (run.isVanished()
        || run.isMarkedDeleted()
        || run.getFontSize() < SMALLEST_LEGIBLE_HALF_POINTS
        || (run.getIco24() == 0xFFFFFF && !mayBeShaded && !run.isHighlighted())) {
      hiddenTextRemoved |= !shown.isBlank();
    } else {
      out.add(shown, run.isStrikeThrough() || run.isDoubleStrikeThrough());
    }
  }

  /**
   * POI does not give a form field's state. The result is five bits, where 25 means the default.
   */
  private boolean isTicked(CharacterRun run) {
    ByteBuffer data = ByteBuffer.wrap(document.getDataStream()).order(ByteOrder.LITTLE_ENDIAN);
    int start = run.getPicOffset() + data.getShort(run.getPicOffset() + 4) + 4;
    int result = (data.getShort(start) >> 2) & 31;
    int afterName = start + 6 + 2 + 2 * data.getShort(start + 6) + 2;
    return (result == 25 ? data.getShort(afterName) : result) != 0;
  }
}
