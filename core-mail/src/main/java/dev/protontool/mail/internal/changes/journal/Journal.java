package dev.protontool.mail.internal.changes.journal;

import dev.protontool.mail.UndoList;
import dev.protontool.mail.internal.model.Rename;
import dev.protontool.mail.internal.view.HiddenNames;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.files.StateFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The changes of one account that can be undone: a file for each, in a folder for each day, so that
 * a change costs the same however many came before.
 */
public final class Journal {
  /** How many changes a preview or an error lists. */
  public static final int FEW = 10;

  private static final Duration KEPT = Duration.ofDays(30);
  private static final Pattern ENTRY_NAME = Pattern.compile("(\\d{15})-(\\w+)\\.jsonl");

  /** {@code by} is the change that made it, whose own steps have the new name. */
  record Renamed(Rename rename, long millis, String by) {}

  record Renames(List<Renamed> renames) {}

  /** As release 0.1.0 stored every account's changes, in undo.json. */
  record Released(List<ReleasedEntry> changes) {}

  record ReleasedEntry(String id, String account, long millis, List<UndoStep> steps) {}

  private static final StateFile.Section<Renames> RENAMES =
      new StateFile.Section<>("renames", Renames.class, new Renames(List.of()));
  private static final StateFile.Section<Released> RELEASED =
      new StateFile.Section<>("undo", Released.class, new Released(List.of()));

  private final PrivateFolder home;
  private final Path folder;
  private final StateFile state;
  private final Clock clock;
  private final HiddenNames hidden;
  private final AtomicLong latest = new AtomicLong();

  public Journal(PrivateFolder home, String account, HiddenNames hidden, Clock clock) {
    this.hidden = hidden;
    this.home = home;
    this.folder = folderOf(account);
    this.state = new StateFile(folder.resolve("renames.json"));
    this.clock = clock;
  }

  /** The newest first. */
  public List<UndoList.Entry> list(int most) {
    migrate();
    return files()
        .flatMap(
            file -> {
              try {
                return Stream.of(read(file)).filter(this::isOnOffer);
              } catch (ToolException damaged) {
                return Stream.empty();
              }
            })
        .limit(most)
        .map(
            entry ->
                new UndoList.Entry(
                    entry.id(),
                    OffsetDateTime.ofInstant(
                        Instant.ofEpochSecond(entry.millis() / 1000), clock.getZone()),
                    entry.action(),
                    (int) entry.steps().stream().filter(UndoStep::isOfVisibleMail).count()))
        .toList();
  }

  /** So that no preview promises an undo that could not be recorded. */
  public void requireWritable() {
    Path existing = fileOf(folder, clock.millis(), "new");
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
      throw unwritable(existing, "not a folder that can be written to");
    }
  }

  public JournalEntry begin(String id, String action) {
    // Never the same twice, since it orders the changes.
    long millis = latest.accumulateAndGet(clock.millis(), (last, now) -> Math.max(last + 1, now));
    Path file = fileOf(folder, millis, id);
    if (Files.notExists(file.resolveSibling(""))) {
      removeExpired();
    }
    return new JournalEntry(file, id, millis, action);
  }

  /** With no ID, the latest. */
  public JournalEntry find(@Nullable String id) {
    Optional<ToolException> unmigrated = migrate();
    return files()
        .filter(
            file ->
                id == null
                    || file.getName()
                        .endsWith("-" + id.strip().toLowerCase(Locale.ROOT) + ".jsonl"))
        .map(Journal::read)
        .filter(entry -> isOnOffer(entry) && (id != null || !entry.isPassedOver()))
        .findFirst()
        .orElseThrow(
            () ->
                unmigrated.orElse(
                    new ToolException(
                        ErrorCode.NOT_FOUND,
                        id == null
                            ? "There is nothing to undo from the last 30 days."
                            : "That undo_id is unknown, already undone, or expired: a change can be undone for 30 days.")));
  }

  /** A change that names a hidden folder would give it away. */
  private boolean isOnOffer(JournalEntry entry) {
    return !entry.steps().isEmpty()
        && (hidden.isEmpty()
            || Stream.concat(entry.steps().stream(), stepsOf(entry).stream())
                .flatMap(
                    step ->
                        Stream.concat(
                            Stream.of(step.folder(), step.target()), step.labels().stream()))
                .distinct()
                .noneMatch(hidden::covers));
  }

  /** An entry's steps, with folders as they are called now. */
  public List<UndoStep> stepsOf(JournalEntry entry) {
    List<UndoStep> steps = new ArrayList<>(entry.steps());
    for (Renamed later : state.read(RENAMES).renames()) {
      if (later.millis() >= entry.millis() && !later.by().equals(entry.id())) {
        steps.replaceAll(step -> step.after(later.rename()));
      }
    }
    return steps;
  }

  public void follow(Rename rename, String by) {
    Renamed now = new Renamed(rename, Math.max(clock.millis(), latest.get()), by);
    state.update(
        RENAMES,
        stored ->
            new Renames(
                Stream.concat(
                        stored.renames().stream().filter(old -> isKept(old.millis())),
                        Stream.of(now))
                    .toList()));
  }

  static ToolException unwritable(Path path, String cause) {
    return new ToolException(
        ErrorCode.FAILED,
        "This was not done, because its undo record cannot be written to %s (%s). Check its permissions and the free space."
            .formatted(path, cause));
  }

  /**
   * A kill before the old file is removed only repeats lines. Gives what kept it from being read.
   */
  private Optional<ToolException> migrate() {
    Path path = home.path().resolve("undo.json");
    try {
      if (Files.exists(path)) {
        StateFile released = new StateFile(path);
        for (ReleasedEntry old : released.read(RELEASED).changes()) {
          String action =
              "a change whose undo is: "
                  + old.steps().stream()
                      .map(UndoStep::inWords)
                      .distinct()
                      .collect(Collectors.joining(", "));
          new JournalEntry(
                  fileOf(folderOf(old.account()), old.millis(), old.id()),
                  old.id(),
                  old.millis(),
                  action)
              .put(old.steps());
        }
        released.removeIf(condition -> condition == StateFile.Condition.SOUND);
      }
      return Optional.empty();
    } catch (ToolException e) {
      return Optional.of(e);
    }
  }

  /** Newest first, and a day at a time, so that finding a recent change lists no old one. */
  private Stream<File> files() {
    return newestFirst(folder.toFile())
        .flatMap(Journal::newestFirst)
        .filter(
            file -> {
              Matcher name = ENTRY_NAME.matcher(file.getName());
              return name.matches() && isKept(Long.parseLong(name.group(1)));
            });
  }

  private void removeExpired() {
    String oldest = dayOf(clock.millis() - KEPT.toMillis());
    newestFirst(folder.toFile())
        .filter(day -> day.isDirectory() && day.getName().compareTo(oldest) < 0)
        .flatMap(day -> Stream.concat(newestFirst(day), Stream.of(day)))
        .forEach(File::delete);
  }

  private boolean isKept(long millis) {
    return millis >= clock.millis() - KEPT.toMillis();
  }

  private Path folderOf(String account) {
    return home.path().resolve("undo").resolve(Fingerprints.of(account, 9));
  }

  private static JournalEntry read(File file) {
    String[] name = file.getName().split("[-.]", -1);
    try {
      return JournalEntry.read(file.toPath(), name[1], Long.parseLong(name[0]));
    } catch (NoSuchFileException undoneMeanwhile) {
      return new JournalEntry(file.toPath(), name[1], 0, "");
    } catch (IOException | RuntimeException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "%s is damaged, or from a newer proton-tool, so that change cannot be undone. Give the undo_id of another, or delete the file."
              .formatted(file),
          e);
    }
  }

  private static Stream<File> newestFirst(File folder) {
    return Stream.ofNullable(folder.listFiles())
        .flatMap(Stream::of)
        .sorted(Comparator.reverseOrder());
  }

  private static Path fileOf(Path folder, long millis, String id) {
    return folder
        .resolve(dayOf(millis))
        .resolve(String.format(Locale.ROOT, "%015d-%s.jsonl", millis, id));
  }

  private static String dayOf(long millis) {
    return LocalDate.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC).toString();
  }
}
