package dev.protontool.safety.shared.saved;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The saved files that are to be removed again. No other file ever is. */
final class Ledger {
  record Entry(String path, long size, String fingerprint, long expiresMillis) {
    /** A file that was edited, replaced, or put behind a link has become the owner's. */
    boolean isAsSaved() throws IOException {
      Path file = Path.of(path);
      return Files.isRegularFile(file, NOFOLLOW_LINKS)
          && file.toRealPath().equals(file)
          && Files.size(file) == size
          && Fingerprints.of(Files.readAllBytes(file)).equals(fingerprint);
    }
  }

  record Stored(List<Entry> files) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("saved_attachments", Stored.class, new Stored(List.of()));

  private final StateFile state;

  Ledger(Settings settings) {
    state = new StateFile(settings.path(Setting.PROTON_STATE_FILE, "state.json"));
  }

  /** The paths that {@link #remove} could take now. */
  List<String> removable() {
    List<String> paths = new ArrayList<>();
    for (Entry entry : state.read(SECTION).files()) {
      try {
        if (entry.isAsSaved()) {
          paths.add(entry.path());
        }
      } catch (IOException | InvalidPathException e) {
        // Nor could it be removed.
      }
    }
    return paths;
  }

  void update(Consumer<List<Entry>> change) {
    state.update(
        SECTION,
        stored -> {
          List<Entry> entries = new ArrayList<>(stored.files());
          change.accept(entries);
          return new Stored(entries);
        });
  }

  /** Removes the files that are due and still as saved, and tells what became of them. */
  SavedFiles.Removal remove(Predicate<Entry> due) {
    List<String> removed = new ArrayList<>();
    List<String> stuck = new ArrayList<>();
    if (state.read(SECTION).files().stream().anyMatch(due)) {
      update(entries -> entries.removeIf(due.and(entry -> settle(entry, removed, stuck))));
    }
    return new SavedFiles.Removal(removed, stuck);
  }

  /** False keeps the entry for another try, such as when a viewer holds the file open. */
  private static boolean settle(Entry entry, List<String> removed, List<String> stuck) {
    try {
      if (entry.isAsSaved()) {
        Files.delete(Path.of(entry.path()));
        removed.add(entry.path());
      }
      return true;
    } catch (IOException | InvalidPathException e) {
      stuck.add(entry.path());
      return false;
    }
  }
}
