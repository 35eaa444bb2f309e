package dev.protontool.sandbox.pass;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** How {@code --field} picks a value: ignoring case, custom fields first, then by last word. */
final class FieldLookup {
  private static final Map<String, List<String>> ALIASES =
      Map.of(
          "totp_uri", List.of("totp", "totp_uri"),
          "verification_number", List.of("verification_number", "cvv", "cvc"),
          "private_key", List.of("private_key", "private key"),
          "public_key", List.of("public_key", "public key"),
          "street_address", List.of("address"),
          "zip_or_postal_code", List.of("zip_or_postal_code", "zip", "postal_code"),
          "state_or_province", List.of("state_or_province", "state", "province"),
          "country_or_region", List.of("country_or_region", "country", "region"),
          "social_security_number", List.of("social_security_number", "ssn"),
          "passport_number", List.of("passport_number", "passport"));
  private static final Set<String> UNREACHABLE =
      Set.of(
          "floor",
          "county",
          "x_handle",
          "second_phone_number",
          "linkedin",
          "reddit",
          "facebook",
          "yahoo",
          "instagram",
          "personal_website",
          "work_phone_number",
          "work_email");

  record Named(String name, String value, boolean isTotp) {}

  private final List<Named> fields = new ArrayList<>();
  private final boolean knowsSections;

  FieldLookup(JsonNode item, Version version) {
    knowsSections = !version.before("2.1.4");
    JsonNode content = item.path("content");
    JsonNode body = content.path("content").elements().next();
    builtIn("title", content.path("title").asText());
    builtIn("note", content.path("note").asText());
    custom("", content.path("extra_fields"));
    body.forEachEntry((key, value) -> builtIn(key, value.isTextual() ? value.asText() : ""));
    builtIn(
        "urls", String.join(", ", body.path("urls").valueStream().map(JsonNode::asText).toList()));
    SandboxItem.IDENTITY_LISTS.forEach(key -> custom("", body.path(key)));
    if (knowsSections || content.path("content").has("Custom")) {
      for (JsonNode section : body.path(body.has("sections") ? "sections" : "extra_sections")) {
        custom(
            knowsSections ? section.path("section_name").asText() + "." : "",
            section.path("section_fields"));
      }
    }
  }

  Named find(String name) {
    String wanted = name.toLowerCase(Locale.ROOT);
    return first(wanted, whole -> whole)
        .or(
            () ->
                first(
                    wanted,
                    whole -> knowsSections ? whole.substring(whole.lastIndexOf('.') + 1) : whole))
        .orElseThrow(() -> Exit.error("Field does not exist: " + name));
  }

  List<Named> totps() {
    return fields.stream().filter(Named::isTotp).toList();
  }

  private Optional<Named> first(String wanted, UnaryOperator<String> part) {
    return fields.stream()
        .filter(field -> part.apply(field.name().toLowerCase(Locale.ROOT)).equals(wanted))
        .findFirst();
  }

  private void builtIn(String key, String value) {
    if (!value.isEmpty() && !UNREACHABLE.contains(key)) {
      ALIASES
          .getOrDefault(key, List.of(key))
          .forEach(name -> fields.add(new Named(name, value, key.equals("totp_uri"))));
    }
  }

  private void custom(String prefix, JsonNode list) {
    for (JsonNode field : list) {
      JsonNode content = field.path("content");
      fields.add(
          new Named(
              prefix + field.path("name").asText(),
              content.elements().next().asText(),
              content.has("Totp")));
    }
  }
}
