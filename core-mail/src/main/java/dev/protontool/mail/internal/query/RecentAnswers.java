package dev.protontool.mail.internal.query;

import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.StateFile;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * The answers that any process has just sent, whose copies in Sent the server may not show yet. It
 * keeps only a fingerprint of the answered message's ID with each recipient.
 */
public record RecentAnswers(StateFile state, Clock clock) {
  private static final Duration KEPT_FOR = Duration.ofHours(24);

  /** From a fingerprint to when, in milliseconds, it is forgotten. */
  record Stored(Map<String, Long> until) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("recent_answers", Stored.class, new Stored(Map.of()));

  public void remember(List<String> answeredIds, List<String> recipients) {
    if (answeredIds.isEmpty()) {
      return;
    }
    state.update(
        SECTION,
        stored -> {
          Map<String, Long> until = unexpired(stored);
          for (String id : answeredIds) {
            recipients.forEach(
                recipient ->
                    until.put(fingerprint(id, recipient), clock.millis() + KEPT_FOR.toMillis()));
          }
          return new Stored(until);
        });
  }

  /** Tests a Message-ID and a recipient. Reading goes on when the state file cannot be used. */
  BiPredicate<String, String> now() {
    try {
      Set<String> sent = unexpired(state.read(SECTION)).keySet();
      return (id, recipient) -> !sent.isEmpty() && sent.contains(fingerprint(id, recipient));
    } catch (ToolException e) {
      return (id, recipient) -> false;
    }
  }

  private Map<String, Long> unexpired(Stored stored) {
    Map<String, Long> until = new HashMap<>(stored.until());
    until.values().removeIf(time -> time <= clock.millis());
    return until;
  }

  private static String fingerprint(String id, String recipient) {
    return Fingerprints.of(id + "\n" + recipient.toLowerCase(Locale.ROOT), 12);
  }
}
