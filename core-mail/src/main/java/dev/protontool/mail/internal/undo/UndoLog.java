package dev.protontool.mail.internal.undo;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.files.PrivateFolder;
import dev.protontool.safety.internal.files.StateFile;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The changes of the last seven days that can still be undone, oldest first. */
public final class UndoLog {
  private static final Duration KEPT = Duration.ofDays(7);

  /** One change. */
  public record Entry(String id, String account, long millis, List<Step> steps) {}

  record Stored(List<Entry> changes) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("undo", Stored.class, new Stored(List.of()));

  private final StateFile file;
  private final String account;
  private final Clock clock;

  public UndoLog(PrivateFolder home, String account, Clock clock) {
    this.file = new StateFile(home.path().resolve("undo.json"));
    this.account = account;
    this.clock = clock;
  }

  /** The change has been made, so trouble here costs only its ID. */
  public Optional<String> add(List<Step> steps) {
    Entry entry =
        new Entry(
            UUID.randomUUID().toString().substring(0, 8),
            account,
            clock.millis(),
            List.copyOf(steps));
    return tryTo(changes -> changes.add(entry)) ? Optional.of(entry.id()) : Optional.empty();
  }

  /** With no ID, the latest. */
  public Entry find(@Nullable String id) {
    return file.read(SECTION).changes().stream()
        .filter(entry -> entry.account().equals(account) && !isExpired(entry))
        .filter(entry -> id == null || entry.id().equalsIgnoreCase(id.strip()))
        .reduce((earlier, later) -> later)
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_FOUND,
                    id == null
                        ? "There is nothing to undo from the last seven days."
                        : "That undo_id is unknown, already undone, or expired: a change can be undone for seven days."));
  }

  /** Drops the steps that are dealt with, and the entry with its last one. */
  public void keepOnly(Entry undone, List<Step> left) {
    Entry rest = new Entry(undone.id(), account, undone.millis(), left);
    tryTo(changes -> changes.replaceAll(entry -> entry.id().equals(undone.id()) ? rest : entry));
  }

  private boolean tryTo(Consumer<List<Entry>> change) {
    try {
      file.update(
          SECTION,
          stored -> {
            List<Entry> changes = new ArrayList<>(stored.changes());
            change.accept(changes);
            changes.removeIf(entry -> entry.steps().isEmpty() || isExpired(entry));
            return new Stored(changes);
          });
      return true;
    } catch (ToolException e) {
      return false;
    }
  }

  private boolean isExpired(Entry entry) {
    return entry.millis() < clock.millis() - KEPT.toMillis();
  }
}
