package dev.protontool.safety.shared.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.OwnerCommand;
import dev.protontool.safety.shared.files.OwnerOnly;
import dev.protontool.safety.shared.files.SharedLock;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads settings.json: a flat object with the same keys as the environment. */
final class SettingsFile {
  private static final long MAX_BYTES = 1 << 20;

  private final Path path;

  private SettingsFile(Path path) {
    this.path = path;
  }

  static Map<Setting, String> read(Path path) {
    return new SettingsFile(path).values();
  }

  /** An empty value removes its key. Comments are lost, and so is a password that was put there. */
  static void update(Path path, Map<Setting, String> changes) {
    try {
      // A link into the user's dotfiles stays a link.
      Path real = Files.exists(path) ? path.toRealPath() : path;
      SharedLock.holding(
          path.resolveSibling(path.getFileName() + ".lock"),
          () -> {
            OwnerOnly.replace(real, new SettingsFile(real).changed(changes).getBytes(UTF_8));
            return real;
          });
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "%s cannot be written (%s). Check its folder's permissions and free space."
              .formatted(path, e.getClass().getSimpleName()),
          e);
    }
  }

  private String changed(Map<Setting, String> changes) throws IOException {
    JsonMapper mapper = lenientMapper();
    ObjectNode root = mapper.createObjectNode();
    if (Files.exists(path)) {
      // Refuses a file that is not understood, rather than rewrite it.
      values();
      for (Map.Entry<String, JsonNode> old :
          mapper.readTree(Files.readAllBytes(path)).properties()) {
        Setting key = setting(old.getKey());
        if (!key.isSecret()) {
          root.set(key.name(), old.getValue());
        }
      }
    }
    changes.forEach(
        (key, value) -> {
          if (value.isEmpty()) {
            root.remove(key.name());
          } else {
            root.put(key.name(), value);
          }
        });
    return root.toPrettyString() + System.lineSeparator();
  }

  private Map<Setting, String> values() {
    try {
      if (Files.size(path) > MAX_BYTES) {
        throw refusal("is larger than 1 MB, so it is not a settings file");
      }
      try (JsonParser parser = lenientMapper().createParser(Files.readAllBytes(path))) {
        return entries(parser);
      }
    } catch (JsonProcessingException e) {
      // Jackson's own message quotes the file, which may hold a misplaced password.
      JsonLocation at = e.getLocation();
      throw refusal(
          "is not valid JSON"
              + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr())
              + ". Put nothing outside the braces, use straight double quotes, and write a backslash as \\\\");
    } catch (IOException e) {
      throw refusal("cannot be read (" + e.getClass().getSimpleName() + "). Check that it exists");
    }
  }

  private static JsonMapper lenientMapper() {
    return JsonMapper.builder()
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
        .build();
  }

  private Map<Setting, String> entries(JsonParser parser) throws IOException {
    Map<Setting, String> values = new EnumMap<>(Setting.class);
    JsonToken first = parser.nextToken();
    if (first == null) {
      // Taking it for "no settings" would turn the strictest mode into the laxest.
      throw refusal(
          "is empty, as after a save that failed. Restore it, or delete it and run "
              + OwnerCommand.of("mail setup"));
    }
    if (first != JsonToken.START_OBJECT) {
      throw refusal("must hold one object, such as {\"PROTON_USER\": \"me@proton.me\"}");
    }
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      Setting key = setting(parser.currentName());
      parser.nextToken();
      String value = text(parser);
      if (values.put(key, value) != null) {
        throw refusal("sets " + key + " twice. Keep one");
      }
    }
    if (parser.nextToken() != null) {
      throw refusal("has more text after its closing brace. Put every key in one object");
    }
    if (!values.getOrDefault(Setting.PROTON_PROFILE, "").isBlank()) {
      throw refusal(
          "sets PROTON_PROFILE, which chooses the settings file and so cannot be in it. Move it to the environment");
    }
    values.keySet().removeIf(Setting::isSecret);
    return values;
  }

  /** An ignored typing mistake in PROTON_MODE would silently leave the laxest mode on. */
  private Setting setting(String name) {
    try {
      return Setting.valueOf(name.strip().toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw refusal("has the unknown key \"" + name + "\". Correct or remove it");
    }
  }

  private static String text(JsonParser parser) throws IOException {
    if (parser.currentToken() == JsonToken.VALUE_NUMBER_FLOAT
        && Double.isFinite(parser.getDoubleValue())) {
      // Programs write 1143 as 1143.0, and 0.5 as 5e-1.
      return BigDecimal.valueOf(parser.getDoubleValue()).stripTrailingZeros().toPlainString();
    }
    if (parser.currentToken().isScalarValue()) {
      return parser.getValueAsString("");
    }
    // A repeated key inside a nested policy must not be settled by whichever comes last.
    parser.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
    JsonNode node = parser.readValueAsTree();
    parser.disable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION);
    return node.isArray()
        ? node.valueStream().map(JsonNode::asText).collect(Collectors.joining("\n"))
        : node.toString();
  }

  private ToolException refusal(String problem) {
    return new ToolException(
        ErrorCode.NOT_CONFIGURED, "The settings file " + path + " " + problem + ".");
  }
}
