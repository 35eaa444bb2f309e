package dev.protontool.mcp.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.mail.Accounts;
import dev.protontool.mail.Mail;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What each mode offers, as a client sees it. No account is set up, so nothing connects. */
class ModesTest {
  private static final String LIST = "'method':'tools/list'";

  @TempDir private Path home;

  @Test
  void theWholeListIsUnderTwentyEightKilobytes() throws Exception {
    assertThat(answer("full", LIST).toString().length()).isLessThan(28_000);
  }

  @Test
  void eachModeAddsToolsToTheOneBefore() throws Exception {
    JsonNode readonly = answer("readonly", LIST);
    List<String> organise = names(answer("organise", LIST));

    assertThat(readonly.findValuesAsText("readOnlyHint")).containsOnly("true");
    assertThat(organise).containsAll(names(readonly)).contains("mark", "create_draft", "undo");
    assertThat(names(answer("full", LIST)))
        .filteredOn(name -> !organise.contains(name))
        .containsExactly(
            "send", "reply", "forward", "respond_to_invite", "send_draft", "unsubscribe");
  }

  @Test
  void aRemovedToolIsRefusedAndAuditedWhateverItsArguments() throws Exception {
    JsonNode result =
        answer("organise", "'method':'tools/call','params':{'name':'reply','arguments':{'x':1}}")
            .path("result");

    assertThat(result.path("isError").asBoolean()).isTrue();
    assertThat(result.at("/structuredContent/error").asText()).isEqualTo("not_permitted");
    assertThat(home.resolve("audit.log"))
        .content(UTF_8)
        .contains("\"tool\":\"reply\",\"outcome\":\"refused\"");
  }

  private static List<String> names(JsonNode reply) {
    return reply.at("/result/tools").findValuesAsText("name");
  }

  private JsonNode answer(String mode, String request) throws Exception {
    String input =
        "{'jsonrpc':'2.0','id':0,'method':'initialize','params':{'protocolVersion':'2025-06-18','capabilities':{},'clientInfo':{'name':'test','version':'1'}}}\n{'jsonrpc':'2.0','id':1,"
            + request
            + "}";
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (Mail mail = Mail.open(Map.of("PROTON_TOOL_HOME", home.toString(), "PROTON_MODE", mode))) {
      MailServer.of(Accounts.of(Map.of("default", mail)))
          .serve(new ByteArrayInputStream(input.replace('\'', '"').getBytes(UTF_8)), out);
    }
    return new ObjectMapper().readTree(out.toString(UTF_8).lines().toList().get(1));
  }
}
