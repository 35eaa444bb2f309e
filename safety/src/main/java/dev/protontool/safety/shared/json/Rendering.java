package dev.protontool.safety.shared.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.Untrusted;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Map;

/**
 * Turns records into the objects that every front end shows. Keys are snake_case and nulls are left
 * out; a component marked {@link Sparse} is also left out when false, zero or empty.
 */
public final class Rendering {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .addModule(
              new SimpleModule()
                  .addSerializer(Instant.class, ToStringSerializer.instance)
                  .addSerializer(LocalDate.class, ToStringSerializer.instance)
                  .addSerializer(Path.class, ToStringSerializer.instance)
                  .addSerializer(OffsetDateTime.class, new TimeWithSeconds()))
          .build();

  private Rendering() {}

  public static ObjectNode result(Record result) {
    return opening(result instanceof Untrusted).setAll(MAPPER.<ObjectNode>valueToTree(result));
  }

  public static ObjectNode error(ToolException error) {
    Record details = error.details();
    ObjectNode json =
        opening(details instanceof Untrusted)
            .put("error", error.code().toString())
            .put("message", error.getMessage());
    return details == null ? json : json.setAll(MAPPER.<ObjectNode>valueToTree(details));
  }

  public static ObjectNode facts(Map<String, Object> facts) {
    return MAPPER.valueToTree(facts);
  }

  /** Anything thrown, as an error fit to show. A foreign message could hold mail or a secret. */
  public static ToolException asToolException(Throwable thrown) {
    return thrown instanceof ToolException known
        ? known
        : new ToolException(
            ErrorCode.FAILED,
            "An internal error (%s) stopped this call. Try again, and report it if it repeats."
                .formatted(thrown.getClass().getSimpleName()),
            thrown);
  }

  private static ObjectNode opening(boolean untrusted) {
    ObjectNode json = MAPPER.createObjectNode();
    return untrusted ? json.put("untrusted", Untrusted.NOTICE) : json;
  }

  /** {@code toString} drops zero seconds, which strict date parsers refuse. */
  private static final class TimeWithSeconds extends JsonSerializer<OffsetDateTime> {
    @Override
    public void serialize(OffsetDateTime time, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      out.writeString(DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time));
    }
  }
}
