package dev.protontool.safety.internal.intake;

import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.files.Fingerprints;
import dev.protontool.safety.internal.files.PrivateFolder;
import dev.protontool.safety.internal.files.StateFile;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Which addresses were shown, and whether as correspondents or only in content. The file holds
 * salted fingerprints, so it is no address book, though a guess can be checked against it.
 */
public final class SeenAddresses {
  public static final String FILE_NAME = "addresses.json";

  static final int MOST_IN_CONTENT = 20_000;
  private static final int DAYS_REMEMBERED = 90;

  /** What is known of an address. */
  public enum Standing {
    CORRESPONDENT,
    CONTENT_ONLY,
    UNSEEN,
    /** The record is full or unreadable, so the address may have been in content. */
    UNKNOWN
  }

  /** Each map goes from a fingerprint to the day, counted from 1970, when it was last seen. */
  record Stored(
      String salt,
      Map<String, Long> correspondents,
      Map<String, Long> content,
      boolean overflowed) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("addresses", Stored.class, new Stored("", Map.of(), Map.of(), false));

  private final StateFile file;
  private final Clock clock;
  private final Set<String> unsavedCorrespondents = new HashSet<>();
  private final Set<String> unsavedContent = new HashSet<>();

  public SeenAddresses(PrivateFolder home, Clock clock) {
    this.file = new StateFile(home.path().resolve(FILE_NAME));
    this.clock = clock;
  }

  /** Never fails a read: what cannot be saved now is kept for the next time. */
  synchronized void record(Set<String> correspondents, Set<String> content) {
    addUpToLimit(unsavedCorrespondents, correspondents);
    addUpToLimit(unsavedContent, content);
    save();
  }

  public synchronized Standing standing(String address) {
    String canonical = AddressSpellings.canonical(address);
    boolean saved = save();
    if (unsavedCorrespondents.contains(canonical)) {
      return Standing.CORRESPONDENT;
    }
    try {
      Stored stored = file.read(SECTION);
      if (isRecent(stored.correspondents(), fingerprint(stored.salt(), canonical))) {
        return Standing.CORRESPONDENT;
      }
      if (isRecent(stored.content(), fingerprint(stored.salt(), loose(canonical)))) {
        return Standing.CONTENT_ONLY;
      }
      return saved && !stored.overflowed() ? Standing.UNSEEN : Standing.UNKNOWN;
    } catch (ToolException e) {
      return Standing.UNKNOWN;
    }
  }

  private boolean save() {
    if (unsavedCorrespondents.isEmpty() && unsavedContent.isEmpty()) {
      return true;
    }
    try {
      file.update(SECTION, this::withUnsaved);
    } catch (ToolException e) {
      return false;
    }
    unsavedCorrespondents.clear();
    unsavedContent.clear();
    return true;
  }

  private Stored withUnsaved(Stored stored) {
    String salt = stored.salt().isEmpty() ? UUID.randomUUID().toString() : stored.salt();
    long today = today();
    if (allSeenOn(today, salt, unsavedCorrespondents.stream(), stored.correspondents())
        && allSeenOn(
            today, salt, unsavedContent.stream().map(SeenAddresses::loose), stored.content())
        && unsavedContent.size() <= MOST_IN_CONTENT) {
      return stored;
    }
    Map<String, Long> correspondents = recent(stored.correspondents());
    unsavedCorrespondents.forEach(address -> correspondents.put(fingerprint(salt, address), today));
    Map<String, Long> content = recent(stored.content());
    boolean overflowed = stored.overflowed() || unsavedContent.size() > MOST_IN_CONTENT;
    for (String address : unsavedContent) {
      String key = fingerprint(salt, loose(address));
      if (content.size() < MOST_IN_CONTENT || content.containsKey(key)) {
        content.put(key, today);
      } else {
        overflowed = true;
      }
    }
    return new Stored(salt, correspondents, content, overflowed);
  }

  private static boolean allSeenOn(
      long day, String salt, Stream<String> addresses, Map<String, Long> lastSeen) {
    return addresses.allMatch(
        address -> lastSeen.getOrDefault(fingerprint(salt, address), Long.MIN_VALUE) == day);
  }

  /** Stops one past the limit, which is enough to show that it was passed. */
  private static void addUpToLimit(Set<String> unsaved, Set<String> more) {
    more.stream().takeWhile(unused -> unsaved.size() <= MOST_IN_CONTENT).forEach(unsaved::add);
  }

  /** Gmail and Proton deliver a.b and ab to one mailbox, so a planted address blocks both. */
  private static String loose(String canonical) {
    int at = Math.max(0, canonical.lastIndexOf('@'));
    return canonical.substring(0, at).replaceAll("[._-]", "") + canonical.substring(at);
  }

  private Map<String, Long> recent(Map<String, Long> lastSeen) {
    long oldest = today() - DAYS_REMEMBERED;
    Map<String, Long> kept = new HashMap<>(lastSeen);
    kept.values().removeIf(day -> day < oldest);
    return kept;
  }

  private boolean isRecent(Map<String, Long> lastSeen, String fingerprint) {
    return lastSeen.getOrDefault(fingerprint, Long.MIN_VALUE) >= today() - DAYS_REMEMBERED;
  }

  private long today() {
    return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).toEpochDay();
  }

  private static String fingerprint(String salt, String address) {
    return Fingerprints.of(salt + address, 12);
  }
}
