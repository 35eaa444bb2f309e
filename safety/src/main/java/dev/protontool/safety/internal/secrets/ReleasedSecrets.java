package dev.protontool.safety.internal.secrets;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.files.Fingerprints;
import dev.protontool.safety.internal.files.PrivateFolder;
import dev.protontool.safety.internal.files.StateFile;
import dev.protontool.safety.internal.gate.Action;
import dev.protontool.safety.internal.gate.Rule;
import dev.protontool.safety.internal.outgoing.Outgoing;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Fingerprints of the secrets that were read in the last day, shared by all processes and profiles,
 * and the rule that no mail holds one. A rolling hash finds the few places worth a real digest.
 */
public final class ReleasedSecrets implements Rule {
  public static final String FILE_NAME = "released.json";

  private static final int SHORTEST = 8;
  private static final Duration KEPT = Duration.ofHours(24);
  private static final int DIGEST_BYTES = 3;

  /** Forty bits in all: sixteen of the rolling hash and twenty-four of SHA-256. */
  record Print(int length, int rolling, String digest, long until) {}

  record Stored(String salt, List<Print> prints) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("released", Stored.class, new Stored("", List.of()));

  private final StateFile file;
  private final Clock clock;

  public ReleasedSecrets(PrivateFolder shared, Clock clock) {
    this.file = new StateFile(shared.path().resolve(FILE_NAME));
    this.clock = clock;
  }

  /** Throws if it cannot be stored, and the secret must then not be shown. */
  public void remember(Secret secret) {
    String value = secret.reveal();
    String bare = BareText.of(value);
    if (value.codePointCount(0, value.length()) < SHORTEST || bare.isEmpty()) {
      return;
    }
    file.update(
        SECTION,
        stored -> {
          List<Print> prints = current(stored);
          String salt = prints.isEmpty() ? UUID.randomUUID().toString() : stored.salt();
          RollingHash hash = new RollingHash(salt, bare.length());
          Print print =
              new Print(
                  bare.length(),
                  hash.of(bare),
                  digest(salt, bare),
                  clock.millis() + KEPT.toMillis());
          prints.removeIf(
              old -> old.rolling() == print.rolling() && old.digest().equals(print.digest()));
          prints.add(print);
          return new Stored(salt, prints);
        });
  }

  @Override
  public void check(Action<?> action) {
    if (!(action instanceof Outgoing mail)) {
      return;
    }
    Stored stored = file.read(SECTION);
    List<Print> prints = current(stored);
    if (prints.size() < stored.prints().size()) {
      file.update(SECTION, now -> new Stored(now.salt(), current(now)));
    }
    int longest = prints.stream().mapToInt(Print::length).max().orElse(0);
    Predicate<String> holdsOne = bare -> holdsAny(bare, stored.salt(), prints);
    if (longest > 0 && mail.texts().anyMatch(text -> BareText.anyPiece(text, longest, holdsOne))) {
      throw new ToolException(
          ErrorCode.SECRET_IN_MESSAGE,
          "This message holds a secret that was read from Proton Pass in the last 24 hours, so it was neither sent nor saved. Take the secret out. To share it, the owner can use Proton Pass's own secure link.");
    }
  }

  private static boolean holdsAny(String text, String salt, List<Print> prints) {
    Map<Integer, List<Print>> byLength =
        prints.stream().collect(Collectors.groupingBy(Print::length));
    for (Map.Entry<Integer, List<Print>> group : byLength.entrySet()) {
      int length = group.getKey();
      BitSet wanted = new BitSet();
      group.getValue().forEach(print -> wanted.set(print.rolling()));
      boolean found =
          new RollingHash(salt, length)
              .anyWindow(
                  text,
                  wanted,
                  start -> {
                    String digest = digest(salt, text.substring(start, start + length));
                    return group.getValue().stream()
                        .anyMatch(print -> print.digest().equals(digest));
                  });
      if (found) {
        return true;
      }
    }
    return false;
  }

  private List<Print> current(Stored stored) {
    List<Print> prints = new ArrayList<>(stored.prints());
    prints.removeIf(print -> print.until() <= clock.millis());
    return prints;
  }

  private static String digest(String salt, String text) {
    return Fingerprints.of(salt + text, DIGEST_BYTES);
  }
}
