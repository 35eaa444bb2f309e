package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.documents.OfficeZip.Relations;
import dev.protontool.mail.internal.model.PlainText;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Paragraphs and tables, which Word and PowerPoint spell with the same element names. */
final class Prose {
  private static final int SMALLEST_LEGIBLE_POINTS = 3;
  private static final Pattern NUMBER = Pattern.compile("[-−]?\\d");

  /** A second copy for older programs, reading aids, and settings that hold no text. */
  private static final Set<String> PASSED_OVER = Set.of("Fallback", "rt", "sdtPr", "lstStyle");

  /** The footer, date and number that each slide or page of notes repeats. */
  private static final Set<String> REPEATED = Set.of("sldNum", "dt", "ftr", "hdr");

  /** What holds inside an element, and ends with it. */
  private static final class Scope {
    boolean hidden;
    boolean repeated;
    boolean white;
    boolean raised;
    boolean mayBeShaded;
    String link = "";

    Scope inner() {
      Scope inner = new Scope();
      inner.hidden = hidden;
      inner.repeated = repeated;
      inner.mayBeShaded = mayBeShaded;
      return inner;
    }
  }

  private final BoundedText out = new BoundedText();
  private final Set<String> hiddenStyles = new HashSet<>();
  private Relations links = new Relations(Map.of());
  private boolean colouredPage;
  private boolean hiddenTextRemoved;

  PlainText result() {
    return new PlainText(out.toString(), hiddenTextRemoved);
  }

  /** Learns which of Word's styles hide their text. */
  void readStyles(Xml styles) {
    styles.children(
        "style",
        () -> {
          String id = styles.attribute("styleId");
          Scope style = new Scope();
          styles.children(name -> property(styles, name, style));
          if (style.hidden) {
            hiddenStyles.add(id);
          }
        });
  }

  void heading(String title) {
    out.add("\n[").add(title).add("]\n");
  }

  /** Reads a part under its title, which is left out with it when the part shows nothing. */
  void readTitled(String title, Xml root, Relations relations) {
    int before = out.length();
    heading(title);
    int start = out.length();
    read(root, relations, false);
    if (out.length() == start) {
      out.cutFrom(before);
    }
  }

  void read(Xml root, Relations relations, boolean hidden) {
    links = relations;
    Scope scope = new Scope();
    scope.hidden = hidden;
    content(root, scope);
  }

  private void content(Xml xml, Scope scope) {
    int start = out.length();
    xml.children(name -> element(xml, name, scope));
    if (out.length() > start && scope.link.contains(":")) {
      String words = out.cutFrom(start);
      out.add(words).add(scope.link.contains(words.strip()) ? "" : " <" + scope.link + ">");
    }
  }

  private void element(Xml xml, String name, Scope scope) {
    switch (name) {
      case "t" -> {
        // Or a price of 19 with a raised 99 would read as 1999.
        String text = xml.text();
        write(scope.raised && NUMBER.matcher(text).lookingAt() ? "^" + text : text, scope);
      }
      case "tab", "ptab" -> write("\t", scope);
      case "br", "cr" -> write("\n", scope);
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
        }
      }
    }
  }

  private void paragraph(Xml xml, Scope scope) {
    int start = out.length();
    content(xml, scope);
    String line = out.cutFrom(start);
    if (!line.isBlank() && !line.equals("- ")) {
      out.add(line.stripTrailing()).add("\n");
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
    int start = out.length();
    List<Integer> starts = new ArrayList<>();
    xml.children(
        name -> {
          if (name.equals("tc") || name.equals("sdt")) {
            starts.add(out.length() - start);
            Scope cell = scope.inner();
            cell.mayBeShaded = true;
            content(xml, cell);
          }
        });
    String all = out.cutFrom(start);
    starts.add(all.length());
    for (int i = 1; i < starts.size(); i++) {
      cells.add(all.substring(starts.get(i - 1), starts.get(i)));
    }
    out.addRow(cells);
  }

  /** Run properties in here describe only the paragraph's end mark. */
  private void paragraphProperties(Xml xml, Scope scope) {
    xml.children(
        name -> {
          switch (name) {
            case "numPr", "buChar", "buAutoNum" -> out.add("- ");
            case "pStyle", "shd" -> property(xml, name, scope);
            default -> {}
          }
        });
  }

  private void property(Xml xml, String name, Scope scope) {
    String value = xml.attribute("val");
    switch (name) {
      case "rPr", "nvSpPr", "nvGrpSpPr", "nvGraphicFramePr", "nvPr" -> {
        // PowerPoint gives a size here, in hundredths of a point, and Word below, in halves.
        scope.hidden |= xml.number("sz", Integer.MAX_VALUE) < 100 * SMALLEST_LEGIBLE_POINTS;
        scope.raised = xml.number("baseline", 0) > 0;
        xml.children(child -> property(xml, child, scope));
      }
      case "sz" -> scope.hidden |= xml.number("val", 100) < 2 * SMALLEST_LEGIBLE_POINTS;
      case "vanish" -> scope.hidden = !Set.of("0", "false", "off").contains(value);
      case "vertAlign" -> scope.raised = value.equals("superscript");
      case "color" -> scope.white = value.equalsIgnoreCase("FFFFFF");
      case "shd" -> scope.mayBeShaded |= !xml.attribute("fill").matches("(?i)|auto|FFFFFF");
      case "highlight" -> scope.mayBeShaded |= !value.equals("none") && !value.equals("white");
      case "pStyle", "rStyle", "basedOn" -> {
        scope.hidden |= hiddenStyles.contains(value);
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
      out.add(text);
    }
  }

  private static String noteMark(Xml xml, String name) {
    return (name.startsWith("endnote") ? "[^e" : "[^") + xml.attribute("id") + "]";
  }
}
