package dev.protontool.mail.internal.html;

import dev.protontool.mail.internal.model.Symbols;
import java.util.Locale;
import java.util.Map;
import org.jsoup.nodes.Element;

/** What the controls of a form, and the marks of a list, show. */
final class Controls {
  private static final Map<String, String> NUMBERING =
      Map.of(
          "lower-alpha",
          "a",
          "lower-latin",
          "a",
          "upper-alpha",
          "A",
          "upper-latin",
          "A",
          "lower-roman",
          "i",
          "upper-roman",
          "I",
          "decimal",
          "1",
          "decimal-leading-zero",
          "01");

  private Controls() {}

  static String shownBy(Element control) {
    if (control.nameIs("select")) {
      Element chosen = control.selectFirst("option[selected]");
      Element shown = chosen == null ? control.selectFirst("option") : chosen;
      return shown == null ? "" : shown.text();
    }
    return switch (control.attr("type").toLowerCase(Locale.ROOT)) {
      case "checkbox", "radio" -> Symbols.checkBox(control.hasAttr("checked"));
      case "hidden", "password", "image" -> "";
      default -> control.attr("value");
    };
  }

  /** As {@link Numerals} takes it; empty for bullets. */
  static String numbering(Element list, Map<String, String> style) {
    String named = style.getOrDefault("list-style-type", style.getOrDefault("list-style", ""));
    String own = !list.nameIs("ol") ? "" : list.hasAttr("type") ? list.attr("type") : "1";
    return NUMBERING.getOrDefault(named.split(" ", 2)[0], own);
  }
}
