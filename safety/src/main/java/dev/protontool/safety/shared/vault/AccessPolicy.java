package dev.protontool.safety.shared.vault;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The owner's list of what may be read, how often and until when. Names match exactly. */
public final class AccessPolicy {
  private static final AccessPolicy NONE = new AccessPolicy(null, 0, null);

  /** Fields by item by share; null when no policy is set. */
  private final @Nullable Map<String, Map<String, Set<String>>> allowed;

  private final int readsPerMinute;
  private final @Nullable Instant expiresAt;

  AccessPolicy(
      @Nullable Map<String, Map<String, Set<String>>> allowed,
      int readsPerMinute,
      @Nullable Instant expiresAt) {
    this.allowed = allowed;
    this.readsPerMinute = readsPerMinute;
    this.expiresAt = expiresAt;
  }

  public static AccessPolicy of(Settings settings) {
    if (settings.isSetButEmpty(Setting.PROTON_PASS_ACCESS_POLICY)) {
      throw PolicyText.invalid(
          "it is set but empty. Give it a policy, or unset it to allow every item");
    }
    return settings.text(Setting.PROTON_PASS_ACCESS_POLICY).map(PolicyText::parse).orElse(NONE);
  }

  /** The shares that hold an allowed item; empty when there is no policy. */
  public Optional<Set<String>> shares() {
    return Optional.ofNullable(allowed).map(Map::keySet);
  }

  public boolean allows(String share) {
    return allowed == null || allowed.containsKey(share);
  }

  public boolean allows(String share, String item) {
    return allowed == null || allowed.getOrDefault(share, Map.of()).containsKey(item);
  }

  public boolean allows(String share, String item, String field) {
    return allowed == null
        || allowed.getOrDefault(share, Map.of()).getOrDefault(item, Set.of()).contains(field);
  }

  /** Whether the owner has named this very field, which is a standing yes. */
  public boolean lists(String share, String item, String field) {
    return allowed != null && allows(share, item, field);
  }

  /** Empty when there is no policy, and so no limit. */
  public OptionalInt readsPerMinute() {
    return allowed == null ? OptionalInt.empty() : OptionalInt.of(readsPerMinute);
  }

  /** That time, or the policy's expiry if that is sooner. */
  public Instant cap(Instant time) {
    return expiresAt != null && expiresAt.isBefore(time) ? expiresAt : time;
  }

  public void requireInForce(Instant now) {
    if (expiresAt != null && !now.isBefore(expiresAt)) {
      throw new ToolException(
          ErrorCode.POLICY_EXPIRED,
          "The access policy expired at %s. Only the owner can renew it, in PROTON_PASS_ACCESS_POLICY, and then restart."
              .formatted(expiresAt));
    }
  }
}
