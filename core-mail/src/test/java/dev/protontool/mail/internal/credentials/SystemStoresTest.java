package dev.protontool.mail.internal.credentials;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.Secret;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class SystemStoresTest {
  private static final Secret PASSWORD = new Secret("hunter2 鍵\"\ndelete-keychain");
  private static final String ENCODED = StoreProgram.encoded(PASSWORD);

  @TempDir Path folder;

  @Test
  void aPasswordReachesASystemProgramByPipeAndNeverAsAnArgument() throws IOException {
    for (CredentialStore store : storesThat("echo " + ENCODED)) {
      store.write("entry", PASSWORD);

      assertThat(folder.resolve("input")).content().contains(ENCODED).doesNotContain("hunter2");
      assertThat(folder.resolve("arguments")).content().doesNotContain(ENCODED, "hunter2");
      assertThat(store.read("entry").map(Secret::reveal)).contains(PASSWORD.reveal());
    }
  }

  @Test
  void aMissingEntryIsToldApartFromAFailure() throws IOException {
    for (CredentialStore store : storesThat("exit 44")) {
      assertThat(store.read("entry")).isEmpty();
    }
    for (CredentialStore store : storesThat("exit 1")) {
      assertThatThrownBy(() -> store.read("entry")).hasMessageContaining("locked");
    }
  }

  @Test
  void theBusIsTheNamedOneThenSetupsThenTheRuntimeFolders() throws IOException {
    Map<String, String> stripped = Map.of("XDG_RUNTIME_DIR", folder.toString());
    String atSetup = "unix:path=" + folder.resolve("old");
    assertThat(SessionBus.address(stripped, atSetup)).isEmpty();

    Path usual = Files.createFile(folder.resolve("bus"));
    assertThat(SessionBus.address(stripped, atSetup)).contains("unix:path=" + usual);

    Files.createFile(folder.resolve("old"));
    assertThat(SessionBus.address(stripped, atSetup + ",guid=1f")).contains(atSetup);
    assertThat(SessionBus.address(Map.of(SessionBus.VARIABLE, "named:"), atSetup))
        .contains("named:");
  }

  private List<CredentialStore> storesThat(String answer) throws IOException {
    Path program =
        Files.writeString(
            folder.resolve("program"),
            "#!/bin/sh\ncd \"$(dirname \"$0\")\"\necho \"$@\" >arguments\ncat >input\n" + answer);
    assertThat(program.toFile().setExecutable(true)).isTrue();
    return List.of(new Keychain(program.toString()), new CredentialManager(program.toString()));
  }
}
