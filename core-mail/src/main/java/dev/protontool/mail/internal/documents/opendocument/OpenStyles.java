package dev.protontool.mail.internal.documents.opendocument;

import dev.protontool.mail.internal.documents.office.ListCounter;
import dev.protontool.mail.internal.documents.office.Xml;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The styles of an OpenDocument file, as far as they hide, strike out or number text. */
final class OpenStyles {
  private static final int DEEPEST = 20;

  /** The name under which the numbering of headings is kept. */
  static final String OUTLINE = "";

  private final Map<String, Map<String, String>> properties = new HashMap<>();
  private final Map<String, Map<Integer, ListCounter.Level>> lists = new HashMap<>();

  void read(Xml styles) {
    styles.children(
        kind -> {
          String name = styles.attribute("name");
          switch (kind) {
            case "style" -> style(styles, name);
            case "list-style" -> list(styles, name);
            case "outline-style" -> list(styles, OUTLINE);
            default -> {}
          }
        });
  }

  /** Empty where neither the style nor one that it is based on says. */
  String valueOf(String style, String property) {
    return Stream.iterate(
            properties.get(style), Objects::nonNull, own -> properties.get(own.get("parent")))
        .limit(DEEPEST)
        .map(own -> own.get(property))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("");
  }

  ListCounter.Level level(String list, int level) {
    return lists
        .getOrDefault(list, Map.of())
        .getOrDefault(
            level,
            list.equals(OUTLINE) ? new ListCounter.Level(1, "1", "") : ListCounter.Level.BULLET);
  }

  private void style(Xml xml, String name) {
    Map<String, String> own = new HashMap<>(Map.of("parent", xml.attribute("parent-style-name")));
    properties.put(name, own);
    xml.children(
        unused -> {
          for (String key :
              List.of(
                  "display",
                  "visibility",
                  "text-line-through-style",
                  "text-line-through-type",
                  "font-name",
                  "font-size",
                  "color",
                  "background-color")) {
            if (!xml.attribute(key).isEmpty()) {
              own.put(key, xml.attribute(key));
            }
          }
        });
  }

  private void list(Xml xml, String name) {
    Map<Integer, ListCounter.Level> levels = new HashMap<>();
    lists.put(name, levels);
    xml.children(
        kind -> {
          int level = Math.min(xml.number("level", 1), ListCounter.LEVELS - 1);
          String format = xml.attribute("num-format");
          if (kind.endsWith("-number") || kind.startsWith("outline")) {
            String places =
                IntStream.rangeClosed(
                        Math.max(1, level - xml.number("display-levels", 1) + 1), level)
                    .mapToObj(shown -> "%" + shown)
                    .collect(
                        Collectors.joining(
                            ".", xml.attribute("num-prefix"), xml.attribute("num-suffix")));
            levels.put(
                level - 1,
                new ListCounter.Level(
                    xml.number("start-value", 1),
                    format.isEmpty() ? "1" : format,
                    format.isEmpty() ? "" : places));
          }
        });
  }
}
