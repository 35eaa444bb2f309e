package dev.protontool.safety.internal.approval;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Requests that wait for the owner, and approvals not yet used. They are only ever in memory. */
final class Pending {
  static final Duration GOOD_FOR = Duration.ofMinutes(15);
  private static final int MOST_WAITING = 20;

  /** The ID is random, so that an answer can only be to a request that was listed. */
  record Waiting(String id, String text, Instant since) {}

  private final Clock clock;
  private final Map<String, Waiting> waiting = new LinkedHashMap<>();
  private final Map<String, Instant> granted = new HashMap<>();

  Pending(Clock clock) {
    this.clock = clock;
  }

  /** A repeat keeps its ID, as the owner may be reading it just now. */
  synchronized void add(String key, String text) {
    expire();
    Waiting earlier = waiting.remove(key);
    waiting.put(
        key,
        new Waiting(
            earlier == null ? UUID.randomUUID().toString() : earlier.id(), text, clock.instant()));
    if (waiting.size() > MOST_WAITING) {
      waiting.remove(waiting.keySet().iterator().next());
    }
  }

  synchronized List<Waiting> list() {
    expire();
    return List.copyOf(waiting.values());
  }

  /** False if the request has expired or been answered. */
  synchronized boolean answer(String id, boolean approved) {
    expire();
    for (Map.Entry<String, Waiting> entry : waiting.entrySet()) {
      if (entry.getValue().id().equals(id)) {
        if (approved) {
          granted.put(entry.getKey(), clock.instant());
        }
        waiting.remove(entry.getKey());
        return true;
      }
    }
    return false;
  }

  /** Uses up an approval, if there is one. */
  synchronized boolean take(String key) {
    expire();
    return granted.remove(key) != null;
  }

  /** Forgets a request that was approved in another way, so that it cannot be good twice. */
  synchronized void settle(String key) {
    waiting.remove(key);
    granted.remove(key);
  }

  private void expire() {
    Instant oldest = clock.instant().minus(GOOD_FOR);
    waiting.values().removeIf(request -> !request.since().isAfter(oldest));
    granted.values().removeIf(since -> !since.isAfter(oldest));
  }
}
