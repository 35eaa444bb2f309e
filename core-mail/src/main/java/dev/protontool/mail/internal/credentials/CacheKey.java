package dev.protontool.mail.internal.credentials;

import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.files.SharedLock;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;
import java.util.function.Supplier;

/** The key of the cache on disk: the one given, or else one that is made and kept in the store. */
public final class CacheKey {
  private static final int SHORTEST = 32;

  private CacheKey() {}

  /** Checks the setting now, and leaves the store alone until the key is needed. */
  public static Supplier<Secret> of(Settings settings, StoredPasswords stored) {
    Optional<Secret> given = settings.secret(Setting.PROTON_CACHE_KEY);
    if (given.filter(key -> key.reveal().length() < SHORTEST).isPresent()) {
      throw settings.invalid(
          Setting.PROTON_CACHE_KEY,
          "at least " + SHORTEST + " random characters, as from openssl rand -base64 32");
    }
    return () -> given.orElseGet(() -> fromStore(settings, stored));
  }

  /** Takes it out of the store, so that no copy of the cache, as in a backup, can be opened. */
  public static void remove(Settings settings, StoredPasswords stored) {
    if (settings.secret(Setting.PROTON_CACHE_KEY).isPresent()) {
      return;
    }
    String entry = entry(settings, stored);
    try {
      stored.store().delete(entry);
    } catch (IOException e) {
      throw StoredPasswords.unavailable(
          e, "The cache is gone from the disk, but its key may still be there, as " + entry + ".");
    }
  }

  private static String entry(Settings settings, StoredPasswords stored) {
    return settings.profile().name() + "/cache" + stored.folderMark();
  }

  private static Secret fromStore(Settings settings, StoredPasswords stored) {
    String entry = entry(settings, stored);
    try {
      CredentialStore store = stored.store();
      // Two first runs must not each make one.
      return SharedLock.holding(
          settings.home().path().resolve("cache.lock"),
          () -> {
            Optional<Secret> key = store.read(entry);
            if (key.isEmpty()) {
              byte[] random = new byte[SHORTEST];
              new SecureRandom().nextBytes(random);
              store.write(
                  entry,
                  new Secret(Base64.getUrlEncoder().withoutPadding().encodeToString(random)));
              key = store.read(entry);
            }
            return key.orElseThrow(() -> new IOException("it did not keep the key"));
          });
    } catch (IOException e) {
      throw StoredPasswords.unavailable(
          e, "Start or unlock it, or set PROTON_CACHE_KEY in the environment.");
    }
  }
}
