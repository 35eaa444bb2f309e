package dev.protontool.safety.internal.reset;

import dev.protontool.safety.internal.files.StateFile;
import dev.protontool.safety.internal.files.StateFile.Condition;
import dev.protontool.safety.internal.intake.SeenAddresses;
import dev.protontool.safety.internal.outgoing.AllowList;
import dev.protontool.safety.internal.secrets.ReleasedSecrets;
import dev.protontool.safety.internal.settings.Setting;
import dev.protontool.safety.internal.settings.Settings;
import java.nio.file.Path;
import java.util.List;

/** Forgets the addresses seen and any damaged state file, and nothing else. */
public final class StateReset {
  /** A state file, as it was found. */
  public record Finding(Path file, String holds, Condition condition) {}

  private record Known(Path file, String holds) {}

  private final Path addresses;
  private final List<Known> files;

  public StateReset(Settings settings) {
    Path home = settings.home().path();
    addresses = home.resolve(SeenAddresses.FILE_NAME);
    files =
        List.of(
            new Known(addresses, "the addresses seen in mail"),
            new Known(
                settings.path(Setting.PROTON_STATE_FILE, "state.json"),
                "rate limits spent, poll cursors and the list of saved attachments"),
            new Known(home.resolve(AllowList.FILE_NAME), "the recipients that you allowed"),
            new Known(home.resolve("undo.json"), "the changes that can be undone"),
            new Known(
                settings.sharedHome().path().resolve(ReleasedSecrets.FILE_NAME),
                "which secrets from Proton Pass must stay out of mail"));
  }

  /** What {@link #remove} would take now. */
  public List<Finding> toRemove() {
    return findings().stream().filter(found -> goes(found.file(), found.condition())).toList();
  }

  /** The files of a newer release, which are never touched. */
  public List<Finding> newer() {
    return findings().stream().filter(found -> found.condition() == Condition.NEWER).toList();
  }

  /** Removes those of the agreed files that, looked at again under their locks, still must go. */
  public List<Path> remove(List<Finding> agreed) {
    return agreed.stream()
        .map(Finding::file)
        .filter(file -> new StateFile(file).removeIf(condition -> goes(file, condition)))
        .toList();
  }

  private boolean goes(Path file, Condition condition) {
    return condition == Condition.DAMAGED
        || (condition == Condition.SOUND && file.equals(addresses));
  }

  private List<Finding> findings() {
    return files.stream()
        .map(
            known ->
                new Finding(known.file(), known.holds(), new StateFile(known.file()).condition()))
        .toList();
  }
}
