package dev.protontool.sandbox;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Base64;
import java.util.Iterator;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An account as JSON lines. Each line has {@code folder}, {@code arrived} (ISO 8601) and {@code
 * raw} (base64), and may have {@code labels} and {@code flags}. Other keys are ignored.
 */
public final class MailboxFile {
  private static final int MAX_RAW_CHARS = 200_000_000;
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(MAX_RAW_CHARS).build())
              .build());

  private MailboxFile() {}

  /**
   * The file's messages, read as they are iterated so that a large account need not fit in memory.
   * The file closes at its end or at a bad line.
   *
   * @throws IllegalArgumentException at once if there is no such file, and during iteration for a
   *     bad line, which it names
   */
  public static Iterable<SandboxMessage> read(Path file) {
    if (!Files.isReadable(file) || Files.isDirectory(file)) {
      throw new IllegalArgumentException(file + " is not a readable file. Check the path.");
    }
    return () -> messages(file);
  }

  private static Iterator<SandboxMessage> messages(Path file) {
    try {
      JsonParser parser = JSON.createParser(Files.newInputStream(file));
      return Stream.generate(() -> next(file, parser))
          .takeWhile(Optional::isPresent)
          .map(Optional::orElseThrow)
          .iterator();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file, e);
    }
  }

  private static Optional<SandboxMessage> next(Path file, JsonParser parser) {
    int line = 0;
    try {
      try {
        if (parser.nextToken() == null) {
          parser.close();
          return Optional.empty();
        }
        line = parser.currentTokenLocation().getLineNr();
        return Optional.of(message(JSON.readTree(parser)));
      } catch (JsonProcessingException | IllegalArgumentException e) {
        String where = file + ", line " + (line > 0 ? line : parser.currentLocation().getLineNr());
        parser.close();
        String cause =
            e instanceof JsonProcessingException
                ? "This is not valid JSON. Write one whole object on each line."
                : e.getMessage();
        throw new IllegalArgumentException(where + ": " + cause, e);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file, e);
    }
  }

  private static SandboxMessage message(JsonNode line) {
    if (!line.isObject()) {
      throw new IllegalArgumentException("This is not a JSON object. Write one on each line.");
    }
    return SandboxMessage.of(
            text(line, "folder"), arrived(text(line, "arrived")), raw(text(line, "raw")))
        .withLabels(texts(line, "labels"))
        .withFlags(texts(line, "flags"));
  }

  private static String text(JsonNode line, String key) {
    if (!line.path(key).isTextual()) {
      throw new IllegalArgumentException(
          "\"" + key + "\" is missing or not a string. Each line needs folder, arrived and raw.");
    }
    return line.path(key).asText();
  }

  private static String[] texts(JsonNode line, String key) {
    if (line.hasNonNull(key) && !line.path(key).isArray()) {
      throw new IllegalArgumentException("\"" + key + "\" must be a list of strings.");
    }
    return line.path(key).valueStream().map(JsonNode::asText).toArray(String[]::new);
  }

  private static Instant arrived(String text) {
    try {
      return OffsetDateTime.parse(text).toInstant();
    } catch (DateTimeParseException e) {
      throw new IllegalArgumentException(
          "\"arrived\" must be a time with its offset, such as 2026-07-01T09:30:00+02:00.", e);
    }
  }

  private static byte[] raw(String text) {
    try {
      return Base64.getDecoder().decode(text.replace("\r", "").replace("\n", ""));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("\"raw\" must be the message in base64.", e);
    }
  }
}
