package dev.protontool.mail.internal.documents.office;

import dev.protontool.mail.internal.model.Numerals;
import dev.protontool.mail.internal.model.PlainText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The automatic numbers of a Word document. */
public final class WordNumbering {
  /** Word's formats by their name in docx and their code in doc, as {@link Numerals} styles. */
  private static final Map<String, String> STYLES =
      """
      1    decimal 0 decimalHalfWidth 15 decimalFullWidth 14
      I    upperRoman 1
      i    lowerRoman 2
      AA   upperLetter 3
      aa   lowerLetter 4
      1st  ordinal 5
      01   decimalZero 22
      ①    decimalEnclosedCircle 18 decimalEnclosedCircleChinese 28
      一    japaneseCounting 11 taiwaneseCountingThousand 35 chineseCounting 37 chineseCountingThousand 39
      ア    aiueoFullWidth 20
      가    ganada 24
      а    russianLower 58
      А    russianUpper 59
      none none 255
      """
          .lines()
          .map(line -> List.of(line.split(" +")))
          .flatMap(row -> row.stream().skip(1).map(format -> Map.entry(format, row.get(0))))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

  private static final String UNKNOWN = "?";

  /** A paragraph's list and level, each of which it may take from its style. */
  public record Place(String list, int level) {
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
  private boolean gaveDigitsInstead;

  /** The format is a name of docx, or a code of doc. */
  public static ListCounter.Level level(
      int start, String format, String pattern, int restartedBy, boolean legal) {
    String style = format.matches("bullet|23") ? "" : STYLES.getOrDefault(format, UNKNOWN);
    return new ListCounter.Level(start, style, pattern, restartedBy, legal);
  }

  public boolean knows(String list) {
    return uses.containsKey(list);
  }

  /** Adds a list with all its levels, and the numbers at which it starts some of them again. */
  public void add(
      String list,
      String definition,
      Map<Integer, ListCounter.Level> levels,
      Map<Integer, Integer> restarts) {
    Use use = uses.computeIfAbsent(list, unused -> new Use());
    use.definition = definition;
    use.levels.putAll(levels);
    use.restarts.putAll(restarts);
  }

  public PlainText notedOn(PlainText text) {
    return gaveDigitsInstead
        ? text.noting(
            "Some list numbers are given in digits, where the document has words or other signs.")
        : text;
  }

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
  public String next(Place place) {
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
    IntFunction<ListCounter.Level> levels =
        at -> use.levels.getOrDefault(at, usual.getOrDefault(at, ListCounter.Level.BULLET));
    gaveDigitsInstead |= levels.apply(level).style().equals(UNKNOWN);
    return counter.next(level, levels);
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
    // A format of Word 2010 stands in a choice, with one for older programs as the second.
    xml.children(
        name ->
            values.put(name.equals("AlternateContent") ? "numFmt" : name, xml.attribute("val")));
    return level(
        number(values.get("start"), 0),
        values.getOrDefault("numFmt", "decimal"),
        values.getOrDefault("lvlText", ""),
        number(values.get("lvlRestart"), ListCounter.LEVELS),
        !values.getOrDefault("isLgl", "0").matches("0|false|off"));
  }

  private static int number(@Nullable String value, int otherwise) {
    return value != null && value.matches("\\d{1,6}") ? Integer.parseInt(value) : otherwise;
  }
}
