package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Thorough, since it fetches the client with npm. */
@Tag("thorough")
class TypeScriptClientIT {
  private static final String SDK = "@modelcontextprotocol/client@2.6.0";
  private static final String SCRIPT = "typescript-client.mjs";

  @ParameterizedTest
  @CsvSource({"2026-07-28, true", "2026-07-28, false", "2025-06-18, true", "2024-11-05, false"})
  void theOfficialClientSearchesAndSendsOnlyWhatIsApproved(
      String version, boolean approves, @TempDir Path home) throws Exception {
    List<String> command = new ArrayList<>(List.of(OutsideProgram.require("node")));
    command.addAll(List.of(install().toString(), version, String.valueOf(approves)));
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
      assertThat(seen.path("version").asText()).isEqualTo(version);
      assertThat(seen.path("prompts"))
          .map(JsonNode::asText)
          .containsExactly("triage", "awaiting_reply", "clean_up");
      assertThat(seen.at("/prompt/messages/0/content/text").asText()).contains("search_mail");
      assertThat(seen.path("questions")).singleElement().asString().contains("grace@else.example");
      assertThat(seen.at("/send/isError").asBoolean()).isEqualTo(!approves);
      assertThat(account.bridge().deliveries()).hasSize(approves ? 1 : 0);
      Stream.of("search", "send").map(seen::path).forEach(McpSession::assertFitsEveryClient);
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
