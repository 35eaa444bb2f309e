package dev.protontool.sandbox.pass;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * What {@code item update} makes of one name. It ignores case, puts custom fields before built-in
 * ones, and turns a name that it does not know, {@code totp} among them, into visible text.
 */
record FieldUpdate(SandboxItem item, String line) {
  static FieldUpdate of(SandboxItem item, String name, String value) {
    AtomicBoolean known = new AtomicBoolean();
    SandboxItem updated =
        item.changed(json -> known.set(set(json, name.toLowerCase(Locale.ROOT), value)));
    return known.get()
        ? new FieldUpdate(updated, "Updated field: " + name)
        : new FieldUpdate(
            item.withField(name, SandboxItem.Content.TEXT, value),
            "Created new custom field: " + name);
  }

  private static boolean set(ObjectNode item, String name, String value) {
    if (name.equals("title") || name.equals("note")) {
      item.withObject("/content").put(name, value);
      return true;
    }
    for (JsonNode field : item.at("/content/extra_fields")) {
      if (field.path("name").asText().equalsIgnoreCase(name)) {
        ObjectNode content = field.withObject("/content");
        if (content.has("Totp") || content.has("Timestamp")) {
          throw Exit.error("Cannot update field '" + name + "' of this type");
        }
        content.put(content.fieldNames().next(), value);
        return true;
      }
    }
    ObjectNode body = SandboxItem.body(item);
    if (name.equals("urls") && body.has(name)) {
      List.of(value.split(",")).forEach(body.putArray(name)::add);
      return true;
    }
    boolean builtIn = body.path(name).isTextual() && !name.equals("totp_uri");
    if (builtIn && !value.isEmpty()) {
      body.put(name, value);
    }
    return builtIn;
  }
}
