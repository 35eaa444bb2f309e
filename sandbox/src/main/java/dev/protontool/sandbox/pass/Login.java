package dev.protontool.sandbox.pass;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** A login's files and its key. As with the real program, a run in the wrong keyring wipes them. */
final class Login {
  private final Path folder;
  volatile PassKeyStore keyStore = PassKeyStore.FILE;

  Login(Path sessionFolder) {
    folder = sessionFolder.resolve(".session");
  }

  boolean exists() {
    return Files.exists(folder.resolve("session.json"));
  }

  void create() {
    try {
      Files.writeString(Files.createDirectories(folder).resolve("session.json"), "encrypted");
      if (keyStore == PassKeyStore.FILE) {
        Files.writeString(folder.resolve("local.key"), "key");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void wipe() {
    Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of).forEach(File::delete);
    folder.toFile().delete();
  }

  void unlock(Map<String, String> environment) {
    PassKeyStore used = PassKeyStore.chosenBy(environment);
    if (used == PassKeyStore.ENVIRONMENT
        && !environment.containsKey("PROTON_PASS_ENCRYPTION_KEY")) {
      throw Exit.error(
          "Error creating client",
          "PROTON_PASS_ENCRYPTION_KEY environment variable must be set and non-empty when using env key provider");
    }
    if (used == PassKeyStore.DBUS && !environment.containsKey("DBUS_SESSION_BUS_ADDRESS")) {
      throw Exit.error(
          "Error creating client", "Linux keyring: D-Bus secret service is not available");
    }
    if (used == keyStore) {
      return;
    }
    if (used == PassKeyStore.FILE || used == PassKeyStore.ENVIRONMENT) {
      throw Exit.error("Error creating client", "Failed to open encrypted database: " + folder);
    }
    wipe();
    throw Exit.error("Local encryption key not found but local data exists. Forcing logout.");
  }
}
