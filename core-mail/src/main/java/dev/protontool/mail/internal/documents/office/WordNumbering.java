package dev.protontool.mail.internal.documents.office;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The automatic numbers of a Word document. */
public final class WordNumbering {
  private static final Map<String, String> STYLES =
      Map.of(
          "bullet",
          "",
          "lowerLetter",
          "a",
          "upperLetter",
          "A",
          "lowerRoman",
          "i",
          "upperRoman",
          "I",
          "decimalZero",
          "01");

  /** A paragraph's list and level, each of which it may take from its style. */
  record Place(String list, int level) {
    static final Place UNSET = new Place("", -1);

    static Place of(Xml numPr) {
      Map<String, Integer> values = new HashMap<>();
      numPr.children(name -> values.put(name, numPr.number("val", 0)));
      return new Place(
          values.isEmpty() ? "?" : Objects.toString(values.get("numId"), ""),
          values.getOrDefault("ilvl", -1));
    }

    Place over(Place inherited) {
      return new Place(list.isEmpty() ? inherited.list : list, level < 0 ? inherited.level : level);
    }
  }

  /** One use of a definition. Uses count on from one another, unless they start again. */
  private static final class Use {
    String definition = "";
    final Map<Integer, ListCounter.Level> levels = new HashMap<>();
    final Map<Integer, Integer> restarts = new HashMap<>();
  }

  private final Map<String, Map<Integer, ListCounter.Level>> definitions = new HashMap<>();
  private final Map<String, String> styleLinks = new HashMap<>();
  private final Map<String, Use> uses = new HashMap<>();
  private final Map<String, ListCounter> counters = new HashMap<>();

  public void read(Xml numbering) {
    numbering.children(
        name -> {
          if (name.equals("abstractNum")) {
            definition(numbering, numbering.attribute("abstractNumId"));
          } else if (name.equals("num")) {
            use(numbering, uses.computeIfAbsent(numbering.attribute("numId"), unused -> new Use()));
          }
        });
  }

  /** The mark of the next paragraph there; empty outside a list. */
  String next(Place place) {
    if (place.list.isEmpty() || place.list.equals("0")) {
      return "";
    }
    Use use = uses.getOrDefault(place.list, new Use());
    String definition =
        styleLinks.getOrDefault("link " + styleLinks.get(use.definition), use.definition);
    Map<Integer, ListCounter.Level> usual = definitions.getOrDefault(definition, Map.of());
    ListCounter counter = counters.computeIfAbsent(definition, unused -> new ListCounter());
    int level = Math.max(0, Math.min(place.level, ListCounter.LEVELS - 1));
    Integer restart = use.restarts.remove(level);
    if (restart != null) {
      counter.restart(level, restart);
    }
    return counter.next(
        level, at -> use.levels.getOrDefault(at, usual.getOrDefault(at, ListCounter.Level.BULLET)));
  }

  private void definition(Xml xml, String id) {
    Map<Integer, ListCounter.Level> levels =
        definitions.computeIfAbsent(id, unused -> new HashMap<>());
    xml.children(
        name -> {
          switch (name) {
            case "lvl" -> levels.put(xml.number("ilvl", 0), level(xml));
            // A definition may only name the style whose definition it shares.
            case "numStyleLink" -> styleLinks.put(id, xml.attribute("val"));
            case "styleLink" -> styleLinks.put("link " + xml.attribute("val"), id);
            default -> {}
          }
        });
  }

  private static void use(Xml xml, Use use) {
    xml.children(
        name -> {
          if (name.equals("abstractNumId")) {
            use.definition = xml.attribute("val");
          } else if (name.equals("lvlOverride")) {
            int level = xml.number("ilvl", 0);
            xml.children(
                change -> {
                  if (change.equals("lvl")) {
                    use.levels.put(level, level(xml));
                  } else if (change.equals("startOverride")) {
                    use.restarts.put(level, xml.number("val", 1));
                  }
                });
          }
        });
  }

  private static ListCounter.Level level(Xml xml) {
    Map<String, String> values = new HashMap<>();
    xml.children(name -> values.put(name, xml.attribute("val")));
    String start = values.getOrDefault("start", "");
    String format = values.getOrDefault("numFmt", "");
    return new ListCounter.Level(
        start.matches("\\d{1,6}") ? Integer.parseInt(start) : 1,
        STYLES.getOrDefault(format, "1"),
        format.equals("none") ? "" : values.getOrDefault("lvlText", ""));
  }
}
