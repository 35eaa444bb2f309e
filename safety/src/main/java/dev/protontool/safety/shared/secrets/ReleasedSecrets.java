package dev.protontool.safety.shared.secrets;

import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.secrets.SecretFinder.Print;
import java.io.Reader;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The secrets that were shown in the last day, for all processes and profiles. They are kept as
 * fingerprints under a key that lies in another file, so that this one cannot test a guess.
 */
public final class ReleasedSecrets {
  public static final String FILE_NAME = "released.json";
  public static final String KEY_FILE_NAME = "released-key.json";

  /** A shorter one would be found in innocent mail. It is on record, but not looked for. */
  private static final int SHORTEST = 8;

  private static final Duration KEPT = Duration.ofHours(24);

  /** {@code until} is when the last secret, of any length, leaves the record. */
  record Keyed(List<Print> prints, long until) {}

  record Key(String key) {}

  /** As release 0.1.0 stored them, with their key beside them. They only expire. */
  record Salted(String salt, List<Print> prints) {}

  private static final StateFile.Section<Keyed> KEYED =
      new StateFile.Section<>("keyed", Keyed.class, new Keyed(List.of(), 0));
  private static final StateFile.Section<Key> KEY =
      new StateFile.Section<>("key", Key.class, new Key(""));
  private static final StateFile.Section<Salted> SALTED =
      new StateFile.Section<>("released", Salted.class, new Salted("", List.of()));

  private final StateFile file;
  private final StateFile keyFile;
  private final Clock clock;

  public ReleasedSecrets(PrivateFolder shared, Clock clock) {
    this.file = new StateFile(shared.path().resolve(FILE_NAME));
    this.keyFile = new StateFile(shared.path().resolve(KEY_FILE_NAME));
    this.clock = clock;
  }

  /** Throws if it cannot be stored, and the secret must then not be shown. */
  public void remember(Secret secret) {
    remember(secret, KEPT);
  }

  /** The same for one that is worthless after a while, such as a TOTP code. */
  public void remember(Secret secret, Duration valid) {
    String value = secret.reveal();
    String key =
        keyFile
            .update(
                KEY, kept -> kept.key().isEmpty() ? new Key(UUID.randomUUID().toString()) : kept)
            .key();
    long until = clock.millis() + valid.toMillis();
    List<Print> fresh =
        BareText.forms(value)
            .filter(bare -> value.codePointCount(0, value.length()) >= SHORTEST && !bare.isEmpty())
            .map(bare -> masked(key, SecretFinder.printOf(key, bare, until)))
            .toList();
    file.update(
        KEYED,
        stored -> {
          List<Print> prints = current(stored.prints());
          prints.removeIf(
              old ->
                  old.until() <= until
                      && fresh.stream().anyMatch(one -> one.digest().equals(old.digest())));
          prints.addAll(fresh);
          return new Keyed(prints, Math.max(stored.until(), until));
        });
  }

  /** Whether the assistant may know a secret, which it could spell in a way that nothing finds. */
  public boolean anyOnRecord() {
    return file.read(KEYED).until() > clock.millis()
        || !current(file.read(SALTED).prints()).isEmpty();
  }

  /** Changes whenever a secret is put on record. */
  public String version() {
    return Fingerprints.of(file.read(KEYED).toString() + file.read(SALTED));
  }

  /** Whether one of the texts holds a secret, as it is or encoded. */
  public boolean anyIn(Supplier<Stream<Reader>> texts) {
    forgetExpired();
    Salted salted = file.read(SALTED);
    List<Print> keyed = file.read(KEYED).prints();
    int longest =
        Stream.concat(keyed.stream(), salted.prints().stream())
            .mapToInt(Print::length)
            .max()
            .orElse(0);
    if (longest == 0) {
      return false;
    }
    String key = keyFile.read(KEY).key();
    SecretFinder recent =
        new SecretFinder(key, keyed.stream().map(print -> masked(key, print)).toList());
    SecretFinder earlier = new SecretFinder(salted.salt(), salted.prints());
    Predicate<String> holdsOne = bare -> recent.findsAnyIn(bare) || earlier.findsAnyIn(bare);
    return texts.get().anyMatch(text -> BareText.anyPiece(text, longest, holdsOne));
  }

  /** Hides the rolling hash, which a few known secrets would unkey. Doing it again undoes it. */
  private static Print masked(String key, Print print) {
    int mask = Fingerprints.of(key + "mask" + print.digest()).hashCode() & 0xFFFF;
    return new Print(print.length(), print.rolling() ^ mask, print.digest(), print.until());
  }

  private void forgetExpired() {
    if (file.read(KEYED).prints().stream().anyMatch(this::isExpired)) {
      file.update(KEYED, now -> new Keyed(current(now.prints()), now.until()));
    }
    if (file.read(SALTED).prints().stream().anyMatch(this::isExpired)) {
      file.update(SALTED, now -> new Salted(now.salt(), current(now.prints())));
    }
  }

  private List<Print> current(List<Print> prints) {
    List<Print> current = new ArrayList<>(prints);
    current.removeIf(this::isExpired);
    return current;
  }

  private boolean isExpired(Print print) {
    return print.until() <= clock.millis();
  }
}
