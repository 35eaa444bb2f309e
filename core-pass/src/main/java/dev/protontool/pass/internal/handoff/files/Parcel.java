package dev.protontool.pass.internal.handoff.files;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.safety.Secret;
import java.io.IOException;
import java.time.Clock;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Fields as JSON, which the ES module reads too. A TOTP field has the code of each period until the
 * handoff ends, and never the seed.
 */
public final class Parcel {
  /** A code with less time left would be dead before a form is sent. */
  public static final int LEAST_MILLIS = 3000;

  private Parcel() {}

  /** Waits for the next code where the present one is about to end. */
  public static Map<String, String> open(Secret packed, Clock clock) throws InterruptedException {
    JsonNode parcel = parse(packed);
    long start = clock.millis();
    long wait =
        parcel
            .valueStream()
            .filter(entry -> entry.has("codes"))
            .mapToLong(entry -> millis(entry) - start % millis(entry))
            .filter(left -> left < LEAST_MILLIS)
            .max()
            .orElse(0);
    Thread.sleep(wait);
    long now = Math.max(clock.millis(), start + wait);
    Map<String, String> values = new LinkedHashMap<>();
    for (JsonNode entry : parcel) {
      JsonNode value =
          entry.has("codes")
              ? entry.path("codes").path((int) (now / millis(entry) - entry.path("first").asLong()))
              : entry.path("value");
      if (!value.isTextual()) {
        throw Claim.gone();
      }
      values.put(entry.path("name").asText(), value.asText());
    }
    return Collections.unmodifiableMap(values);
  }

  private static long millis(JsonNode entry) {
    return entry.path("period").asLong() * 1000;
  }

  private static JsonNode parse(Secret packed) {
    try {
      return new ObjectMapper().readTree(packed.reveal());
    } catch (IOException quotesTheValues) {
      throw Claim.gone();
    }
  }
}
