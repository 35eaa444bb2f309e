package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.Preview;
import dev.protontool.mail.Purged;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.saved.SavedFiles;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Saved attachments to remove from disk. */
public record PurgePlan(SavedFiles disk, List<String> paths) implements Planned<Purged> {
  private static final String ACTION = "remove saved attachments";

  @Override
  public Effect effect() {
    return Effect.REMOVE_FILE;
  }

  @Override
  public int size() {
    return paths.size();
  }

  @Override
  public Set<String> digests() {
    return Set.of(SavedFiles.PURGE_DIGEST);
  }

  @Override
  public Map<String, Object> facts() {
    return Map.of("action", ACTION, "files", paths);
  }

  @Override
  public Preview shown() {
    return new Preview(
        ACTION, List.of(), 0, List.of(), null, List.of(), paths, List.of(), List.of());
  }

  @Override
  public Purged run(Permit permit) {
    SavedFiles.Removal removal = disk.purge(permit);
    Purged purged = new Purged(removal.removed(), removal.stuck());
    if (removal.removed().isEmpty() && !removal.stuck().isEmpty()) {
      throw new ToolException(
              ErrorCode.FAILED,
              "No file could be removed. Close them and check their permissions; a name that is not ASCII needs LC_ALL=C.UTF-8.")
          .withDetails(purged);
    }
    return purged;
  }
}
