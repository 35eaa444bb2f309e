package dev.protontool.mail.internal.credentials;

import dev.protontool.safety.Secret;
import java.io.IOException;
import java.util.Optional;

/**
 * The system's store of passwords. An entry's name is ASCII with no space, quote or backslash. A
 * failure's message is a clause that says why, for the user.
 */
public interface CredentialStore {
  String SERVICE = "proton-tool";

  Optional<Secret> read(String entry) throws IOException;

  void write(String entry, Secret password) throws IOException;

  /** Does nothing if there is no such entry. */
  void delete(String entry) throws IOException;
}
