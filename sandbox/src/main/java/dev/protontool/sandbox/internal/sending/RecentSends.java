package dev.protontool.sandbox.internal.sending;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Bridge's memory of what it has sent in the last 30 minutes. */
public final class RecentSends {
  private static final Duration KEPT_FOR = Duration.ofMinutes(30);

  private record Send(String id, Instant time) {}

  private final Map<UUID, Send> byFingerprint = new HashMap<>();

  /** The ID of the Sent copy. */
  public synchronized Optional<String> find(UUID fingerprint, Instant now) {
    return Optional.ofNullable(byFingerprint.get(fingerprint))
        .filter(send -> now.isBefore(send.time().plus(KEPT_FOR)))
        .map(Send::id);
  }

  public synchronized void clear() {
    byFingerprint.clear();
  }

  synchronized void add(UUID fingerprint, String id, Instant now) {
    byFingerprint.put(fingerprint, new Send(id, now));
  }
}
