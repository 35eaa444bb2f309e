package dev.protontool.mail.internal.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.internal.network.Endpoint;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.files.StateFile.Section;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A profile's passwords. Each is bound to its user, host and ports, so settings that name another
 * find none. The store is asked only for what setup has put there, as asking may raise a dialog.
 */
public final class StoredPasswords {
  /** Whose password it is, and the only server that may be given it. */
  public record Owner(String user, String host, int port) {}

  /** For each entry, the ports that it is for. */
  record Bound(Map<String, List<Integer>> ports) {}

  private static final Section<Bound> BOUND =
      new Section<>("bound", Bound.class, new Bound(Map.of()));

  /** What keyring.json holds: the entries' names, and the D-Bus on which they were stored. */
  record Filed(List<String> entries, String bus) {}

  private static final Section<Filed> FILED =
      new Section<>("filed", Filed.class, new Filed(List.of(), ""));

  private static final String IN_FOLDER = "#";

  private final Settings settings;
  private final Function<String, CredentialStore> storeOnBus;
  private final Path file;
  private final Map<String, Secret> fetched = new HashMap<>();

  public StoredPasswords(Settings settings) {
    this(settings, bus -> systemStore(settings.environment(), bus));
  }

  public StoredPasswords(Settings settings, Function<String, CredentialStore> storeOnBus) {
    this.settings = settings;
    this.storeOnBus = storeOnBus;
    this.file = settings.home().path().resolve("keyring.json");
  }

  public boolean isEmpty() {
    return filed().entries().isEmpty();
  }

  public synchronized Optional<Secret> read(Owner owner) {
    String entry =
        filed().entries().stream()
            .filter(
                filed ->
                    filed.split(IN_FOLDER, 2)[0].equals(nameOf(owner))
                        && portsOf(filed, owner.host()).contains(owner.port()))
            .findFirst()
            .orElse(null);
    if (entry == null) {
      return Optional.empty();
    }
    if (!fetched.containsKey(entry)) {
      try {
        storeOnBus.apply(filed().bus()).read(entry).ifPresent(found -> fetched.put(entry, found));
      } catch (IOException e) {
        throw unavailable(
            e, "Start or unlock it, or set PROTON_BRIDGE_PASSWORD in the environment.");
      }
    }
    return Optional.ofNullable(fetched.get(entry));
  }

  /** After a refused login, so that the next one sees a password that setup has since replaced. */
  public synchronized void forgetFetched() {
    fetched.clear();
  }

  /** Stores these passwords, and removes the other entries that only this profile can have. */
  public synchronized void replaceAll(Map<Owner, Secret> passwords) {
    boolean oneForAll = passwords.values().stream().map(Secret::reveal).distinct().count() == 1;
    Map<String, List<Owner>> owners =
        passwords.keySet().stream()
            .collect(
                Collectors.groupingBy(
                    owner -> nameOf(owner) + folderMark() + (oneForAll ? "" : "." + owner.port()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<String> entries = List.copyOf(owners.keySet());
    Filed before = filed();
    CredentialStore store = storeOnBus.apply(before.bus());
    fetched.clear();
    try {
      for (Map.Entry<String, List<Owner>> one : owners.entrySet()) {
        String entry = one.getKey();
        Secret password = Objects.requireNonNull(passwords.get(one.getValue().get(0)));
        store.write(entry, password);
        if (store.read(entry).map(Secret::reveal).filter(password.reveal()::equals).isEmpty()) {
          throw new IOException("it did not keep the password");
        }
      }
      for (String old : before.entries()) {
        if (!entries.contains(old) && old.contains(folderMark())) {
          store.delete(old);
        }
      }
    } catch (IOException e) {
      throw unavailable(e, "The password was not saved.");
    }
    String bus = settings.environment().getOrDefault(SessionBus.VARIABLE, before.bus());
    Map<String, List<Integer>> ports = new HashMap<>();
    owners.forEach((entry, its) -> ports.put(entry, its.stream().map(Owner::port).toList()));
    new StateFile(file).update(BOUND, unused -> new Bound(ports));
    new StateFile(file).update(FILED, unused -> new Filed(entries, bus));
  }

  /** Release 0.1.0 stored no port, so such an entry is bound to those in force at its next use. */
  private List<Integer> portsOf(String entry, String host) {
    StateFile keyring = new StateFile(file);
    List<Integer> bound = keyring.read(BOUND).ports().get(entry);
    if (bound != null) {
      return bound;
    }
    List<Integer> inForce =
        Stream.of(Endpoint.imap(settings.inForce()), Endpoint.smtp(settings.inForce()))
            .filter(server -> server.host().equals(host))
            .map(Endpoint::port)
            .toList();
    try {
      keyring.update(
          BOUND,
          stored -> {
            Map<String, List<Integer>> ports = new HashMap<>(stored.ports());
            ports.putIfAbsent(entry, inForce);
            return new Bound(ports);
          });
    } catch (ToolException e) {
      // Reading mail works in a folder that cannot be written; the next use binds it.
    }
    return inForce;
  }

  private Filed filed() {
    try {
      return new StateFile(file).read(FILED);
    } catch (ToolException e) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "%s cannot be understood. Delete it, then run %s."
              .formatted(file, settings.profile().command("mail setup")),
          e);
    }
  }

  /** Keeps apart the entries of two private folders. Those of release 0.1.0 lack it. */
  String folderMark() {
    return IN_FOLDER + Fingerprints.of(settings.sharedHome().path().normalize().toString(), 6);
  }

  private String nameOf(Owner owner) {
    String user = URLEncoder.encode(owner.user().toLowerCase(Locale.ROOT), UTF_8);
    return settings.profile().name() + "/" + user + "@" + owner.host();
  }

  CredentialStore store() {
    return storeOnBus.apply(filed().bus());
  }

  static ToolException unavailable(IOException cause, String next) {
    return new ToolException(
        ErrorCode.KEYRING_UNAVAILABLE,
        "The system's credential store cannot be used: " + cause.getMessage() + ". " + next,
        cause);
  }

  private static CredentialStore systemStore(Map<String, String> environment, String bus) {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    if (system.startsWith("mac")) {
      return new Keychain("/usr/bin/security");
    }
    if (system.startsWith("windows")) {
      String windows = System.getenv("SystemRoot");
      return new CredentialManager(
          (windows == null ? "C:\\Windows" : windows)
              + "\\System32\\WindowsPowerShell\\v1.0\\powershell.exe");
    }
    return new SecretService(SessionBus.address(environment, bus));
  }
}
