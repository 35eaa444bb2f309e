package dev.protontool.mail.internal.documents.office;

import dev.protontool.mail.internal.documents.office.OfficeZip.Relations;
import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.model.Symbols;
import dev.protontool.mail.internal.model.Unread;
import dev.protontool.mail.internal.rtf.WordFields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Paragraphs and tables, which Word and PowerPoint spell with the same element names. */
public final class Paragraphs {
  private static final int SMALLEST_LEGIBLE_POINTS = 3;
  private static final int MOST_COLUMNS = 63;
  private static final Pattern PRIVATE_USE = Pattern.compile("[\\uF020-\\uF0FF]");
  private static final Set<String> OFF = Set.of("0", "false", "off");
  private static final Pattern NUMBER = Pattern.compile("[-−]?\\d");

  /** A second copy for older programs, reading aids, and settings that hold no text. */
  private static final Set<String> PASSED_OVER =
      Set.of(
          "Fallback",
          "rt",
          "sdtPr",
          "lstStyle",
          "timing",
          "tblPr",
          "positionH",
          "positionV",
          "delInstrText",
          "fldData",
          "binData",
          "ClientData");

  private static final Pattern WORD = Pattern.compile("\\p{L}{2}");

  /** The footer, date and number that each slide or page of notes repeats. */
  private static final Set<String> REPEATED = Set.of("sldNum", "dt", "ftr", "hdr");

  /** What holds inside an element, and ends with it. */
  private static final class Scope {
    boolean hidden;
    boolean repeated;
    boolean white;
    boolean raised;
    boolean mayBeShaded;
    boolean struck;
    boolean hasOwnText;
    String font = "";
    String symbolFont = "";
    String link = "";
    String mark = "";
    int columns = 1;
    WordNumbering.Place list = WordNumbering.Place.UNSET;

    Scope inner() {
      Scope inner = new Scope();
      inner.hidden = hidden;
      inner.repeated = repeated;
      inner.mayBeShaded = mayBeShaded;
      inner.struck = struck;
      return inner;
    }
  }

  private final OfficeZip zip;
  private final Unread unread;
  private final Function<String, PlainText> inserted;
  private final Set<String> notes = new LinkedHashSet<>();

  /** The instructions of the fields that have begun and not ended. */
  private final Deque<StringBuilder> fields = new ArrayDeque<>();

  private final BoundedText out = new BoundedText();
  public final WordNumbering numbering = new WordNumbering();
  private final Map<String, Scope> styles = new HashMap<>();
  private SlideNumbering bullets = new SlideNumbering();
  private Relations links = new Relations(Map.of());
  private boolean colouredPage;
  private boolean hiddenTextRemoved;

  /**
   * Reads into one text whatever parts it is given.
   *
   * @param inserted reads a part that is a file of another format
   */
  public Paragraphs(OfficeZip zip, Unread unread, Function<String, PlainText> inserted) {
    this.zip = zip;
    this.unread = unread;
    this.inserted = inserted;
  }

  public PlainText result() {
    return numbering.notedOn(new PlainText(out.toString(), hiddenTextRemoved, List.copyOf(notes)));
  }

  /** Gives what has been read, and starts afresh. */
  public PlainText taken() {
    return new PlainText(out.cutFrom(0), hiddenTextRemoved);
  }

  /** Learns which of Word's styles hide, strike out or number their text. */
  public void readStyles(Xml all) {
    all.children(
        "style",
        () -> {
          String id = all.attribute("styleId");
          Scope style = new Scope();
          all.children(
              name -> {
                if (name.equals("pPr")) {
                  all.children("numPr", () -> property(all, "numPr", style));
                } else {
                  property(all, name, style);
                }
              });
          styles.put(id, style);
        });
  }

  public void heading(String title) {
    out.add("\n[").add(title).add("]\n");
  }

  /** Reads a part under its title, which is left out with it when the part shows nothing. */
  public void readTitled(String title, Xml root, Relations relations) {
    int start = out.length();
    read(root, relations, false);
    out.addTitled(title, out.cutFrom(start));
  }

  public void read(Xml root, Relations relations, boolean hidden) {
    links = relations;
    Scope scope = new Scope();
    scope.hidden = hidden;
    content(root, scope);
    List<String> diagrams = relations.targetsOf("diagramDrawing");
    unread.add("diagram", hidden ? 0 : relations.targetsOf("diagramData").size() - diagrams.size());
    for (String part : diagrams) {
      links = zip.relationsOf(part);
      zip.read(part, diagram -> content(diagram, scope));
    }
  }

  private void content(Xml xml, Scope scope) {
    int start = out.length();
    xml.content(
        text -> scope.hasOwnText |= WORD.matcher(text).find(), name -> element(xml, name, scope));
    if (out.length() > start && scope.link.contains(":")) {
      String words = out.cutFrom(start);
      out.add(words).add(scope.link.contains(words.strip()) ? "" : " <" + scope.link + ">");
    }
  }

  private void element(Xml xml, String name, Scope scope) {
    switch (name) {
      case "t" -> {
        // Or a price of 19 with a raised 99 would read as 1999.
        String text = inItsFont(xml.text(), scope);
        write(scope.raised && NUMBER.matcher(text).lookingAt() ? "^" + text : text, scope);
      }
      case "altChunk" -> insert(links.target(xml.relationId()), scope);
      case "fldChar", "instrText", "fldSimple" -> field(xml, name, scope);
      // WordArt, such as a watermark, and the comment of an older slide.
      case "textpath" -> line(xml.attribute("string"), scope);
      case "text" -> line(xml.text(), scope);
      case "tab", "ptab" -> write("\t", scope);
      case "br", "cr" -> write("\n", scope);
      case "sym" -> {
        String code = xml.attribute("char");
        if (code.matches("\\p{XDigit}{1,4}")) {
          write(
              Symbols.shown(Character.toString(Integer.parseInt(code, 16)), xml.attribute("font")),
              scope);
        }
      }
      case "checkBox", "ddList" -> write(FormFields.shownBy(xml, name), scope);
      case "txBody" -> {
        bullets = new SlideNumbering();
        content(xml, scope.inner());
      }
      case "tcPr" -> xml.children("gridSpan", () -> scope.columns = xml.number("val", 1));
      case "noBreakHyphen" -> write("-", scope);
      case "delText" -> hiddenTextRemoved |= !xml.text().isBlank();
      case "footnoteReference", "endnoteReference" -> write(noteMark(xml, name), scope);
      case "footnote", "endnote" -> led(xml, noteMark(xml, name) + " ", scope);
      case "comment" -> led(xml, xml.attribute("author") + ": ", scope);
      case "num" -> bracketed(xml, "(", scope);
      case "den" -> bracketed(xml, "/(", scope);
      case "sup" -> bracketed(xml, "^(", scope);
      case "background" -> colouredPage = !xml.attribute("color").equalsIgnoreCase("FFFFFF");
      case "p" -> paragraph(xml, scope.inner());
      case "tr" -> row(xml, scope);
      case "pPr" -> paragraphProperties(xml, scope);
      case "rPr", "nvSpPr", "nvGrpSpPr", "nvGraphicFramePr" -> property(xml, name, scope);
      default -> {
        if (!PASSED_OVER.contains(name)) {
          Scope inner = scope.inner();
          inner.hidden |= name.equals("moveFrom");
          inner.mayBeShaded |= name.equals("txbxContent");
          inner.link = name.equals("hyperlink") ? links.target(xml.relationId()) : "";
          content(xml, inner);
          unread.add("unknown element", inner.hasOwnText && !scope.hidden ? 1 : 0);
        }
      }
    }
  }

  private void paragraph(Xml xml, Scope scope) {
    int start = out.length();
    content(xml, scope);
    String line = out.cutFrom(start);
    if (!line.isBlank()) {
      out.add(scope.mark).add(line.stripTrailing()).add("\n");
    }
  }

  private void line(String text, Scope scope) {
    write(text.isBlank() ? "" : text.strip() + "\n", scope);
  }

  private void insert(String part, Scope scope) {
    if (zip.has(part)) {
      PlainText file = inserted.apply(part);
      line(file.text(), scope);
      hiddenTextRemoved |= file.hiddenTextRemoved();
      notes.addAll(file.notes());
    }
  }

  /** A field is one element, or begins and ends with a mark. Its result is ordinary text. */
  private void field(Xml xml, String name, Scope scope) {
    String mark = xml.attribute("fldCharType");
    if (name.equals("fldSimple") || mark.equals("begin")) {
      fields.push(new StringBuilder(xml.attribute("instr")));
      content(xml, scope.inner());
    } else if (name.equals("instrText") && !fields.isEmpty()) {
      fields.element().append(xml.text());
    }
    if ((name.equals("fldSimple") || mark.equals("end")) && !fields.isEmpty()) {
      StringBuilder instruction = fields.pop();
      // A check box has been written from its settings.
      write(
          WordFields.isCheckBox(instruction) ? "" : WordFields.shownAfter(instruction, false),
          scope);
    }
  }

  /** Part of an equation. */
  private void bracketed(Xml xml, String opening, Scope scope) {
    write(opening, scope);
    content(xml, scope.inner());
    write(")", scope);
  }

  private void led(Xml xml, String lead, Scope scope) {
    int start = out.length();
    content(xml, scope.inner());
    String words = out.cutFrom(start);
    out.add(words.isEmpty() ? "" : lead).add(words.stripLeading());
  }

  private void row(Xml xml, Scope scope) {
    List<String> cells = new ArrayList<>();
    cells(xml, scope, cells);
    out.addRow(cells);
  }

  private void cells(Xml xml, Scope scope, List<String> cells) {
    xml.children(
        name -> {
          switch (name) {
            case "trPr" ->
                xml.children("gridBefore", () -> cells.addAll(empty(xml.number("val", 0))));
            case "sdt", "sdtContent", "customXml" -> cells(xml, scope, cells);
            case "tc" -> {
              int start = out.length();
              Scope cell = scope.inner();
              cell.mayBeShaded = true;
              content(xml, cell);
              cells.add(out.cutFrom(start));
              cells.addAll(empty(cell.columns - 1));
            }
            default -> {}
          }
        });
  }

  private static List<String> empty(int count) {
    return Collections.nCopies(Math.max(0, Math.min(count, MOST_COLUMNS)), "");
  }

  /** PowerPoint names a second font, for the characters of the private use area alone. */
  private static String inItsFont(String text, Scope scope) {
    return scope.symbolFont.isEmpty()
        ? Symbols.shown(text, scope.font)
        : PRIVATE_USE
            .matcher(text)
            .replaceAll(
                sign -> Matcher.quoteReplacement(Symbols.shown(sign.group(), scope.symbolFont)));
  }

  /** Run properties in here describe only the paragraph's end mark. */
  private void paragraphProperties(Xml xml, Scope scope) {
    int level = xml.number("lvl", 0);
    xml.children(
        name -> {
          switch (name) {
            case "buChar" -> scope.mark = "- ";
            case "buAutoNum" ->
                scope.mark = bullets.next(level, xml.attribute("type"), xml.number("startAt", 1));
            case "pStyle", "shd", "numPr" -> property(xml, name, scope);
            // A paragraph whose end mark is deleted takes no number.
            case "rPr" ->
                xml.children(
                    change -> {
                      if (change.equals("del") || change.equals("moveFrom")) {
                        scope.list = WordNumbering.Place.UNSET;
                      }
                    });
            default -> {}
          }
        });
    scope.mark += numbering.next(scope.list);
  }

  private void property(Xml xml, String name, Scope scope) {
    String value = xml.attribute("val");
    switch (name) {
      case "rPr", "nvSpPr", "nvGrpSpPr", "nvGraphicFramePr", "nvPr" -> {
        // PowerPoint gives a size here, in hundredths of a point, and Word below, in halves.
        scope.hidden |= xml.number("sz", Integer.MAX_VALUE) < 100 * SMALLEST_LEGIBLE_POINTS;
        scope.raised = xml.number("baseline", 0) > 0;
        scope.struck |= xml.attribute("strike").matches("sngStrike|dblStrike");
        xml.children(child -> property(xml, child, scope));
      }
      case "sz" -> scope.hidden |= xml.number("val", 100) < 2 * SMALLEST_LEGIBLE_POINTS;
      case "vanish" -> scope.hidden = !OFF.contains(value);
      case "strike" -> scope.struck = !OFF.contains(value);
      case "dstrike" -> scope.struck |= !OFF.contains(value);
      case "rFonts" -> scope.font = xml.attribute("ascii");
      case "latin" -> scope.font = xml.attribute("typeface");
      case "sym" -> scope.symbolFont = xml.attribute("typeface");
      case "numPr" -> scope.list = WordNumbering.Place.of(xml).over(scope.list);
      case "vertAlign" -> scope.raised = value.equals("superscript");
      case "color" -> scope.white = value.equalsIgnoreCase("FFFFFF");
      case "shd" -> scope.mayBeShaded |= !xml.attribute("fill").matches("(?i)|auto|FFFFFF");
      case "highlight" -> scope.mayBeShaded |= !value.equals("none") && !value.equals("white");
      case "pStyle", "rStyle", "basedOn" -> {
        Scope style = styles.getOrDefault(value, new Scope());
        scope.hidden |= style.hidden;
        scope.struck |= style.struck;
        scope.list = scope.list.over(style.list);
        scope.mayBeShaded |= !value.equals("Normal");
      }
      case "cNvPr" -> scope.hidden |= xml.isOn("hidden");
      case "ph" -> scope.repeated |= REPEATED.contains(xml.attribute("type"));
      case "hlinkClick" -> scope.link = links.target(xml.relationId());
      default -> {}
    }
  }

  private void write(String text, Scope scope) {
    if (scope.hidden || (scope.white && !scope.mayBeShaded && !colouredPage)) {
      hiddenTextRemoved |= !text.isBlank();
    } else if (!scope.repeated) {
      out.add(text, scope.struck);
    }
  }

  private static String noteMark(Xml xml, String name) {
    return (name.startsWith("endnote") ? "[^e" : "[^") + xml.attribute("id") + "]";
  }
}
