package dev.protontool.pass.internal.handoff;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.pass.internal.fields.Field;
import dev.protontool.pass.internal.handoff.files.Parcel;
import dev.protontool.safety.Secret;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;

/** Writes fields as a {@link Parcel}. */
final class Packing {
  private Packing() {}

  static Secret of(List<Field> fields, Instant now, Instant expiresAt) {
    ArrayNode parcel = JsonNodeFactory.instance.arrayNode();
    for (Field field : fields) {
      ObjectNode entry = parcel.addObject().put("name", field.name());
      field
          .codes()
          .ifPresentOrElse(
              totp -> {
                ArrayNode codes =
                    entry
                        .put("period", totp.period())
                        .put("first", totp.stepAt(now))
                        .putArray("codes");
                LongStream.rangeClosed(
                        totp.stepAt(now), totp.stepAt(expiresAt.plusMillis(Parcel.LEAST_MILLIS)))
                    .mapToObj(totp::code)
                    .forEach(codes::add);
              },
              () -> entry.put("value", field.valueAt(now).reveal()));
    }
    return new Secret(parcel.toString());
  }
}
