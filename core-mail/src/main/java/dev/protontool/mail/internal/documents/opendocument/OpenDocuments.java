package dev.protontool.mail.internal.documents.opendocument;

import dev.protontool.mail.internal.documents.office.ListCounter;
import dev.protontool.mail.internal.documents.office.OfficeZip;
import dev.protontool.mail.internal.documents.office.Xml;
import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Refusals;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.model.Symbols;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** odt, ods and odp. Their cells hold the text as it is shown, so nothing has to be formatted. */
public final class OpenDocuments {
  private static final int LAST_COLUMN = 16_384;
  private static final int MOST_SPACES = 100;
  private static final Pattern SPACES = Pattern.compile("[ \\t\\r\\n]+");
  private static final Pattern TINY = Pattern.compile("[0-2](\\.\\d+)?pt");

  /** What holds inside an element. */
  private record Look(boolean hidden, boolean struck, String font, boolean mayBeShaded) {}

  private record Column(boolean hidden, String cellStyle) {}

  private final OpenStyles styles = new OpenStyles();
  private final BoundedText out = new BoundedText();
  private final Map<String, String> controls = new HashMap<>();
  private final Map<String, ListCounter> counters = new HashMap<>();
  private final Deque<List<Column>> tables = new ArrayDeque<>(List.of(new ArrayList<>()));
  private String listStyle = "";
  private int listDepth;
  private String mark = "";
  private int slides;
  private boolean isWorkbook;
  private boolean hiddenTextRemoved;

  private OpenDocuments() {}

  public static Extracted read(Source source) throws IOException {
    source.requireFirstPageWithin(1);
    try (OfficeZip zip = new OfficeZip(source.bytes)) {
      zip.read(
          "/META-INF/manifest.xml",
          manifest ->
              manifest.children(
                  entry ->
                      manifest.children(
                          "encryption-data",
                          () -> {
                            throw Refusals.needsPassword();
                          })));
      OpenDocuments text = new OpenDocuments();
      if (zip.has("/styles.xml")) {
        zip.read("/styles.xml", text::part);
      }
      String around = text.out.cutFrom(0);
      zip.read("/content.xml", text::part);
      if (!around.isBlank() && !text.isWorkbook && text.slides == 0) {
        text.out.add("\n[Header and footer]\n").add(around);
      }
      return Extracted.ofDocument(
          new PlainText(text.out.toString(), text.hiddenTextRemoved), zip.unread());
    }
  }

  private void part(Xml root) {
    root.children(
        name -> {
          if (name.equals("styles") || name.equals("automatic-styles")) {
            styles.read(root);
          } else if (name.equals("body") || name.equals("master-styles")) {
            blocks(root, new Look(false, false, "", false));
          }
        });
  }

  private void blocks(Xml xml, Look look) {
    xml.children(name -> element(xml, name, look, false));
  }

  private void words(Xml xml, Look look) {
    xml.content(
        text -> write(Symbols.shown(SPACES.matcher(text).replaceAll(" "), look.font), look),
        name -> element(xml, name, look, true));
  }

  private void element(Xml xml, String name, Look outer, boolean inParagraph) {
    Look look = inside(xml, name, outer, "");
    switch (name) {
      case "p", "h" -> paragraph(xml, name, look);
      case "s" -> write(" ".repeat(Math.max(0, Math.min(xml.number("c", 1), MOST_SPACES))), look);
      case "tab" -> write("\t", look);
      case "line-break" -> write("\n", look);
      case "a" -> link(xml, look);
      case "list" -> list(xml, look);
      // Its text is a stand-in for the picture or the chart.
      case "object", "object-ole" -> {}
      case "list-item" -> item(xml, look);
      case "note", "annotation" -> {
        int start = out.length();
        blocks(xml, look);
        String words = out.cutFrom(start).strip();
        out.add(words.isEmpty() ? "" : " [note: " + words + "]");
      }
      case "table" -> table(xml, look);
      case "table-column" -> {
        List<Column> columns = tables.element();
        int count = Math.min(repeats(xml, "number-columns-repeated"), LAST_COLUMN - columns.size());
        columns.addAll(
            Collections.nCopies(
                count, new Column(look.hidden, xml.attribute("default-cell-style-name"))));
      }
      case "table-row" -> row(xml, look);
      case "checkbox", "radio" ->
          controls.put(
              xml.attribute("id"),
              Symbols.checkBox(
                      xml.attribute("current-state").equals("checked")
                          || xml.isOn("current-selected"))
                  + " "
                  + xml.attribute("label"));
      case "control" -> write(controls.getOrDefault(xml.attribute("control"), ""), look);
      case "fieldmark" ->
          xml.children(
              "param",
              () ->
                  write(
                      xml.attribute("name").equals("Checkbox_Checked")
                          ? Symbols.checkBox(xml.isOn("value"))
                          : "",
                      look));
      default -> {
        isWorkbook |= name.equals("spreadsheet");
        if (name.equals("page") && !inParagraph) {
          write("\n[Slide " + ++slides + "]\n", look);
        }
        if (!xml.attribute("current-value").isEmpty()) {
          controls.put(xml.attribute("id"), xml.attribute("current-value"));
        }
        if (name.equals("frame") || name.equals("custom-shape") || !inParagraph) {
          blocks(xml, look);
        } else if (!name.equals("ruby-text")) {
          words(xml, look);
        }
      }
    }
  }

  private Look inside(Xml xml, String name, Look outer, String usualStyle) {
    String style = xml.attribute("style-name").isEmpty() ? usualStyle : xml.attribute("style-name");
    String strike =
        styles.valueOf(style, "text-line-through-style")
            + styles.valueOf(style, "text-line-through-type");
    String font = styles.valueOf(style, "font-name");
    boolean mayBeShaded =
        outer.mayBeShaded
            || name.matches("table|frame|page|custom-shape")
            || styles.valueOf(style, "background-color").matches("#(?!ffffff).*");
    return new Look(
        outer.hidden
            || name.equals("deletion")
            || xml.attribute("display").equals("none")
            || xml.attribute("visibility").matches("collapse|filter")
            || styles.valueOf(style, "display").matches("none|false")
            || styles.valueOf(style, "visibility").equals("hidden")
            || TINY.matcher(styles.valueOf(style, "font-size")).matches()
            || (!mayBeShaded && styles.valueOf(style, "color").equalsIgnoreCase("#ffffff")),
        strike.isEmpty() ? outer.struck : !strike.startsWith("none"),
        font.isEmpty() ? outer.font : font,
        mayBeShaded);
  }

  private void paragraph(Xml xml, String name, Look look) {
    String lead = mark;
    mark = "";
    if (name.equals("h") && listDepth == 0) {
      lead = next(OpenStyles.OUTLINE, xml.number("outline-level", 1));
    }
    int start = out.length();
    words(xml, look);
    String line = out.cutFrom(start);
    if (!line.isBlank()) {
      out.add(lead).add(line.stripTrailing()).add("\n");
    }
  }

  private void link(Xml xml, Look look) {
    String target = xml.attribute("href");
    int start = out.length();
    words(xml, look);
    String words = out.cutFrom(start);
    out.add(words)
        .add(target.contains(":") && !target.contains(words.strip()) ? " <" + target + ">" : "");
  }

  private void list(Xml xml, Look look) {
    if (listDepth == 0) {
      listStyle = "list " + xml.attribute("style-name");
      if (!xml.isOn("continue-numbering") && xml.attribute("continue-list").isEmpty()) {
        counters.remove(listStyle);
      }
    }
    listDepth++;
    blocks(xml, look);
    listDepth--;
  }

  /** An item that only holds a deeper list takes no number. */
  private void item(Xml xml, Look look) {
    int start = xml.number("start-value", -1);
    if (start >= 0) {
      counters
          .computeIfAbsent(listStyle, unused -> new ListCounter())
          .restart(listDepth - 1, start);
    }
    List<String> seen = new ArrayList<>();
    xml.children(
        name -> {
          if (seen.isEmpty() && name.matches("p|h")) {
            mark = next(listStyle, listDepth);
            seen.add(name);
          }
          element(xml, name, look, false);
        });
  }

  private String next(String list, int depth) {
    return counters
        .computeIfAbsent(list, unused -> new ListCounter())
        .next(
            Math.max(0, Math.min(depth, ListCounter.LEVELS) - 1),
            level -> styles.level(list.replaceFirst("^list ", ""), level));
  }

  private void table(Xml xml, Look look) {
    if (isWorkbook) {
      write("\n[Sheet: " + xml.attribute("name") + "]\n", look);
    }
    tables.push(new ArrayList<>());
    blocks(xml, look);
    tables.pop();
  }

  private void row(Xml xml, Look look) {
    int times = repeats(xml, "number-rows-repeated");
    List<String> cells = new ArrayList<>();
    xml.children(
        name -> {
          int count = Math.min(repeats(xml, "number-columns-repeated"), LAST_COLUMN - cells.size());
          Column column =
              cells.size() < tables.element().size()
                  ? tables.element().get(cells.size())
                  : new Column(false, "");
          Look own = inside(xml, name, look, column.cellStyle);
          boolean hidden = own.hidden || name.startsWith("covered") || column.hidden;
          int start = out.length();
          blocks(xml, new Look(hidden, own.struck, own.font, true));
          cells.addAll(Collections.nCopies(count, out.cutFrom(start)));
        });
    for (int time = 0; time < times && cells.stream().anyMatch(cell -> !cell.isBlank()); time++) {
      Worker.stopIfAbandoned();
      out.addRow(cells);
    }
  }

  private static int repeats(Xml xml, String attribute) {
    return Math.max(1, Math.min(xml.number(attribute, 1), 1 << 20));
  }

  private void write(String text, Look look) {
    if (look.hidden) {
      hiddenTextRemoved |= !text.isBlank();
    } else {
      out.add(text, look.struck);
    }
  }
}
