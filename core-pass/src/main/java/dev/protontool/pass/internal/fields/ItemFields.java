package dev.protontool.pass.internal.fields;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.pass.FieldKind;
import dev.protontool.pass.FieldList;
import dev.protontool.pass.ItemRef;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.vault.AccessPolicy;
import dev.protontool.safety.shared.vault.VaultNames;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The fields of one item. pass-cli's own {@code --field} can give another than the one named. */
public final class ItemFields {
  private static final String TOTP = "totp";
  private static final String TOTP_URI = "totp_uri";

  /** Known names only: a key that a later pass-cli adds could hold a seed or a passkey. */
  private static final List<String> BUILT_IN =
      Pattern.compile("\\s+")
          .splitAsStream(
              """
              email username password cardholder_name card_type number verification_number
              expiration_date pin private_key public_key ssid security full_name phone_number
              first_name middle_name last_name birthdate gender organization street_address
              zip_or_postal_code city state_or_province country_or_region social_security_number
              passport_number license_number website company job_title floor county x_handle
              second_phone_number linkedin reddit facebook yahoo instagram personal_website
              work_phone_number work_email""")
          .toList();

  private static final Map<String, FieldKind> BUILT_IN_KINDS =
      Map.of(
          "password",
          FieldKind.PASSWORD,
          "number",
          FieldKind.CARD_NUMBER,
          "verification_number",
          FieldKind.HIDDEN,
          "pin",
          FieldKind.HIDDEN,
          "private_key",
          FieldKind.PRIVATE_KEY,
          TOTP,
          FieldKind.TOTP);
  private static final Map<String, FieldKind> CUSTOM_KINDS =
      Map.of(
          "Text",
          FieldKind.TEXT,
          "Hidden",
          FieldKind.HIDDEN,
          "Totp",
          FieldKind.TOTP,
          "Timestamp",
          FieldKind.TIMESTAMP);

  private final Map<String, Field> builtIn = new LinkedHashMap<>();
  private final List<Field> custom = new ArrayList<>();
  private final Predicate<String> allowed;

  public static ItemFields allowedBy(AccessPolicy policy, ItemRef item, ItemContent content) {
    return new ItemFields(content, name -> policy.allows(item.shareId(), item.itemId(), name));
  }

  /** For what an access policy refuses as a whole. */
  public static ItemFields of(ItemContent content) {
    return new ItemFields(content, name -> true);
  }

  private ItemFields(ItemContent item, Predicate<String> allowed) {
    this.allowed = allowed;
    JsonNode body = item.body();
    addBuiltIn("title", item.title());
    addBuiltIn("note", item.note());
    addBuiltIn("alias_email", item.aliasEmail());
    BUILT_IN.forEach(name -> addBuiltIn(name, item.text(name)));
    addBuiltIn(TOTP, item.text(TOTP_URI));
    addBuiltIn("urls", String.join(", ", item.urls()));

    addCustom("", item.content().path("extra_fields"));
    for (String group : List.of("personal", "address", "contact", "work")) {
      addCustom("", body.path("extra_" + group + "_details"));
    }
    for (JsonNode section : body.path(body.has("sections") ? "sections" : "extra_sections")) {
      addCustom(section.path("section_name").asText() + ".", section.path("section_fields"));
    }
  }

  public FieldList list() {
    return new FieldList(
        reachable().map(entry -> new FieldList.Field(entry.name(), entry.kind())).toList());
  }

  public Field named(String name) {
    List<Field> found = reachable().filter(entry -> entry.name().equals(name)).toList();
    if (found.size() > 1) {
      throw ambiguous();
    }
    if (found.isEmpty()) {
      List<String> names = reachable().map(entry -> '"' + entry.name() + '"').distinct().toList();
      throw new ToolException(
          ErrorCode.NOT_FOUND,
          "The item has no field of exactly that name, or it is empty. "
              + (names.isEmpty()
                  ? "It has none that may be read."
                  : "Use one of: " + String.join(", ", names) + "."));
    }
    return found.get(0);
  }

  private Stream<Field> reachable() {
    // Whoever allows "totp" means a code, and a text field of that name tends to hold the seed.
    Stream<Field> unshadowed =
        custom.stream()
            .filter(entry -> !builtIn.containsKey(entry.name()))
            .filter(
                entry ->
                    entry.kind() == FieldKind.TOTP
                        || !List.of(TOTP, TOTP_URI).contains(entry.name()));
    return Stream.concat(builtIn.values().stream(), unshadowed)
        .filter(entry -> VaultNames.isField(entry.name()) && allowed.test(entry.name()));
  }

  private void addBuiltIn(String name, String value) {
    if (!value.isEmpty()) {
      builtIn.put(
          name, new Field(name, BUILT_IN_KINDS.getOrDefault(name, FieldKind.TEXT), true, value));
    }
  }

  private void addCustom(String prefix, JsonNode fields) {
    for (JsonNode field : fields) {
      field
          .path("content")
          .forEachEntry(
              (type, value) -> {
                FieldKind kind = CUSTOM_KINDS.get(type);
                if (kind != null && !(kind == FieldKind.TOTP && value.asText().isEmpty())) {
                  custom.add(
                      new Field(
                          prefix + field.path("name").asText(), kind, false, value.asText("")));
                }
              });
    }
  }

  private static ToolException ambiguous() {
    return new ToolException(
        ErrorCode.AMBIGUOUS,
        "Two fields of this item answer to that name. The user must rename one in Proton Pass.");
  }
}
