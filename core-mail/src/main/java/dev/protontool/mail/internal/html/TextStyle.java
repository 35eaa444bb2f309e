package dev.protontool.mail.internal.html;

import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Element;

/**
 * How text is drawn at one place in a page. Children inherit it and may change it back, as
 * newsletters do inside a column of font size 0. Whatever is not understood counts as visible.
 */
record TextStyle(
    double fontPixels,
    boolean invisible,
    Colour ink,
    Colour paper,
    boolean preformatted,
    boolean struck,
    String font) {
  static final TextStyle PAGE =
      new TextStyle(Css.EM_PIXELS, false, Colour.BLACK, Colour.WHITE, false, false, "");

  private static final double SMALLEST_LEGIBLE_PIXELS = 3;

  boolean showsText() {
    return !invisible && fontPixels >= SMALLEST_LEGIBLE_PIXELS && !ink.vanishesOn(paper);
  }

  TextStyle inside(Element element, Map<String, String> style) {
    String visibility = own(style, "visibility");
    String whiteSpace = own(style, "white-space");
    return new TextStyle(
        fontInside(element, own(style, "font-size")),
        visibility.isEmpty()
            ? invisible
            : visibility.equals("hidden") || visibility.equals("collapse"),
        inkInside(element, style),
        paperInside(element, style),
        whiteSpace.isEmpty() ? preformatted || element.nameIs("pre") : whiteSpace.startsWith("pre"),
        struck || isStruck(element, style),
        familyInside(element, style));
  }

  private static boolean isStruck(Element element, Map<String, String> style) {
    String lines = style.getOrDefault("text-decoration-line", style.get("text-decoration"));
    return lines == null
        ? element.nameIs("s") || element.nameIs("strike") || element.nameIs("del")
        : lines.contains("line-through");
  }

  private String familyInside(Element element, Map<String, String> style) {
    String families =
        style.getOrDefault("font-family", element.nameIs("font") ? element.attr("face") : "");
    if (families.isEmpty()) {
      return font;
    }
    int comma = families.indexOf(',');
    String first = (comma < 0 ? families : families.substring(0, comma)).toLowerCase(Locale.ROOT);
    return first.contains("dings") || first.contains("symbol") ? first.replaceAll("[\"']", "") : "";
  }

  private double fontInside(Element element, String size) {
    if (size.isEmpty()) {
      boolean sizesItself =
          element.nameIs("button") || (element.nameIs("font") && element.hasAttr("size"));
      return sizesItself ? Css.EM_PIXELS : fontPixels;
    }
    double pixels = Css.pixels(size, fontPixels, fontPixels);
    return pixels >= 0 ? pixels : Css.EM_PIXELS;
  }

  private Colour inkInside(Element element, Map<String, String> style) {
    if (isSet(style, "text-shadow")
        || isSet(style, "-webkit-text-stroke")
        || own(style, "background-clip").equals("text")
        || own(style, "-webkit-background-clip").equals("text")) {
      return Colour.UNKNOWN;
    }
    if (style.containsKey("color")) {
      return own(style, "color").isEmpty() ? ink : Colour.parse(own(style, "color"));
    }
    String attribute =
        switch (element.normalName()) {
          case "font" -> element.attr("color");
          case "body" -> element.attr("text");
          default -> "";
        };
    if (!attribute.isEmpty()) {
      return Colour.parseAttribute(attribute);
    }
    return element.nameIs("a") && element.hasAttr("href") ? Colour.UNKNOWN : ink;
  }

  private Colour paperInside(Element element, Map<String, String> style) {
    if (isSet(style, "background-image") || element.hasAttr("background")) {
      return Colour.UNKNOWN;
    }
    String declared = own(style, "background-color");
    Colour own =
        !declared.isEmpty()
            ? Colour.parse(declared)
            : element.hasAttr("bgcolor")
                ? Colour.parseAttribute(element.attr("bgcolor"))
                : Colour.CLEAR;
    if (!own.equals(Colour.CLEAR)) {
      return own;
    }
    // A box that is moved may lie over a picture.
    boolean moved =
        own(style, "position").equals("absolute") || own(style, "margin-top").startsWith("-");
    return moved ? Colour.UNKNOWN : paper;
  }

  private static boolean isSet(Map<String, String> style, String property) {
    String value = own(style, property);
    return !value.isEmpty() && !value.equals("none") && !value.equals("initial");
  }

  /** Empty where the element takes its parent's value. */
  private static String own(Map<String, String> style, String property) {
    String value = style.getOrDefault(property, "");
    return switch (value) {
      case "inherit", "unset" -> "";
      default -> value;
    };
  }
}
