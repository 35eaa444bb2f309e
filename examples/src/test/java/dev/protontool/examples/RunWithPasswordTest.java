package dev.protontool.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.pass.Pass;
import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxPass;
import dev.protontool.sandbox.pass.SandboxShare;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunWithPasswordTest {
  @Test
  void theChildReadsTheExactPasswordAndItsStatusComesBack(@TempDir Path home) throws IOException {
    SandboxItem login = SandboxItem.login("Registry").with("password", " 鍵 $x ");
    Path received = home.resolve("received");
    List<String> child = List.of("sh", "-c", "cat >\"$0\"; exit 7", received.toString());
    try (SandboxPass vault =
        SandboxPass.start(List.of(SandboxShare.vault("Work", List.of(login))))) {
      Map<String, String> settings = new HashMap<>(vault.environment());
      settings.put("PROTON_TOOL_HOME", home.toString());
      try (Pass pass =
          Pass.open(settings, (request, patience) -> request.contains("Field: password"))) {
        assertThat(RunWithPassword.run(pass, "registry", child)).isEqualTo(7);
      }
    }
    assertThat(Files.readString(received)).isEqualTo(" 鍵 $x ");
  }
}
