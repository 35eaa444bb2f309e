package dev.protontool.acceptance;

import static dev.protontool.acceptance.TestVault.LOGIN;
import static dev.protontool.acceptance.TestVault.MARKER;
import static dev.protontool.acceptance.TestVault.PASSWORD;
import static dev.protontool.acceptance.TestVault.field;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxShare;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ES module in Node, on receipts from the built server. */
class ConsumerModuleIT {
  private static TestVault vault;
  private static McpSession server;

  @BeforeAll
  static void start(@TempDir Path home) {
    vault = TestVault.start(home);
    server = McpSession.approving(BuiltJar.MCP_PASS, vault.environment());
  }

  @AfterAll
  static void stop() {
    server.close();
    vault.close();
  }

  @Test
  void ofTwentyRacingProcessesExactlyOneGetsTheValue() throws Exception {
    ProcessBuilder racer =
        node(
            receipt(),
            """
            console.log("ready");
            await new Promise(go => process.stdin.on("end", go).resume());
            await withFieldHandoff(receipt, value => console.log(value)).catch(() => console.log("lost"));
            """);
    List<Process> racers = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      racers.add(racer.start());
    }
    for (Process process : racers) {
      assertThat(process.inputReader(UTF_8).readLine()).isEqualTo("ready");
    }
    for (Process process : racers) {
      process.getOutputStream().close();
    }
    List<String> outcomes =
        racers.stream().flatMap(process -> process.inputReader(UTF_8).lines()).toList();
    assertThat(outcomes).hasSize(20).containsOnlyOnce(PASSWORD).containsOnly(PASSWORD, "lost");
    assertThat(vault.handoffs()).isEmptyDirectory();
  }

  @Test
  void neitherTheCallbacksResultNorItsErrorIsPassedOn() throws Exception {
    assertThat(run(receipt(), "console.log(await withFieldHandoff(receipt, async value => value))"))
        .isEqualTo(new Finished(0, "{ consumed: true }\n", ""));
    Finished threw =
        run(
            receipt(),
            "await withFieldHandoff(receipt, async value => { throw new Error(value); })");
    assertThat(threw.err()).contains("callback failed").doesNotContain(MARKER);
    assertThat(vault.handoffs()).isEmptyDirectory();
  }

  @Test
  void severalFieldsComeTogetherWithTheCodeOfTheMomentOfUse() throws Exception {
    Map<String, Object> arguments = field("");
    arguments.remove("field");
    arguments.put("fields", List.of("password", "totp"));
    String later =
        "const at = Date.now() + 45000; Date.now = () => at; const left = 30000 - at % 30000;"
            + "await withFieldHandoff(receipt, got => console.log(JSON.stringify({ ...got, at: left < 3000 ? at + left : at })))";

    JsonNode got = run(server.call("create_field_handoff", arguments), later).jsonLines().get(0);

    vault
        .sandbox()
        .setClock(Clock.fixed(Instant.ofEpochMilli(got.path("at").asLong()), ZoneOffset.UTC));
    ProcessBuilder passCli =
        BuiltJar.isolated(vault.environment())
            .command(
                vault.sandbox().executable().toString(),
                "item",
                "totp",
                "--share-id=" + TestVault.VAULT.id(),
                "--item-id=" + LOGIN.id(),
                "--output=json");
    assertThat(got.path("totp").asText())
        .hasSize(6)
        .isEqualTo(Finished.run(passCli).jsonLines().get(0).path("totp").asText());
    assertThat(got.path("password").asText()).isEqualTo(PASSWORD);
  }

  @Test
  void anExpiredOrForgedReceiptIsRefused(@TempDir Path folder) throws Exception {
    Path other = Files.writeString(folder.resolve("id_rsa"), "key");
    String use = "await withFieldHandoff(receipt, console.log)";
    ObjectNode receipt = receipt();
    Finished forged = run(receipt.deepCopy().put("file_path", other.toString()), use);
    Finished expired = run(receipt.put("expires_at", "2020-01-01T00:00:00Z"), use);
    assertThat(forged.err()).contains("not a handoff's receipt");
    assertThat(expired.err()).contains("has expired");
    assertThat(forged.out() + expired.out()).isEmpty();
    assertThat(other).exists();
    assertThat(vault.handoffs()).isEmptyDirectory();
  }

  @Test
  void chromiumLogsInWithAPasswordThatItsScriptNeverPrints(@TempDir Path profile) throws Exception {
    Map<String, String> chromium = Chromium.environment(profile);
    String password = MARKER + " 鍵&\"' ";
    HttpServer site =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    site.createContext("/", exchange -> loginPage(exchange, password));
    site.start();
    try (InputStream script = getClass().getResourceAsStream("/browser-login.mjs")) {
      String origin = "http://127.0.0.1:" + site.getAddress().getPort();
      List<SandboxItem> items =
          List.of(LOGIN.with("password", password).withUrl(origin + "/login"));
      vault.sandbox().setShares(List.of(SandboxShare.vault(TestVault.VAULT.name(), items)));
      Map<String, Object> arguments = field("password");
      arguments.put("origin", origin);

      ProcessBuilder node =
          node(
              server.call("create_field_handoff", arguments),
              new String(script.readAllBytes(), UTF_8));
      node.environment().putAll(chromium);
      node.environment().put("PAGE", origin + "/login");
      assertThat(Finished.run(node)).isEqualTo(new Finished(0, "Welcome\n", ""));
      assertThat(vault.handoffs()).isEmptyDirectory();
    } finally {
      site.stop(0);
      vault.sandbox().setShares(List.of(TestVault.VAULT));
    }
  }

  private static void loginPage(HttpExchange exchange, String password) throws IOException {
    try (exchange) {
      String form =
          URLDecoder.decode(new String(exchange.getRequestBody().readAllBytes(), UTF_8), UTF_8);
      String page =
          form.isEmpty()
              ? "<form method=post><input type=password name=password><button>Log in</button></form>"
              : form.equals("password=" + password)
                  ? "<h1>Welcome</h1>"
                  : "<h1>Wrong password</h1>";
      exchange.getResponseHeaders().add("Content-Type", "text/html; charset=utf-8");
      exchange.sendResponseHeaders(200, 0);
      exchange.getResponseBody().write(page.getBytes(UTF_8));
    }
  }

  private static ObjectNode receipt() {
    OutsideProgram.require("node");
    return (ObjectNode) server.call("create_field_handoff", field("password"));
  }

  private static Finished run(JsonNode receipt, String script) throws Exception {
    return Finished.run(node(receipt, script));
  }

  /** The script sees {@code receipt} and {@code withFieldHandoff}. */
  private static ProcessBuilder node(JsonNode receipt, String script) {
    String opening =
        "const receipt = %s; const { withFieldHandoff } = await import(receipt.consumer_module_url);\n"
            .formatted(receipt);
    return new ProcessBuilder(
        OutsideProgram.require("node"), "--input-type=module", "-e", opening + script);
  }
}
