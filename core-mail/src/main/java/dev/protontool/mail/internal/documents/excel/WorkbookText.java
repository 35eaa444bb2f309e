package dev.protontool.mail.internal.documents.excel;

import dev.protontool.mail.internal.documents.office.OfficeZip;
import dev.protontool.mail.internal.documents.office.OfficeZip.Relations;
import dev.protontool.mail.internal.documents.office.PageMargins;
import dev.protontool.mail.internal.documents.office.Paragraphs;
import dev.protontool.mail.internal.documents.office.Xml;
import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.mail.internal.documents.reader.Refusals;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.model.Symbols;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Every sheet of a workbook, a row to a line, without the sheets, rows and columns it hides. */
public final class WorkbookText {
  private static final int LAST_COLUMN = 16_384;
  private static final int MAX_STRINGS = 1_000_000;
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final OfficeZip zip;
  private final Relations relations;
  private final Paragraphs paragraphs;
  private final CellFormats formats = new CellFormats();
  private final List<String> strings = new ArrayList<>();
  private final BoundedText out = new BoundedText();
  private final BitSet hiddenColumns = new BitSet();
  private final Set<String> hiddenRows = new HashSet<>();
  private boolean from1904;
  private boolean hiddenTextRemoved;
  private int column;

  public WorkbookText(OfficeZip zip, Relations relations, Paragraphs paragraphs) {
    this.paragraphs = paragraphs;
    this.zip = zip;
    this.relations = relations;
  }

  public PlainText read(Xml workbook) {
    relations.targetsOf("styles").forEach(part -> zip.read(part, formats::readStyles));
    relations.targetsOf("sharedStrings").forEach(part -> zip.read(part, this::readStrings));
    workbook.children(
        name -> {
          if (name.equals("workbookPr")) {
            from1904 = workbook.isOn("date1904");
          } else if (name.equals("sheets")) {
            workbook.children("sheet", () -> sheet(workbook));
          }
        });
    return new PlainText(out.toString(), hiddenTextRemoved);
  }

  private void readStrings(Xml table) {
    table.children(
        "si",
        () -> {
          if (strings.size() == MAX_STRINGS) {
            throw Refusals.tooLarge("holds more than " + MAX_STRINGS + " different texts");
          }
          strings.add(richText(table));
        });
  }

  private void sheet(Xml entry) {
    if (entry.attribute("state").matches("hidden|veryHidden")) {
      hiddenTextRemoved = true;
      return;
    }
    out.add("\n[Sheet: ").add(entry.attribute("name")).add("]\n");
    hiddenColumns.clear();
    hiddenRows.clear();
    String part = relations.target(entry.relationId());
    Set<String> margins = new LinkedHashSet<>();
    zip.read(
        part,
        sheet ->
            sheet.children(
                name -> {
                  if (name.equals("cols")) {
                    sheet.children("col", () -> columns(sheet));
                  } else if (name.equals("sheetData")) {
                    sheet.children("row", () -> row(sheet));
                  } else if (name.equals("headerFooter")) {
                    sheet.children(unused -> margins.add(PageMargins.ofExcel(sheet.text())));
                  }
                }));
    Relations around = zip.relationsOf(part);
    around.targetsOf("drawing").stream().filter(zip::has).forEach(this::drawing);
    around.targetsOf("comments").stream()
        .filter(zip::has)
        .forEach(list -> zip.read(list, this::comments));
    out.addTitled("Header and footer", String.join("", margins));
  }

  private void drawing(String part) {
    zip.read(part, shapes -> paragraphs.read(shapes, zip.relationsOf(part), false));
    PlainText boxes = paragraphs.taken();
    hiddenTextRemoved |= boxes.hiddenTextRemoved();
    out.addTitled("Text boxes", boxes.text());
  }

  private void comments(Xml all) {
    int start = out.length();
    all.children(
        "commentList",
        () ->
            all.children(
                "comment",
                () -> {
                  String cell = all.attribute("ref");
                  all.children("text", () -> comment(cell, richText(all)));
                }));
    out.addTitled("Comments", out.cutFrom(start));
  }

  private void comment(String cell, String text) {
    if (hiddenColumns.get(columnOf(cell)) || hiddenRows.contains(cell.replaceAll("\\D", ""))) {
      hiddenTextRemoved |= !text.isBlank();
    } else {
      out.add(cell).add(": ").add(text.strip()).add("\n");
    }
  }

  private void columns(Xml range) {
    if (range.isOn("hidden") || range.attribute("width").equals("0")) {
      hiddenColumns.set(range.number("min", 1), Math.min(range.number("max", 1), LAST_COLUMN) + 1);
    }
  }

  private void row(Xml row) {
    boolean hidden = row.isOn("hidden") || row.attribute("ht").equals("0");
    if (hidden) {
      hiddenRows.add(row.attribute("r"));
    }
    List<String> cells = new ArrayList<>();
    column = 0;
    row.children(
        "c",
        () -> {
          column = Math.max(column + 1, columnOf(row.attribute("r")));
          if (column > LAST_COLUMN) {
            throw new IllegalArgumentException("a cell lies outside the sheet");
          }
          int style = row.number("s", 0);
          String shown = cell(row, style);
          if (hidden || hiddenColumns.get(column) || formats.hides(style)) {
            hiddenTextRemoved |= !shown.isBlank();
          } else if (!shown.isBlank()) {
            while (cells.size() < column - 1) {
              cells.add("");
            }
            // A text that has runs with fonts of their own is marked already.
            cells.add(shown.contains("~~") ? shown : formats.fontOf(style).applied(shown));
          }
        });
    out.addRow(cells);
  }

  private String cell(Xml cell, int style) {
    String type = cell.attribute("t");
    List<String> found = new ArrayList<>(List.of(""));
    cell.children(
        name -> {
          switch (name) {
            // The formula stands where the program that wrote it stored no result.
            case "f" -> found.set(0, "=" + cell.text());
            case "is" -> found.set(0, richText(cell));
            case "v" -> {
              String value = cell.text();
              if (!value.isEmpty() || type.equals("str")) {
                found.set(0, shown(value, type, style));
              }
            }
            default -> {}
          }
        });
    return found.get(0);
  }

  private String shown(String value, String type, int style) {
    return switch (type) {
      case "s" -> strings.get(Integer.parseInt(value.strip()));
      case "b" -> value.equals("1") ? "TRUE" : "FALSE";
      case "", "n" ->
          formats.hides(style) ? value : formats.show(Double.parseDouble(value), style, from1904);
      default -> value;
    };
  }

  /** Leaves out the reading aids that Japanese Excel stores beside what was typed. */
  private static String richText(Xml xml) {
    BoundedText text = new BoundedText();
    xml.children(
        name -> {
          if (name.equals("t")) {
            text.add(xml.text());
          } else if (name.equals("r")) {
            List<CellFormats.Font> font = new ArrayList<>(List.of(CellFormats.Font.PLAIN));
            xml.children(
                part -> {
                  if (part.equals("rPr")) {
                    font.set(0, CellFormats.Font.of(xml));
                  } else if (part.equals("t")) {
                    text.add(Symbols.shown(xml.text(), font.get(0).name()), font.get(0).struck());
                  }
                });
          }
        });
    return ESCAPE
        .matcher(text.toString())
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    Character.toString(Integer.parseInt(escape.group(1), 16))));
  }

  /** From 1; 0 for a cell that gives no place. */
  private static int columnOf(String reference) {
    int column = 0;
    for (int i = 0; i < Math.min(reference.length(), 3) && reference.charAt(i) >= 'A'; i++) {
      column = column * 26 + Character.toUpperCase(reference.charAt(i)) - 'A' + 1;
    }
    return column;
  }
}
