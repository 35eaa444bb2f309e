package dev.protontool.safety.shared.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A JSON file that several processes share. Each feature keeps a record in a section of its own,
 * and sections it does not know are carried over. A damaged or newer file is never rewritten.
 */
public final class StateFile {
  private static final int FORMAT = 1;
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(
              DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .build();

  /** A top-level key of the file, and its value while nothing is stored. */
  public record Section<T extends Record>(String name, Class<T> type, T empty) {}

  /** How a file stands. */
  public enum Condition {
    ABSENT,
    SOUND,
    DAMAGED,
    NEWER
  }

  private record Parsed<S, T>(S source, T value) {}

  private final Path path;
  private final Map<Section<?>, Parsed<JsonNode, Record>> sections = new ConcurrentHashMap<>();
  private volatile @Nullable Parsed<byte[], JsonNode> file;

  public StateFile(Path path) {
    this.path = path;
  }

  /** Needs no lock, since the file is only ever replaced whole. */
  public <T extends Record> T read(Section<T> section) {
    try {
      return valueOf(section, load());
    } catch (IOException e) {
      throw unusable("read", e);
    }
  }

  /** Stores and returns what {@code change} makes of the section. If it throws, nothing changes. */
  public <T extends Record> T update(Section<T> section, UnaryOperator<T> change) {
    try {
      return SharedLock.holding(
          sibling(".lock"),
          () -> {
            ObjectNode root = load();
            T before = valueOf(section, root);
            T after = change.apply(before);
            if (!after.equals(before)) {
              root.putPOJO(section.name(), after);
              OwnerOnly.replace(path, MAPPER.writeValueAsBytes(root));
            }
            return after;
          });
    } catch (IOException e) {
      throw unusable("written", e);
    }
  }

  public Condition condition() {
    try {
      JsonNode root = MAPPER.readTree(Files.readAllBytes(path));
      int format = root.path("format").asInt();
      if (format > FORMAT) {
        return Condition.NEWER;
      }
      return format == FORMAT && !hasNotedDamage(root) ? Condition.SOUND : Condition.DAMAGED;
    } catch (NoSuchFileException e) {
      return Condition.ABSENT;
    } catch (JsonProcessingException e) {
      return Condition.DAMAGED;
    } catch (IOException e) {
      throw unusable("read", e);
    }
  }

  /** Removes the file if its condition, seen under its lock, calls for that. */
  public boolean removeIf(Predicate<Condition> wanted) {
    try {
      return SharedLock.holding(
          sibling(".lock"),
          () -> {
            boolean removed = wanted.test(condition()) && Files.deleteIfExists(path);
            if (removed) {
              Files.deleteIfExists(sibling(".damaged"));
            }
            return removed;
          });
    } catch (IOException e) {
      throw unusable("removed", e);
    }
  }

  /** Only a section's own feature knows its shape, so it leaves word for a later reset. */
  private void noteDamage(String name, JsonNode section) {
    try (FileChannel note = OwnerOnly.open(sibling(".damaged"), CREATE, WRITE, TRUNCATE_EXISTING)) {
      OwnerOnly.write(note, fingerprint(name, section));
    } catch (IOException e) {
      // The damage is reported either way.
    }
  }

  private boolean hasNotedDamage(JsonNode root) throws IOException {
    if (Files.notExists(sibling(".damaged"))) {
      return false;
    }
    byte[] noted = Files.readAllBytes(sibling(".damaged"));
    return root.propertyStream()
        .anyMatch(
            section -> Arrays.equals(noted, fingerprint(section.getKey(), section.getValue())));
  }

  private static byte[] fingerprint(String name, JsonNode section) {
    return Fingerprints.of(name + section).getBytes(UTF_8);
  }

  private Path sibling(String ending) {
    return path.resolveSibling(path.getFileName() + ending);
  }

  private ObjectNode load() throws IOException {
    JsonNode root;
    try {
      root = tree(Files.readAllBytes(path));
    } catch (NoSuchFileException e) {
      return MAPPER.createObjectNode().put("format", FORMAT);
    } catch (JsonProcessingException e) {
      throw damaged(e);
    }
    int format = root.path("format").asInt();
    if (format > FORMAT) {
      throw new ToolException(
          ErrorCode.FAILED,
          path + " was written by a newer proton-tool (format " + format + "). Update this one.");
    }
    if (format == FORMAT && root instanceof ObjectNode object) {
      return MAPPER.createObjectNode().setAll(object);
    }
    throw damaged(null);
  }

  private <T extends Record> T valueOf(Section<T> section, ObjectNode root) {
    try {
      return root.hasNonNull(section.name())
          ? bound(section, root.get(section.name()))
          : section.empty();
    } catch (JsonProcessingException e) {
      noteDamage(section.name(), root.get(section.name()));
      throw damaged(e);
    }
  }

  /** The file is read every time, as others write it, but the same bytes are parsed only once. */
  private JsonNode tree(byte[] bytes) throws IOException {
    Parsed<byte[], JsonNode> last = file;
    if (last == null || !Arrays.equals(last.source(), bytes)) {
      last = new Parsed<>(bytes, MAPPER.readTree(bytes));
      file = last;
    }
    return last.value();
  }

  /** Callers share the value, so they must not modify its collections. */
  private <T extends Record> T bound(Section<T> section, JsonNode node)
      throws JsonProcessingException {
    Parsed<JsonNode, Record> last = sections.get(section);
    if (last == null || !last.source().equals(node)) {
      last = new Parsed<>(node, MAPPER.treeToValue(node, section.type()));
      sections.put(section, last);
    }
    return section.type().cast(last.value());
  }

  private ToolException damaged(@Nullable Exception cause) {
    return new ToolException(
        ErrorCode.FAILED,
        path + " is damaged. The owner can start it afresh with: " + OwnerCommand.of("state reset"),
        cause);
  }

  private ToolException unusable(String verb, IOException cause) {
    if (cause instanceof SharedLock.HeldByAnotherProcess) {
      return new ToolException(
          ErrorCode.FAILED,
          path + " is locked by another proton-tool. If one is suspended, resume or end it.",
          cause);
    }
    return new ToolException(
        ErrorCode.FAILED,
        "%s cannot be %s (%s). Check its folder's permissions and free space."
            .formatted(path, verb, cause.getClass().getSimpleName()),
        cause);
  }
}
