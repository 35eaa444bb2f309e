package dev.protontool.safety.shared.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.json.Sparse;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which calls to find in the audit log. A call is given as its last line, so {@code started} means
 * that it never ended.
 *
 * @param limit how many of the latest to give
 */
public record AuditQuery(
    Instant since, Instant before, @Nullable String tool, @Nullable String outcome, int limit) {
  private static final List<String> OUTCOMES = List.of("ok", "refused", "failed", "started");
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /**
   * The calls that fit, oldest first.
   *
   * @param earlier how many more fit, before these
   * @param tornLines lines that a crash or a full disk cut short, which were passed over
   * @param tools when nothing fits, the tools that the log does name
   */
  public record Found(
      List<JsonNode> entries,
      @Sparse int earlier,
      @Sparse int tornLines,
      @Sparse List<String> tools)
      implements Untrusted {}

  public AuditQuery {
    if (outcome != null && !OUTCOMES.contains(outcome)) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          "The outcome must be one of " + String.join(", ", OUTCOMES) + ".");
    }
    if (limit < 1) {
      throw new ToolException(ErrorCode.BAD_ARGUMENT, "The limit must be 1 or more.");
    }
  }

  public static OffsetDateTime timeOf(JsonNode entry) {
    return OffsetDateTime.parse(entry.path("time").asText());
  }

  public Found run(AuditLog log) {
    Map<String, JsonNode> calls = new LinkedHashMap<>();
    int torn;
    try {
      torn = log.whileStill(() -> read(log.files(), calls));
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "The audit log %s cannot be read (%s). Check its permissions."
              .formatted(log.file(), e.getClass().getSimpleName()),
          e);
    }
    List<JsonNode> fitting = calls.values().stream().filter(this::fits).toList();
    int earlier = Math.max(0, fitting.size() - limit);
    List<String> tools =
        fitting.isEmpty()
            ? calls.values().stream()
                .map(call -> call.path("tool").asText())
                .distinct()
                .sorted()
                .toList()
            : List.of();
    return new Found(fitting.subList(earlier, fitting.size()), earlier, torn, tools);
  }

  private boolean fits(JsonNode call) {
    Instant time = timeOf(call).toInstant();
    return !time.isBefore(since)
        && time.isBefore(before)
        && (tool == null || call.path("tool").asText().equals(tool))
        && (outcome == null || call.path("outcome").asText().equals(outcome));
  }

  /** Gives the number of lines that it passed over. */
  private static int read(List<Path> files, Map<String, JsonNode> calls) throws IOException {
    int torn = 0;
    for (Path file : files) {
      // This reader, unlike a strict one, gets past a line that was cut inside a character.
      try (BufferedReader lines =
          new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
          Optional<JsonNode> entry = parse(line);
          entry.ifPresent(call -> calls.put(call.path("id").asText(), call));
          torn += entry.isEmpty() && !line.isBlank() ? 1 : 0;
        }
      }
    }
    return torn;
  }

  private static Optional<JsonNode> parse(String line) {
    try {
      JsonNode entry = JSON.readTree(line);
      OffsetDateTime unused = timeOf(entry);
      return Optional.of(entry);
    } catch (JsonProcessingException | DateTimeParseException e) {
      return Optional.empty();
    }
  }
}
