package dev.protontool.safety.shared.pins;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.settings.Settings;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The certificate that each local host and port first showed. Nothing vouches for a self-signed
 * one, so without this whoever took Bridge's port would be given its password.
 */
public final class CertificatePins {
  public static final String FILE_NAME = "certificates.json";

  /** A certificate that was refused, as SHA-256 fingerprints. */
  public record Change(String server, String pinned, String offered) {}

  /** Both go from host and port to a fingerprint. */
  record Stored(Map<String, String> pinned, Map<String, String> offered) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("certificates", Stored.class, new Stored(Map.of(), Map.of()));

  private final Settings settings;
  private final StateFile file;

  /** For a private folder that cannot be written, in which reading mail still works. */
  private final Map<String, String> unsaved = new ConcurrentHashMap<>();

  public CertificatePins(Settings settings) {
    this.settings = settings;
    this.file = new StateFile(settings.sharedHome().path().resolve(FILE_NAME));
  }

  /** Pins a server's first certificate, and refuses any other. */
  public void require(String server, byte[] certificate) {
    String shown = Fingerprints.inHex(certificate);
    Stored stored = file.read(SECTION);
    String pinned = stored.pinned().get(server);
    if (!shown.equals(pinned) || stored.offered().containsKey(server)) {
      String first = pinned != null ? pinned : unsaved.computeIfAbsent(server, unused -> shown);
      try {
        pinned =
            file.update(SECTION, now -> noting(now, server, first, shown)).pinned().get(server);
      } catch (ToolException e) {
        pinned = first;
      }
    }
    if (!shown.equals(pinned)) {
      throw new ToolException(
          ErrorCode.UNREACHABLE,
          "%s shows another certificate than before, so the password was not sent. First unlock the system's keychain and restart Bridge, which uses another certificate when it starts without the keychain. If that does not help, another program may have taken Bridge's port. Only if Bridge was reset or given a new certificate should the owner accept it at a terminal: %s"
              .formatted(server, settings.ownerCommand("trust")));
    }
  }

  /** The certificates that were refused, and not followed by the right one. */
  public List<Change> changes() {
    Stored stored = file.read(SECTION);
    return stored.offered().entrySet().stream()
        .map(
            offer ->
                new Change(
                    offer.getKey(),
                    stored.pinned().getOrDefault(offer.getKey(), ""),
                    offer.getValue()))
        .sorted(Comparator.comparing(Change::server))
        .toList();
  }

  /** Pins exactly the certificate that the owner was shown. */
  public void accept(Change change) {
    file.update(
        SECTION,
        stored -> {
          Map<String, String> pinned = new HashMap<>(stored.pinned());
          pinned.put(change.server(), change.offered());
          return noting(
              new Stored(pinned, stored.offered()),
              change.server(),
              change.offered(),
              change.offered());
        });
  }

  private static Stored noting(Stored stored, String server, String first, String shown) {
    Map<String, String> pinned = new HashMap<>(stored.pinned());
    Map<String, String> offered = new HashMap<>(stored.offered());
    if (pinned.computeIfAbsent(server, unused -> first).equals(shown)) {
      offered.remove(server);
    } else {
      offered.put(server, shown);
    }
    return new Stored(pinned, offered);
  }
}
