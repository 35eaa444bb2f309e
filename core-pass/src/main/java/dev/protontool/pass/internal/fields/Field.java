package dev.protontool.pass.internal.fields;

import dev.protontool.pass.FieldKind;
import dev.protontool.safety.Secret;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** One field of an item. Of a TOTP field only codes can be had, so no name can give its seed. */
public final class Field {
  /** The only fields that are no secret, and only where they are Pass's own. */
  static final Set<String> PLAIN = Set.of("title", "username", "email", "alias_email", "urls");

  /**
   * Secrets that their owner signs or sends every day, so that barring them would stop all mail.
   */
  private static final Set<String> EVERYDAY =
      Set.of(
          """
          full_name first_name middle_name last_name cardholder_name organization company job_title \
          street_address floor zip_or_postal_code city county state_or_province country_or_region \
          phone_number second_phone_number work_phone_number work_email website personal_website \
          x_handle linkedin reddit facebook yahoo instagram gender card_type ssid security \
          public_key"""
              .split(" "));

  private final String name;
  private final FieldKind kind;
  private final boolean builtIn;
  private final Secret stored;

  Field(String name, FieldKind kind, boolean builtIn, String stored) {
    this.builtIn = builtIn;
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

  boolean isSecret() {
    return !builtIn || !PLAIN.contains(name);
  }

  /** Whether mail must not hold it once the assistant has seen it. */
  public boolean isKeptOutOfMail() {
    return isSecret() && !(builtIn && EVERYDAY.contains(name));
  }

  public Optional<Totp> codes() {
    return kind == FieldKind.TOTP ? Optional.of(new Totp(stored)) : Optional.empty();
  }

  public Secret valueAt(Instant time) {
    return codes().map(totp -> new Secret(totp.code(totp.stepAt(time)))).orElse(stored);
  }
}
