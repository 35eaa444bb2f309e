package dev.protontool.mail.internal.sending;

import dev.protontool.mail.internal.matching.Folding;
import dev.protontool.safety.internal.files.Fingerprints;
import dev.protontool.safety.internal.files.StateFile;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Knows the drafts that were written here, by their Message-ID and words. Any other is the owner's,
 * and so is one of these once its words were changed elsewhere.
 */
final class OwnDrafts {
  private static final int MOST = 500;

  record Stored(List<String> fingerprints) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("own_drafts", Stored.class, new Stored(List.of()));

  private final StateFile state;

  OwnDrafts(StateFile state) {
    this.state = state;
  }

  void remember(String messageId, String subject, String body) {
    state.update(
        SECTION,
        stored ->
            new Stored(
                Stream.concat(
                        Stream.of(fingerprint(messageId, subject, body)),
                        stored.fingerprints().stream())
                    .limit(MOST)
                    .toList()));
  }

  boolean has(@Nullable String messageId, String subject, String body) {
    return state.read(SECTION).fingerprints().contains(fingerprint(messageId, subject, body));
  }

  /** Folded, as Bridge rebuilds a draft's bytes. */
  private static String fingerprint(@Nullable String messageId, String subject, String body) {
    return Fingerprints.of(messageId + Folding.of(subject + " " + body), 12);
  }
}
