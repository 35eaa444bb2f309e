package dev.protontool.pass;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.protontool.safety.Secret;

/** A field's exact value. {@code toString} hides it, and its JSON shows it. */
public record FieldValue(
    String field,
    @JsonSerialize(converter = Revealed.class) Secret value,
    @JsonIgnore FieldKind kind) {

  static final class Revealed extends StdConverter<Secret, String> {
    @Override
    public String convert(Secret secret) {
      return secret.reveal();
    }
  }
}
