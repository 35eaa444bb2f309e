package dev.protontool.mail.internal.documents.opendocument;

import dev.protontool.mail.internal.documents.office.ListCounter;
import dev.protontool.mail.internal.documents.office.OfficeZip;
import dev.protontool.mail.internal.documents.office.PageMargins;
import dev.protontool.mail.internal.documents.office.Xml;
import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Refusals;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.model.Symbols;
import dev.protontool.mail.internal.model.Unread;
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

  /** Folders, settings, what has been read, and what belongs to an object that is counted. */
  private static final Pattern NO_CONTENT =
      Pattern.compile(
          ".*/|/(mimetype|layout-cache|manifest\\.rdf|(content|styles|meta|settings)\\.xml"
              + "|(meta-inf|thumbnails|configurations2|fonts|basic|dialogs|object[^/]*)/.*)");

  /** What holds inside an element. */
  private record TextStyle(boolean hidden, boolean struck, String font, boolean mayBeShaded) {}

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
      if (text.slides == 0) {
        text.out.addTitled(
            "Header and footer", text.isWorkbook ? PageMargins.worded(around) : around);
      }
      return Extracted.ofDocument(
          new PlainText(text.out.toString(), text.hiddenTextRemoved), unreadIn(zip));
    }
  }

  private static Unread unreadIn(OfficeZip zip) {
    Unread unread = new Unread();
    for (String part : zip.parts()) {
      if (part.matches("/pictures/.+")) {
        unread.add("picture");
      } else if (part.matches("/media/.+")) {
        unread.add("recording");
      } else if (part.matches("/object ?\\d+(/content\\.xml)?")) {
        unread.add("embedded file");
      } else if (!NO_CONTENT.matcher(part).matches()) {
        unread.add("unknown part");
      }
    }
    return unread;
  }

  private void part(Xml root) {
    root.children(
        name -> {
          if (name.equals("styles") || name.equals("automatic-styles")) {
            styles.read(root);
          } else if (name.equals("body") || name.equals("master-styles")) {
            blocks(root, new TextStyle(false, false, "", false));
          }
        });
  }

  private void blocks(Xml xml, TextStyle textStyle) {
    xml.children(name -> element(xml, name, textStyle, false));
  }

  private void words(Xml xml, TextStyle textStyle) {
    xml.content(
        text ->
            write(Symbols.shown(SPACES.matcher(text).replaceAll(" "), textStyle.font), textStyle),
        name -> element(xml, name, textStyle, true));
  }

  private void element(Xml xml, String name, TextStyle outer, boolean inParagraph) {
    TextStyle textStyle = inside(xml, name, outer, "");
    switch (name) {
      case "p", "h" -> paragraph(xml, name, textStyle);
      case "s" ->
          write(" ".repeat(Math.max(0, Math.min(xml.number("c", 1), MOST_SPACES))), textStyle);
      case "tab" -> write("\t", textStyle);
      case "line-break" -> write("\n", textStyle);
      case "a" -> link(xml, textStyle);
      case "list" -> list(xml, textStyle);
      // Its text is a stand-in for the picture or the chart.
      case "object", "object-ole" -> {}
      // In a sheet's header these fields hold placeholders.
      case "sheet-name" -> {}
      case "list-item" -> item(xml, textStyle);
      case "note", "annotation" -> {
        int start = out.length();
        blocks(xml, textStyle);
        String words = out.cutFrom(start).strip();
        out.add(words.isEmpty() ? "" : " [note: " + words + "]");
      }
      case "table" -> table(xml, textStyle);
      case "table-column" -> {
        List<Column> columns = tables.element();
        int count = Math.min(repeats(xml, "number-columns-repeated"), LAST_COLUMN - columns.size());
        columns.addAll(
            Collections.nCopies(
                count, new Column(textStyle.hidden, xml.attribute("default-cell-style-name"))));
      }
      case "table-row" -> row(xml, textStyle);
      case "checkbox", "radio" ->
          controls.put(
              xml.attribute("id"),
              Symbols.checkBox(
                      xml.attribute("current-state").equals("checked")
                          || xml.isOn("current-selected"))
                  + " "
                  + xml.attribute("label"));
      case "control" -> write(controls.getOrDefault(xml.attribute("control"), ""), textStyle);
      case "fieldmark" ->
          xml.children(
              "param",
              () ->
                  write(
                      xml.attribute("name").equals("Checkbox_Checked")
                          ? Symbols.checkBox(xml.isOn("value"))
                          : "",
                      textStyle));
      default -> {
        isWorkbook |= name.equals("spreadsheet");
        if (name.equals("page") && !inParagraph) {
          write("\n[Slide " + ++slides + "]\n", textStyle);
        }
        if (!xml.attribute("current-value").isEmpty()) {
          controls.put(xml.attribute("id"), xml.attribute("current-value"));
        }
        if (name.equals("frame") || name.equals("custom-shape") || !inParagraph) {
          blocks(xml, textStyle);
        } else if (!name.equals("ruby-text")) {
          words(xml, textStyle);
        }
      }
    }
  }

  private TextStyle inside(Xml xml, String name, TextStyle outer, String usualStyle) {
    String style = xml.attribute("style-name").isEmpty() ? usualStyle : xml.attribute("style-name");
    String strike =
        styles.valueOf(style, "text-line-through-style")
            + styles.valueOf(style, "text-line-through-type");
    String font = styles.valueOf(style, "font-name");
    boolean mayBeShaded =
        outer.mayBeShaded
            || name.matches("table|frame|page|custom-shape")
            || styles.valueOf(style, "background-color").matches("#(?!ffffff).*");
    return new TextStyle(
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

  private void paragraph(Xml xml, String name, TextStyle textStyle) {
    String lead = mark;
    mark = "";
    if (name.equals("h") && listDepth == 0) {
      lead = next(OpenStyles.OUTLINE, xml.number("outline-level", 1));
    }
    int start = out.length();
    words(xml, textStyle);
    String line = out.cutFrom(start);
    if (!line.isBlank()) {
      out.add(lead).add(line.stripTrailing()).add("\n");
    }
  }

  private void link(Xml xml, TextStyle textStyle) {
    String target = xml.attribute("href");
    int start = out.length();
    words(xml, textStyle);
    String words = out.cutFrom(start);
    out.add(words)
        .add(target.contains(":") && !target.contains(words.strip()) ? " <" + target + ">" : "");
  }

  private void list(Xml xml, TextStyle textStyle) {
    if (listDepth == 0) {
      listStyle = "list " + xml.attribute("style-name");
      if (!xml.isOn("continue-numbering") && xml.attribute("continue-list").isEmpty()) {
        counters.remove(listStyle);
      }
    }
    listDepth++;
    blocks(xml, textStyle);
    listDepth--;
  }

  /** An item that only holds a deeper list takes no number. */
  private void item(Xml xml, TextStyle textStyle) {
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
          element(xml, name, textStyle, false);
        });
  }

  private String next(String list, int depth) {
    return counters
        .computeIfAbsent(list, unused -> new ListCounter())
        .next(
            Math.max(0, Math.min(depth, ListCounter.LEVELS) - 1),
            level -> styles.level(list.replaceFirst("^list ", ""), level));
  }

  private void table(Xml xml, TextStyle textStyle) {
    if (isWorkbook) {
      write("\n[Sheet: " + xml.attribute("name") + "]\n", textStyle);
    }
    tables.push(new ArrayList<>());
    blocks(xml, textStyle);
    tables.pop();
  }

  private void row(Xml xml, TextStyle textStyle) {
    int times = repeats(xml, "number-rows-repeated");
    List<String> cells = new ArrayList<>();
    xml.children(
        name -> {
          int count = Math.min(repeats(xml, "number-columns-repeated"), LAST_COLUMN - cells.size());
          Column column =
              cells.size() < tables.element().size()
                  ? tables.element().get(cells.size())
                  : new Column(false, "");
          TextStyle own = inside(xml, name, textStyle, column.cellStyle);
          boolean hidden = own.hidden || name.startsWith("covered") || column.hidden;
          int start = out.length();
          blocks(xml, new TextStyle(hidden, own.struck, own.font, true));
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

  private void write(String text, TextStyle textStyle) {
    if (textStyle.hidden) {
      hiddenTextRemoved |= !text.isBlank();
    } else {
      out.add(text, textStyle.struck);
    }
  }
}
