package dev.protontool.mail.internal.view;

import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.StateFile;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The UIDVALIDITY last reported for each folder, which a read that gives none is checked against.
 * Reading goes on from memory when the state file cannot be used.
 */
public final class ReportedNumbering {
  record Stored(Map<String, Map<String, Long>> accounts) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("uidvalidity", Stored.class, new Stored(Map.of()));

  private final StateFile state;
  private final String account;
  private final Map<String, Long> reportedHere = new ConcurrentHashMap<>();

  public ReportedNumbering(StateFile state, String account) {
    this.state = state;
    this.account = account;
  }

  /** What this process said comes first: its caller has not seen what another process said. */
  public Optional<Long> last(String folder) {
    try {
      return Optional.ofNullable(reportedHere.get(folder))
          .or(() -> Optional.ofNullable(ofAccount(state.read(SECTION)).get(folder)));
    } catch (ToolException e) {
      return Optional.empty();
    }
  }

  public void remember(Map<String, Long> reported) {
    if (reported.isEmpty()) {
      return;
    }
    reportedHere.putAll(reported);
    try {
      if (!ofAccount(state.read(SECTION)).entrySet().containsAll(reported.entrySet())) {
        state.update(SECTION, stored -> with(stored, reported));
      }
    } catch (ToolException e) {
      // Still known to this process.
    }
  }

  private Stored with(Stored stored, Map<String, Long> reported) {
    Map<String, Long> folders = new HashMap<>(ofAccount(stored));
    folders.putAll(reported);
    Map<String, Map<String, Long>> accounts = new HashMap<>(stored.accounts());
    accounts.put(account, folders);
    return new Stored(accounts);
  }

  private Map<String, Long> ofAccount(Stored stored) {
    return stored.accounts().getOrDefault(account, Map.of());
  }
}
