package dev.protontool.mail.internal.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.files.StateFile;
import dev.protontool.safety.internal.files.StateFile.Section;
import dev.protontool.safety.internal.settings.Settings;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A profile's passwords. Each is filed under its user and host, so settings that name another host
 * find none. The store is asked only for what setup has put there, as asking may raise a dialog.
 */
public final class StoredPasswords {
  /** Whose password it is, and the only host that may be given it. */
  public record Owner(String user, String host) {}

  /** What keyring.json holds: the entries' names, and the D-Bus on which they were stored. */
  record Filed(List<String> entries, String bus) {}

  private static final Section<Filed> FILED =
      new Section<>("filed", Filed.class, new Filed(List.of(), ""));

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
    String entry = entry(owner);
    if (!fetched.containsKey(entry) && filed().entries().contains(entry)) {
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

  /** Stores the password for these owners, and removes the profile's other entries. */
  public synchronized void replaceAll(List<Owner> owners, Secret password) {
    List<String> entries = owners.stream().map(this::entry).distinct().toList();
    Filed before = filed();
    CredentialStore store = storeOnBus.apply(before.bus());
    fetched.clear();
    try {
      for (String entry : entries) {
        store.write(entry, password);
        if (store.read(entry).map(Secret::reveal).filter(password.reveal()::equals).isEmpty()) {
          throw new IOException("it did not keep the password");
        }
      }
      for (String old : before.entries()) {
        if (!entries.contains(old)) {
          store.delete(old);
        }
      }
    } catch (IOException e) {
      throw unavailable(e, "The password was not saved.");
    }
    String bus = settings.environment().getOrDefault(SessionBus.VARIABLE, before.bus());
    new StateFile(file).update(FILED, unused -> new Filed(entries, bus));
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

  private String entry(Owner owner) {
    String user = URLEncoder.encode(owner.user().toLowerCase(Locale.ROOT), UTF_8);
    return settings.profile().name() + "/" + user + "@" + owner.host();
  }

  private static ToolException unavailable(IOException cause, String next) {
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
