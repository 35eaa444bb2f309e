package dev.protontool.mcp.mail;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Accounts;
import dev.protontool.mail.Mail;
import dev.protontool.mcp.common.tools.Tool;
import dev.protontool.mcp.common.tools.ToolReference;
import dev.protontool.safety.Mode;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Operation;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.json.schema.jackson2.DefaultJsonSchemaValidator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolTableTest {
  private static final Path REFERENCE = Path.of("../docs/tools.md");
  private static final String MARKER =
      "<!-- The rest is generated: mvn test -pl mcp-mail -am -Dupdate.docs -->\n\n";

  private List<Tool> tools;

  @BeforeEach
  void readTable(@TempDir Path home) {
    try (Mail mail = Mail.open(Map.of("PROTON_TOOL_HOME", home.toString()))) {
      tools = MailServer.of(Accounts.of(Map.of("default", mail))).tools();
    }
  }

  @Test
  void theToolReferenceIsCurrent() throws IOException {
    String page = Files.readString(REFERENCE);
    assertThat(page).contains(MARKER);
    String current =
        page.substring(0, page.indexOf(MARKER)) + MARKER + ToolReference.markdown(tools);
    if (System.getProperty("update.docs") != null) {
      Files.writeString(REFERENCE, current);
    }
    assertThat(Files.readString(REFERENCE))
        .as("docs/tools.md; -Dupdate.docs rewrites it")
        .isEqualTo(current);
  }

  @Test
  void noDescriptionBreaksItsTable() {
    assertThat(ToolReference.markdown(tools).lines().filter(line -> line.startsWith("| `")))
        .anyMatch(row -> row.contains("is:unread\\|read"))
        .allSatisfy(row -> assertThat(row.split("(?<!\\\\)\\|")).hasSize(4));
  }

  @Test
  void theReferenceNamesTheToolsThatSendAndThoseThatNeedConfirming() throws IOException {
    assertThat(toolsInRow("`full`"))
        .isEqualTo(toolsThat(effect -> !effect.isAllowedIn(Mode.ORGANISE)));
    assertThat(toolsInRow("Always")).isEqualTo(toolsThat(effect -> effect.needsConfirming(1)));
    assertThat(toolsInRow("For more than one message"))
        .isEqualTo(toolsThat(effect -> effect.needsConfirming(2) && !effect.needsConfirming(1)));
  }

  private Set<String> toolsInRow(String heading) throws IOException {
    String row =
        Files.readAllLines(REFERENCE).stream()
            .filter(line -> line.startsWith("| " + heading))
            .findFirst()
            .orElseThrow();
    return tools.stream()
        .map(Tool::name)
        .filter(name -> row.contains("`" + name + "`"))
        .collect(toSet());
  }

  private Set<String> toolsThat(Predicate<Effect> test) {
    return Stream.of(Operation.values())
        .filter(operation -> test.test(operation.effect()))
        .map(Operation::toString)
        .filter(name -> tools.stream().anyMatch(tool -> tool.name().equals(name)))
        .collect(toSet());
  }

  @Test
  void everySchemaIsValid() {
    JsonSchemaValidator validator = new DefaultJsonSchemaValidator();
    assertThat(tools)
        .isNotEmpty()
        .allMatch(tool -> validator.validateSchema(tool.inputSchema()).valid());
  }
}
