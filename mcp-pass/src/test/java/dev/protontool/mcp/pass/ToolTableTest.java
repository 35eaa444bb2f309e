package dev.protontool.mcp.pass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mcp.common.tools.Tool;
import dev.protontool.pass.Pass;
import io.modelcontextprotocol.json.schema.jackson2.DefaultJsonSchemaValidator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolTableTest {
  @TempDir Path home;

  @Test
  void theManualHasARowForEveryToolWithAllItsArguments() throws IOException {
    List<String> manual = Files.readAllLines(Path.of("../docs/pass.md"));
    assertThat(tools("0")).hasSize(11);
    for (Tool tool : tools("0")) {
      assertThat(manual)
          .as(tool.name())
          .filteredOn(line -> line.startsWith("| `" + tool.name() + "`"))
          .anyMatch(
              row ->
                  tool.parameters().stream()
                      .allMatch(parameter -> row.contains("`" + parameter.name() + "`")));
    }
  }

  @Test
  void everySchemaIsValid() {
    DefaultJsonSchemaValidator validator = new DefaultJsonSchemaValidator();
    assertThat(tools("0")).allMatch(tool -> validator.validateSchema(tool.inputSchema()).valid());
  }

  @Test
  void readFieldWarnsAndIsLeftOutWhenSecretReadsAreOff() {
    assertThat(tools("0"))
        .anyMatch(
            tool ->
                tool.name().equals("read_field")
                    && tool.description().contains("enters the conversation"));
    assertThat(tools("1"))
        .extracting(Tool::name)
        .hasSize(10)
        .contains("create_field_handoff")
        .doesNotContain("read_field");
  }

  private List<Tool> tools(String disableSecretRead) {
    Map<String, String> settings =
        Map.of(
            "PROTON_TOOL_HOME",
            home.toString(),
            "PROTON_PASS_HANDOFF_DIR",
            home.resolve("handoff").toString(),
            "PROTON_PASS_DISABLE_SECRET_READ",
            disableSecretRead,
            "PROTON_PASS_ALLOW_CREATE",
            "1");
    try (Pass pass = Pass.open(settings)) {
      return PassServer.of(pass).tools();
    }
  }
}
