package dev.protontool.sandbox.pass;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** One item of a vault. Each change gives a new item with the same ID, which follows the title. */
public final class SandboxItem {
  private static final String IDENTITY_TEXTS =
      """
      full_name email phone_number first_name middle_name last_name birthdate gender organization
      street_address zip_or_postal_code city state_or_province country_or_region
      social_security_number passport_number license_number website company job_title floor county
      x_handle second_phone_number linkedin reddit facebook yahoo instagram personal_website
      work_phone_number work_email""";
  static final List<String> IDENTITY_LISTS =
      List.of(
          "extra_personal_details",
          "extra_address_details",
          "extra_contact_details",
          "extra_work_details");

  /** What a custom field holds. */
  public enum Content {
    TEXT("Text"),
    HIDDEN("Hidden"),
    TOTP("Totp"),
    TIMESTAMP("Timestamp");

    private final String key;

    Content(String key) {
      this.key = key;
    }
  }

  private final String type;
  private final ObjectNode json;

  private SandboxItem(String type, ObjectNode json) {
    this.type = type;
    this.json = json;
  }

  public static SandboxItem login(String title) {
    return of(
        title,
        "login",
        "Login",
        "email username password totp_uri",
        List.of("urls", "autofill_urls", "passkeys"));
  }

  public static SandboxItem note(String title, String text) {
    return of(title, "note", "Note", "", List.of()).withNote(text);
  }

  public static SandboxItem alias(String title) {
    return of(title, "alias", "Alias", "", List.of());
  }

  public static SandboxItem creditCard(String title) {
    return of(
            title,
            "credit_card",
            "CreditCard",
            "cardholder_name card_type number verification_number expiration_date pin",
            List.of())
        .with("card_type", "Unspecified");
  }

  public static SandboxItem sshKey(String title) {
    return of(title, "ssh_key", "SshKey", "private_key public_key", List.of("sections"));
  }

  public static SandboxItem wifi(String title) {
    return of(title, "wifi", "Wifi", "ssid password security", List.of("sections"))
        .with("security", "UnspecifiedWifiSecurity");
  }

  public static SandboxItem custom(String title) {
    return of(title, "custom", "Custom", "", List.of("sections"));
  }

  public static SandboxItem identity(String title) {
    return of(title, "identity", "Identity", IDENTITY_TEXTS, IDENTITY_LISTS)
        .changed(item -> body(item).putArray("extra_sections"));
  }

  public String id() {
    return json.path("id").asText();
  }

  public String title() {
    return json.at("/content/title").asText();
  }

  /** Sets a built-in value by its JSON key, such as {@code password} or {@code totp_uri}. */
  public SandboxItem with(String key, String value) {
    return changed(item -> having(item, key).put(key, value));
  }

  public SandboxItem withId(String id) {
    return changed(item -> item.put("id", id));
  }

  public SandboxItem withNote(String text) {
    return changed(item -> item.withObject("/content").put("note", text));
  }

  public SandboxItem withUrl(String url) {
    return changed(item -> having(item, "urls").withArrayProperty("urls").add(url));
  }

  /** A URL with a mode: Exact, ExactPath, StartWith, Never, Pattern or RegularExpression. */
  public SandboxItem withAutofillUrl(String url, String mode) {
    return changed(
        item ->
            having(item, "autofill_urls")
                .withArrayProperty("autofill_urls")
                .addObject()
                .put("url", url)
                .put("mode", mode));
  }

  /** An alias's address, as pass-cli 2.4.0 and later give it. */
  public SandboxItem withAliasEmail(String address) {
    return changed(item -> item.put("alias_email", address));
  }

  public SandboxItem withField(String name, Content content, String value) {
    return changed(
        item -> item.withArray("/content/extra_fields").add(field(name, content, value)));
  }

  /** Adds to an identity's personal details. */
  public SandboxItem withDetail(String name, Content content, String value) {
    String key = IDENTITY_LISTS.get(0);
    return changed(
        item -> having(item, key).withArrayProperty(key).add(field(name, content, value)));
  }

  /** Adds a section with one field. Logins, notes, aliases and cards have no sections. */
  public SandboxItem withSection(String section, String name, Content content, String value) {
    String key = type.equals("identity") ? "extra_sections" : "sections";
    return changed(
        item ->
            having(item, key)
                .withArrayProperty(key)
                .addObject()
                .put("section_name", section)
                .putArray("section_fields")
                .add(field(name, content, value)));
  }

  public SandboxItem trashed() {
    return changed(item -> item.put("state", "Trashed"));
  }

  /** As when the owner has taken it out of Pass's own monitoring. */
  public SandboxItem withoutHealthCheck() {
    return changed(item -> item.withArrayProperty("flags").add("SkipHealthCheck"));
  }

  /** A built-in value by its JSON key, or empty. */
  public String value(String key) {
    return body(json).path(key).asText("");
  }

  SandboxItem restored() {
    return changed(item -> item.put("state", "Active"));
  }

  String type() {
    return type;
  }

  String state() {
    return json.path("state").asText();
  }

  ObjectNode whole(SandboxShare share) {
    return json.deepCopy().put("share_id", share.id()).put("vault_id", share.vaultId());
  }

  ObjectNode summary(SandboxShare share) {
    return whole(share).put("title", title()).put("item_type", type).without("content");
  }

  private static SandboxItem of(
      String title, String type, String bodyKey, String texts, List<String> lists) {
    ObjectNode json = JsonNodeFactory.instance.objectNode().put("id", Ids.of("item " + title));
    ObjectNode content = json.putObject("content").put("title", title).put("note", "");
    content.put("item_uuid", UUID.nameUUIDFromBytes(title.getBytes(UTF_8)).toString());
    content.putArray("extra_fields");
    ObjectNode body = JsonNodeFactory.instance.objectNode();
    Pattern.compile("\\w+").matcher(texts).results().forEach(key -> body.put(key.group(), ""));
    lists.forEach(body::putArray);
    content.putObject("content").set(bodyKey, body.isEmpty() ? null : body);
    json.put("state", "Active").putArray("flags");
    json.put("create_time", "2026-03-01T09:30:00").put("modify_time", "2026-03-02T10:00:00");
    return new SandboxItem(type, json);
  }

  private static ObjectNode field(String name, Content content, String value) {
    ObjectNode field = JsonNodeFactory.instance.objectNode().put("name", name);
    if (content == Content.TIMESTAMP) {
      field.putObject("content").put(content.key, Long.parseLong(value));
    } else {
      field.putObject("content").put(content.key, value);
    }
    return field;
  }

  static ObjectNode body(ObjectNode item) {
    return item.at("/content/content").elements().next() instanceof ObjectNode body
        ? body
        : JsonNodeFactory.instance.objectNode();
  }

  private ObjectNode having(ObjectNode item, String key) {
    if (!body(item).has(key)) {
      throw new IllegalArgumentException("An item of type " + type + " has no " + key + ".");
    }
    return body(item);
  }

  SandboxItem changed(Consumer<ObjectNode> change) {
    ObjectNode copy = json.deepCopy();
    change.accept(copy);
    return new SandboxItem(type, copy);
  }
}
