package dev.protontool.safety.shared.vault;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.text.Normalizer;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the policy's JSON. Nothing is guessed: a mistake could allow more than was meant. */
final class PolicyText {
  private static final int MAX_BYTES = 64 << 10;
  private static final int MAX_ITEMS = 1000;
  private static final int MAX_FIELDS = 32;
  private static final int MAX_READS = 1000;
  private static final int DEFAULT_READS = 10;

  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
          .appendPattern("[XXX][XX][X]")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private PolicyText() {}

  static AccessPolicy parse(String text) {
    JsonNode root = json(text);
    requireKeys(root, "the policy", List.of("allowed_items", "max_reads_per_minute", "expires_at"));
    return new AccessPolicy(
        items(root.path("allowed_items")),
        reads(root.path("max_reads_per_minute")),
        expiry(root.path("expires_at")));
  }

  static ToolException invalid(String problem) {
    return new ToolException(
        ErrorCode.NOT_CONFIGURED, "PROTON_PASS_ACCESS_POLICY cannot be used: " + problem + ".");
  }

  private static JsonNode json(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > MAX_BYTES) {
      throw invalid("it is larger than 64 KiB. Allow fewer items");
    }
    if (text.contains("\uFFFD")) {
      throw invalid(
          "some of its letters were lost on the way in. Write it in UTF-8 and set LC_ALL=C.UTF-8, or put it in settings.json");
    }
    try {
      return JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build()
          .readTree(bytes);
    } catch (JsonProcessingException e) {
      // Jackson's other messages quote the text, which may be a secret put in the wrong variable.
      String message = e.getOriginalMessage();
      if (message.startsWith("Duplicate field")) {
        throw invalid(
            "it repeats the key" + message.substring("Duplicate field".length()) + ". Keep one");
      }
      JsonLocation at = e.getLocation();
      throw invalid(
          "it is not valid JSON"
              + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr())
              + ". Give the JSON itself, not a file name, with straight double quotes and no comment or trailing comma");
    } catch (IOException e) {
      throw invalid("it is not valid JSON");
    }
  }

  private static Map<String, Map<String, Set<String>>> items(JsonNode items) {
    if (!items.isArray() || items.size() > MAX_ITEMS) {
      throw invalid("allowed_items is required, as a list of at most " + MAX_ITEMS + " items");
    }
    Map<String, Map<String, Set<String>>> allowed = new LinkedHashMap<>();
    for (int i = 0; i < items.size(); i++) {
      JsonNode item = items.get(i);
      String where = "allowed_items[" + i + "]";
      requireKeys(item, where, List.of("share_id", "item_id", "fields"));
      Map<String, Set<String>> share =
          allowed.computeIfAbsent(id(item, where, "share_id"), unused -> new HashMap<>());
      if (share.put(id(item, where, "item_id"), fields(item.path("fields"), where)) != null) {
        throw invalid(where + " repeats an earlier item. List each item once, with all its fields");
      }
    }
    return Collections.unmodifiableMap(allowed);
  }

  private static String id(JsonNode item, String where, String key) {
    String id = item.path(key).textValue();
    if (id == null || !VaultNames.isId(id)) {
      throw invalid(where + "." + key + " must be " + VaultNames.ID_SHAPE);
    }
    return id;
  }

  private static Set<String> fields(JsonNode list, String where) {
    if (!list.isArray() || list.isEmpty() || list.size() > MAX_FIELDS) {
      throw invalid(where + ".fields must be a list of 1 to " + MAX_FIELDS + " names");
    }
    Set<String> fields = new HashSet<>();
    for (JsonNode field : list) {
      if (!field.isTextual() || !VaultNames.isField(field.asText())) {
        throw invalid("each name in " + where + ".fields must be " + VaultNames.FIELD_SHAPE);
      }
      if (!fields.add(field.asText())) {
        throw invalid(where + ".fields repeats " + field + ". Keep one");
      }
    }
    // Some editors store an accent apart from its letter, which the owner cannot see.
    List.copyOf(fields)
        .forEach(name -> fields.add(Normalizer.normalize(name, Normalizer.Form.NFC)));
    return fields;
  }

  private static int reads(JsonNode limit) {
    if (limit.isMissingNode()) {
      return DEFAULT_READS;
    }
    if (!limit.canConvertToExactIntegral()
        || limit.asDouble() < 1
        || limit.asDouble() > MAX_READS) {
      throw invalid(
          "max_reads_per_minute must be a whole number from 1 to "
              + MAX_READS
              + ", without quotes");
    }
    return limit.asInt();
  }

  private static @Nullable Instant expiry(JsonNode time) {
    try {
      return time.isMissingNode()
          ? null
          : OffsetDateTime.parse(time.asText().replace(' ', 'T'), TIME).toInstant();
    } catch (DateTimeParseException e) {
      throw invalid("expires_at must be a time with its zone, such as \"2027-01-01T00:00:00Z\"");
    }
  }

  private static void requireKeys(JsonNode object, String where, List<String> known) {
    if (!object.isObject()) {
      throw invalid(where + " must be an object with the keys " + String.join(", ", known));
    }
    for (Map.Entry<String, JsonNode> entry : object.properties()) {
      if (!known.contains(entry.getKey())) {
        throw invalid(
            "%s has the unknown key \"%s\". Its keys are %s"
                .formatted(where, entry.getKey(), String.join(", ", known)));
      }
    }
  }
}
