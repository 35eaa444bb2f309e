package dev.protontool.pass.internal.handoff;

import dev.protontool.safety.shared.files.OwnerOnly;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.files.SharedLock;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** Puts the ES module into the private folder, since Node cannot import from a jar. */
record ConsumerModule(PrivateFolder home) {
  private static final String NAME = "with-field-handoff.mjs";

  URI publish() throws IOException {
    Path file = home.path().resolve(NAME);
    try (InputStream in = Objects.requireNonNull(ConsumerModule.class.getResourceAsStream(NAME))) {
      byte[] source = in.readAllBytes();
      return SharedLock.holding(
          file.resolveSibling(NAME + ".lock"),
          () -> {
            if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), source)) {
              OwnerOnly.replace(file, source);
            }
            return file.toUri();
          });
    }
  }
}
