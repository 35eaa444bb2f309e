package dev.protontool.pass.internal.program;

import dev.protontool.safety.shared.files.OwnerOnly;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** The folder of pass-cli's login, which pass-cli deletes whole when it logs out. */
record SessionFolder(Path path) {
  /** Inside, so that it never outlives the login that it describes. */
  private static final String RECORD = "proton-tool.properties";

  boolean holdsLogin() {
    return Files.exists(path.resolve("session.json")) || Files.exists(path.resolve("pass-cli.db"));
  }

  boolean holdsKey() {
    return Files.exists(path.resolve("local.key"));
  }

  /** How the login was seen to open. */
  Optional<KeyPlace> recorded() throws IOException {
    Properties record = new Properties();
    try (InputStream in = Files.newInputStream(path.resolve(RECORD))) {
      record.load(in);
    } catch (NoSuchFileException | IllegalArgumentException none) {
      return Optional.empty();
    }
    return Optional.ofNullable(record.getProperty("provider"))
        .map(
            provider ->
                new KeyPlace(
                    provider,
                    record.getProperty("keyring", "kernel"),
                    record.getProperty("bus", "")));
  }

  void record(KeyPlace place) throws IOException {
    if (holdsLogin()) {
      Properties record = new Properties();
      record.putAll(
          Map.of("provider", place.provider(), "keyring", place.keyring(), "bus", place.bus()));
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      record.store(bytes, "Where this login keeps its key");
      OwnerOnly.replace(path.resolve(RECORD), bytes.toByteArray());
    }
  }

  /** The login's files, which are encrypted. */
  Map<Path, byte[]> copy() throws IOException {
    Map<Path, byte[]> files = new HashMap<>();
    try (Stream<Path> all = Files.walk(path)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(file, Files.readAllBytes(file));
      }
    }
    return files;
  }

  void restore(Map<Path, byte[]> copy) throws IOException {
    for (Map.Entry<Path, byte[]> file : copy.entrySet()) {
      OwnerOnly.replace(file.getKey(), file.getValue());
    }
  }
}
