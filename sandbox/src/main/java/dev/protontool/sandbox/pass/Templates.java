package dev.protontool.sandbox.pass;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;

/** Items from their JSON templates. A key that 2.2.1 does not know is dropped without a word. */
final class Templates {
  private Templates() {}

  static SandboxItem login(JsonNode template) {
    SandboxItem login = SandboxItem.login(template.path("title").asText());
    for (String key : List.of("username", "email", "password", "totp_uri")) {
      login = login.with(key, template.path(key).asText(""));
    }
    for (JsonNode url : template.path("urls")) {
      login = login.withUrl(url.asText());
    }
    return login;
  }

  static SandboxItem note(JsonNode template) {
    return SandboxItem.note(template.path("title").asText(), template.path("note").asText(""));
  }

  static SandboxItem custom(JsonNode template) {
    SandboxItem item =
        SandboxItem.custom(template.path("title").asText())
            .withNote(template.path("note").asText(""));
    for (JsonNode section : template.path("sections")) {
      for (JsonNode field : section.path("fields")) {
        String type = field.path("field_type").asText();
        if (!type.matches("text|hidden|totp|timestamp")) {
          throw Exit.error("Invalid field type: " + type);
        }
        item =
            item.withSection(
                section.path("section_name").asText(),
                field.path("field_name").asText(),
                SandboxItem.Content.valueOf(type.toUpperCase(Locale.ROOT)),
                field.path("value").asText());
      }
    }
    return item;
  }
}
