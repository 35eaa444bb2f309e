package dev.protontool.mail.internal.credentials;

import dev.protontool.safety.Secret;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The macOS Keychain, through the system's {@code security} program. */
record Keychain(String program) implements CredentialStore {

  @Override
  public Optional<Secret> read(String entry) throws IOException {
    return StoreProgram.read(
        List.of(program, "find-generic-password", "-s", SERVICE, "-a", entry, "-w"), "");
  }

  /** Its interactive mode takes the command on stdin, where other users cannot see it. */
  @Override
  public void write(String entry, Secret password) throws IOException {
    StoreProgram.run(
        List.of(program, "-i"),
        "add-generic-password -U -s %s -a %s -w %s\n"
            .formatted(SERVICE, entry, StoreProgram.encoded(password)));
  }

  @Override
  public void delete(String entry) throws IOException {
    StoreProgram.run(List.of(program, "delete-generic-password", "-s", SERVICE, "-a", entry), "");
  }
}
