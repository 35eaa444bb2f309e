package dev.protontool.safety.shared.intake;

import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.intake.Sighting.Source;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which addresses were shown in any profile, where, and whether as correspondents or only in
 * content. It holds salted fingerprints, so it is no address book, though a guess can be checked.
 */
public final class SeenAddresses {
  /** How many of today's addresses are kept in mind, so as not to write them again. */
  private static final int MOST_IN_MIND = 100_000;

  private final PrivateFolder shared;
  private final String profile;
  private final AddressJournal journal;
  private final Clock clock;
  private final Set<String> notedToday = new HashSet<>();
  private final StringBuilder unsaved = new StringBuilder();
  private String salt = "";
  private long day;

  public SeenAddresses(Settings settings, Clock clock) {
    this.shared = settings.sharedHome();
    this.profile = settings.profile().name();
    this.journal = new AddressJournal(folderIn(shared));
    this.clock = clock;
  }

  public static Path folderIn(PrivateFolder shared) {
    return shared.path().resolve("addresses");
  }

  public static boolean anyIn(PrivateFolder shared) throws IOException {
    return !new AddressJournal(folderIn(shared)).isEmpty();
  }

  public static void forgetAllIn(PrivateFolder shared) throws IOException {
    new AddressJournal(folderIn(shared)).removeDays(day -> true);
  }

  /** Never fails a read: what cannot be saved now is kept for the next time. */
  synchronized void record(List<ResultAddresses.Found> found) {
    // After a reset, or at midnight, nothing is on today's file.
    if (day != today() || notedToday.size() > MOST_IN_MIND || !journal.has(day)) {
      day = today();
      salt = UUID.randomUUID().toString();
      notedToday.clear();
    }
    for (ResultAddresses.Found message : found) {
      note(Standing.CORRESPONDENT, message.correspondents(), message.ref());
      note(Standing.CONTENT_ONLY, message.content(), message.ref());
    }
    save();
  }

  public synchronized Sighting of(String address) {
    boolean whole = save();
    try {
      AddressMigration.run(shared, journal);
    } catch (IOException | ToolException e) {
      whole = false;
    }
    try {
      whole &= !journal.isFull(today()) && !journal.isFull(today() - 1);
      return journal
          .find(AddressSpellings.canonical(address), today())
          .orElse(new Sighting(whole ? Standing.UNSEEN : Standing.UNKNOWN, null));
    } catch (IOException e) {
      return new Sighting(Standing.UNKNOWN, null);
    }
  }

  private void note(Standing standing, Set<String> addresses, @Nullable MessageName ref) {
    List<String> fresh =
        addresses.stream()
            .filter(address -> notedToday.add(standing + address))
            .map(address -> AddressJournal.fingerprint(salt, standing, address))
            .toList();
    if (!fresh.isEmpty() && unsaved.length() < AddressJournal.MOST_BYTES_A_DAY) {
      Source source =
          ref == null
              ? null
              : new Source(
                  profile,
                  ref.folder(),
                  ref.uid(),
                  Objects.requireNonNullElse(ref.uidvalidity(), 0L));
      unsaved.append(AddressJournal.line(standing, salt, source, fresh));
    }
  }

  private boolean save() {
    // A file cannot be locked or written by a thread that was cancelled.
    boolean cancelled = Thread.interrupted();
    try {
      if (!unsaved.isEmpty()) {
        journal.append(today(), unsaved.toString());
        unsaved.setLength(0);
        unsaved.trimToSize();
      }
      return true;
    } catch (IOException e) {
      return false;
    } finally {
      if (cancelled) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private long today() {
    return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toEpochDay();
  }
}
