package dev.protontool.mail.internal.html;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** The ways to hide an element that nothing inside it can undo. */
final class Boxes {
  private static final Set<String> BLOCKS =
      Set.of(
          ("address article aside blockquote body caption center dd details div dl dt fieldset"
                  + " figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav"
                  + " ol option p pre section summary table tr ul")
              .split(" "));
  private static final Set<String> NEVER_DRAWN = Set.of("template", "datalist", "desc", "rp");
  private static final Set<String> GROW_TO_FIT = Set.of("table", "tr", "body");
  private static final Pattern NO_AREA =
      Pattern.compile("rect\\((?:[01](?:px)?[ ,]*){4}\\)|inset\\((?:50|100)%\\)|circle\\(0\\D*\\)");
  private static final Pattern SCALED_AWAY = Pattern.compile("scale[xy]?\\(0(?:\\.0+)?[,)]");
  private static final double FAR_PIXELS = 900;
  private static final double FAINTEST_OPACITY = 0.05;

  private Boxes() {}

  static boolean isBlock(Element element) {
    return BLOCKS.contains(element.normalName());
  }

  static boolean isOutOfSight(Element element, Map<String, String> style) {
    String display = style.getOrDefault("display", "");
    if (NEVER_DRAWN.contains(element.normalName())
        || (display.isEmpty() ? element.hasAttr("hidden") : display.equals("none"))) {
      return true;
    }
    if (style.isEmpty()) {
      return false;
    }
    String position = style.getOrDefault("position", "");
    boolean lifted = position.equals("absolute") || position.equals("fixed");
    boolean box = lifted || (display.isEmpty() ? isBlock(element) : !display.equals("inline"));
    return Css.fraction(style.getOrDefault("opacity", "")) <= FAINTEST_OPACITY
        || NO_AREA.matcher(style.getOrDefault("clip-path", "")).matches()
        || (lifted && NO_AREA.matcher(style.getOrDefault("clip", "")).matches())
        || ((lifted || position.equals("relative")) && isOffScreen(style))
        || (box && !GROW_TO_FIT.contains(element.normalName()) && isCollapsed(style))
        || (box && isPushedAway(style));
  }

  /** A tracking pixel or spacer. */
  static boolean isSpeck(Element image, Map<String, String> style) {
    return Css.pixels(style.getOrDefault("width", image.attr("width"))) <= 2
        || Css.pixels(style.getOrDefault("height", image.attr("height"))) <= 2;
  }

  private static boolean isCollapsed(Map<String, String> style) {
    // Padding, as in a box of fixed proportions, or a minimum size opens the box again.
    for (String opener : List.of("min-height", "min-width", "padding-top", "padding-bottom")) {
      if (pixels(style, opener) > 1) {
        return false;
      }
    }
    return (clips(style, "overflow-y")
            && (pixels(style, "height") <= 1 || pixels(style, "max-height") <= 1))
        || (clips(style, "overflow-x")
            && (pixels(style, "width") <= 1 || pixels(style, "max-width") <= 1));
  }

  private static boolean clips(Map<String, String> style, String axis) {
    String overflow = style.getOrDefault(axis, style.getOrDefault("overflow", ""));
    return overflow.equals("hidden") || overflow.equals("clip");
  }

  private static boolean isOffScreen(Map<String, String> style) {
    return pixels(style, "left") <= -FAR_PIXELS
        || pixels(style, "top") <= -FAR_PIXELS
        || pixels(style, "left") >= 5 * FAR_PIXELS
        || Math.abs(pixels(style, "right")) >= 5 * FAR_PIXELS;
  }

  private static boolean isPushedAway(Map<String, String> style) {
    return pixels(style, "text-indent") <= -FAR_PIXELS
        || pixels(style, "margin-left") <= -FAR_PIXELS
        || pixels(style, "margin-top") <= -5 * FAR_PIXELS
        || SCALED_AWAY.matcher(style.getOrDefault("transform", "")).lookingAt();
  }

  private static double pixels(Map<String, String> style, String property) {
    return Css.pixels(style.getOrDefault(property, ""));
  }
}
