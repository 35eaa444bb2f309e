package dev.protontool.safety.shared.intake;

import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import dev.protontool.safety.shared.settings.Profile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Moves each profile's addresses.json, as release 0.1.0 stored it, into the shared journal. */
public final class AddressMigration {
  private static final String FILE_NAME = "addresses.json";

  /** Each map goes from a fingerprint to the day, counted from 1970, when it was last seen. */
  record Stored(String salt, Map<String, Long> correspondents, Map<String, Long> content) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("addresses", Stored.class, new Stored("", Map.of(), Map.of()));

  private AddressMigration() {}

  /** The files that are still to be moved. */
  public static List<Path> filesIn(PrivateFolder shared) {
    File[] profiles = Profile.allIn(shared).toFile().listFiles();
    return Stream.concat(
            Stream.of(shared.path()),
            Stream.ofNullable(profiles).flatMap(Stream::of).map(File::toPath).sorted())
        .map(home -> home.resolve(FILE_NAME))
        .filter(Files::exists)
        .toList();
  }

  /** A kill between the two steps only repeats lines. */
  static void run(PrivateFolder shared, AddressJournal journal) throws IOException {
    for (Path path : filesIn(shared)) {
      StateFile file = new StateFile(path);
      Stored stored = file.read(SECTION);
      copy(stored.salt(), Standing.CORRESPONDENT, stored.correspondents(), journal);
      copy(stored.salt(), Standing.CONTENT_ONLY, stored.content(), journal);
      file.removeIf(condition -> condition == StateFile.Condition.SOUND);
    }
  }

  private static void copy(
      String salt, Standing standing, Map<String, Long> lastSeen, AddressJournal journal)
      throws IOException {
    Map<Long, List<String>> byDay = new TreeMap<>();
    lastSeen.forEach(
        (fingerprint, day) ->
            byDay.computeIfAbsent(day, unused -> new ArrayList<>()).add(fingerprint));
    for (Map.Entry<Long, List<String>> day : byDay.entrySet()) {
      journal.append(day.getKey(), AddressJournal.line(standing, salt, null, day.getValue()));
    }
  }
}
