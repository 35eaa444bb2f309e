package dev.protontool.safety.shared.reset;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.files.StateFile.Condition;
import dev.protontool.safety.shared.intake.AddressMigration;
import dev.protontool.safety.shared.intake.SeenAddresses;
import dev.protontool.safety.shared.outgoing.AllowList;
import dev.protontool.safety.shared.pins.CertificatePins;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import dev.protontool.safety.shared.service.ServiceRecord;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Forgets the addresses seen and any damaged state file, and nothing else. */
public final class StateReset {
  private static final String ADDRESSES = "the addresses seen in mail";
  private static final String SECRETS = "which secrets from Proton Pass must stay out of mail";

  /** A state file, as it was found. */
  public record Finding(Path file, String holds, Condition condition) {}

  private final PrivateFolder shared;
  private final Map<Path, String> known = new LinkedHashMap<>();

  public StateReset(Settings settings) {
    shared = settings.sharedHome();
    Path home = settings.home().path();

    known.put(
        settings.path(Setting.PROTON_STATE_FILE, "state.json"),
        "rate limits spent, poll cursors and the list of saved attachments");
    known.put(home.resolve(AllowList.FILE_NAME), "the recipients that you allowed");
    known.put(ServiceRecord.of(settings).file(), "how the service was installed");
    for (File account :
        Objects.requireNonNullElse(
            home.resolve("later").toFile().listFiles(File::isDirectory), new File[0])) {
      known.put(
          account.toPath().resolve("orders.json"),
          "snoozes, scheduled mail, reminders and rules; their mail stays under Later and in Drafts");
      known.put(account.toPath().resolve("seen.json"), "which mail the rules have looked at");
    }
    known.put(home.resolve("undo.json"), "the changes that can be undone");
    known.put(shared.path().resolve(ReleasedSecrets.FILE_NAME), SECRETS);
    known.put(shared.path().resolve(ReleasedSecrets.KEY_FILE_NAME), SECRETS);
    known.put(
        shared.path().resolve(CertificatePins.FILE_NAME), "the certificates of local mail servers");
  }

  /** What {@link #remove} would take now. */
  public List<Finding> toRemove() {
    List<Finding> found = new ArrayList<>();
    try {
      if (SeenAddresses.anyIn(shared)) {
        found.add(new Finding(SeenAddresses.folderIn(shared), ADDRESSES, Condition.SOUND));
      }
    } catch (IOException e) {
      throw unusable(e);
    }
    findings().stream().filter(one -> goes(one, one.condition())).forEach(found::add);
    return found;
  }

  /** The files of a newer release, which are never touched. */
  public List<Finding> newer() {
    return findings().stream().filter(found -> found.condition() == Condition.NEWER).toList();
  }

  /** Removes those of the agreed files that, looked at again under their locks, still must go. */
  public List<Path> remove(List<Finding> agreed) {
    return agreed.stream().filter(this::remove).map(Finding::file).toList();
  }

  private boolean remove(Finding agreed) {
    if (!agreed.file().equals(SeenAddresses.folderIn(shared))) {
      return new StateFile(agreed.file()).removeIf(condition -> goes(agreed, condition));
    }
    try {
      SeenAddresses.forgetAllIn(shared);
      return true;
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  private static boolean goes(Finding found, Condition now) {
    return now == Condition.DAMAGED || (now == Condition.SOUND && found.holds().equals(ADDRESSES));
  }

  private List<Finding> findings() {
    Map<Path, String> files = new LinkedHashMap<>();
    AddressMigration.filesIn(shared).forEach(file -> files.put(file, ADDRESSES));
    files.putAll(known);
    return files.entrySet().stream()
        .map(
            file ->
                new Finding(
                    file.getKey(), file.getValue(), new StateFile(file.getKey()).condition()))
        .toList();
  }

  private ToolException unusable(IOException cause) {
    return new ToolException(
        ErrorCode.FAILED,
        SeenAddresses.folderIn(shared)
            + " cannot be emptied. Check that it is a folder, and its permissions.",
        cause);
  }
}
