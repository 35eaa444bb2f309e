package dev.protontool.mail.internal.documents.office;

import dev.protontool.mail.internal.model.Symbols;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Word's older form fields, which keep what they show among their settings. */
final class FormFields {
  private FormFields() {}

  /** Takes a {@code checkBox} or a {@code ddList}. */
  static String shownBy(Xml field, String kind) {
    Map<String, String> values = new HashMap<>();
    List<String> choices = new ArrayList<>();
    field.children(
        name -> {
          if (name.equals("listEntry")) {
            choices.add(field.attribute("val"));
          } else {
            values.put(name, field.attribute("val"));
          }
        });
    String state =
        values.getOrDefault(
            kind.equals("checkBox") ? "checked" : "result", values.getOrDefault("default", "0"));
    if (kind.equals("checkBox")) {
      return Symbols.checkBox(!state.matches("0|false|off"));
    }
    int chosen = state.matches("\\d{1,4}") ? Integer.parseInt(state) : 0;
    return chosen < choices.size() ? choices.get(chosen) : "";
  }
}
