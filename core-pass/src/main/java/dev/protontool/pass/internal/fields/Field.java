package dev.protontool.pass.internal.fields;

import dev.protontool.pass.FieldKind;
import dev.protontool.safety.Secret;
import java.time.Instant;
import java.util.Optional;

/** One field of an item. Of a TOTP field only codes can be had, so no name can give its seed. */
public final class Field {
  private final String name;
  private final FieldKind kind;
  private final Secret stored;

  Field(String name, FieldKind kind, String stored) {
    this.name = name;
    this.kind = kind;
    this.stored = new Secret(stored);
  }

  public String name() {
    return name;
  }

  public FieldKind kind() {
    return kind;
  }

  public Optional<Totp> codes() {
    return kind == FieldKind.TOTP ? Optional.of(new Totp(stored)) : Optional.empty();
  }

  public Secret valueAt(Instant time) {
    return codes().map(totp -> new Secret(totp.code(totp.stepAt(time)))).orElse(stored);
  }
}
