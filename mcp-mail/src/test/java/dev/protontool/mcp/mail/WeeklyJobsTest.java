package dev.protontool.mcp.mail;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class WeeklyJobsTest {
  /** Claude Desktop refuses a prompt whose text is not the manifest's. */
  @Test
  void theBundleDeclaresEachPromptWordForWord() throws IOException {
    JsonNode manifest =
        new ObjectMapper().readTree(new File("../packages/src/bundle/mcp-mail.json"));

    assertThat(manifest.path("prompts"))
        .map(prompt -> prompt.valueStream().map(JsonNode::asText).toList())
        .containsExactlyElementsOf(
            WeeklyJobs.PROMPTS.stream()
                .map(prompt -> List.of(prompt.name(), prompt.description(), prompt.text()))
                .toList());
  }
}
