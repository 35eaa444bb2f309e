package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypeScriptClientIT {
  private static final String SDK = "@modelcontextprotocol/sdk@1.32.3";
  private static final String SCRIPT = "typescript-client.mjs";

  @Test
  void theOfficialClientListsTheToolsAndCompletesASearch(@TempDir Path home) throws Exception {
    List<String> command = new ArrayList<>(List.of(OutsideProgram.require("node")));
    command.add(install().toString());
    command.addAll(BuiltJar.MCP_MAIL.command());

    try (TestAccount account = TestAccount.start(home)) {
      account.deliver("Archive", "七月の請求書", "Thank you.");
      Finished client = Finished.run(BuiltJar.isolated(account.environment()).command(command));

      assertThat(client.status()).as(client.err()).isZero();
      JsonNode seen = client.jsonLines().get(0);
      assertThat(seen.path("errors")).isEmpty();
      assertThat(seen.path("tools")).map(JsonNode::asText).contains("search_mail", "poll_folder");
      assertThat(seen.at("/search/structuredContent/messages/0/subject").asText())
          .isEqualTo("七月の請求書");
    }
  }

  private static Path install() throws Exception {
    Path folder = NpmPackage.install(SDK, "typescript-client");
    return Files.copy(
        Path.of("src/test/resources", SCRIPT),
        folder.resolve(SCRIPT),
        StandardCopyOption.REPLACE_EXISTING);
  }
}
