package dev.protontool.acceptance;

import static dev.protontool.acceptance.BuiltJar.CLI;
import static dev.protontool.acceptance.Finished.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mail.servers.DovecotServer;
import dev.protontool.sandbox.SampleAccount;
import dev.protontool.sandbox.pass.SampleVaults;
import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineIT {
  private static TestAccount account;

  @BeforeAll
  static void start(@TempDir Path home) {
    account = TestAccount.start(home);
  }

  @AfterAll
  static void stop() {
    account.close();
  }

  @Test
  void theDemoTotalsTheInvoicesAndLeavesTheUsersSettingsAndFilesAlone(@TempDir Path home)
      throws Exception {
    Files.writeString(home.resolve("settings.json"), "not JSON");
    Map<String, String> environment = account.environmentWith("PROTON_TOOL_HOME", home.toString());
    environment.put("PROTON_IMAP_SECURITY", "none");

    Finished demo = Finished.run(CLI.process(environment, "demo"));

    assertThat(demo.err()).isEmpty();
    assertThat(demo.status()).isZero();
    assertThat(demo.out())
        .contains(String.format(Locale.ROOT, "%,.2f", SampleAccount.invoiceTotal()), "dmarc: fail")
        .contains("It got username, password, totp", "Refused (not_permitted)")
        .contains("That moved 4 messages", "4 are back", "Saved in Drafts", "the owner said no")
        .contains("may have planted", "one question, and the second none")
        .contains("Refused (secret_in_message)")
        .contains("Snoozed until Monday", "Woken: 1.", "Filed: 1.", "Issue 49: slugs")
        .containsPattern("\\p{IsHan}")
        .doesNotContain("\033", "No matches");
    String signUp =
        demo.out()
            .substring(
                demo.out().indexOf("Sign me up"), demo.out().indexOf("What if the assistant has"));
    assertThat(signUp)
        .containsOnlyOnce("The owner is asked")
        .contains("the form's email and password", "and the site accepts it")
        .containsPattern("tides\\.\\w+@alias.example");
    String beforeItIsRead = demo.out().substring(0, demo.out().indexOf("$ proton-tool pass read"));
    assertThat(beforeItIsRead)
        .contains("the password is the shop's")
        .doesNotContain(SampleVaults.SHOP_PASSWORD);
    assertThat(home.toFile().list()).containsExactly("settings.json");
  }

  @Test
  void aServedMailboxGivesTheSameObjectsToScriptsAndOverMcpAndLeavesNothingBehind(
      @TempDir Path folder) throws Exception {
    String raw = "From: sam@sender.example\r\nSubject: From the file\r\n\r\nHello.\r\n";
    Path mailbox =
        Files.writeString(
            folder.resolve("mailbox.jsonl"),
            "{\"folder\":\"INBOX\",\"arrived\":\"2026-07-01T09:30:00Z\",\"raw\":\"%s\"}\n"
                .formatted(Base64.getEncoder().encodeToString(raw.getBytes(UTF_8))));
    Process demo =
        CLI.process(
                account.environment(), "demo", "--serve", "--json", "--mailbox", mailbox.toString())
            .start();
    Map<String, String> served;
    try (BufferedReader out = demo.inputReader(UTF_8)) {
      served = JSON.readValue(out.readLine(), new TypeReference<>() {});
      JsonNode found =
          Finished.run(CLI.process(served, "mail", "search", "--from", "sam", "--json"))
              .jsonLines()
              .get(0);

      assertThat(served).containsEntry("PROTON_USER", "me@proton.example");
      assertThat(found.findValuesAsText("subject")).containsExactly("From the file");
      assertThat(Finished.run(CLI.process(served, "pass", "items")).out()).contains("Corner Shop");
      try (McpSession server = new McpSession(BuiltJar.MCP_MAIL, served)) {
        assertThat(server.call("search_mail", Map.of("from", "sam"))).isEqualTo(found);
      }
    } finally {
      demo.destroy();
      demo.waitFor();
    }
    assertThat(Path.of(served.get("PROTON_TOOL_HOME"))).doesNotExist();
    assertThat(Path.of(served.get("PASS_CLI_PATH")).getParent()).doesNotExist();
  }

  @Test
  void aPasswordThatIsNotAsciiWorksWithNoLocale(@TempDir Path server, @TempDir Path own)
      throws Exception {
    try (DovecotServer dovecot =
        DovecotServer.start(server, "passdb {", "driver = static", "args = password=Grüße", "}")) {
      Map<String, String> environment = new HashMap<>(dovecot.imapSettings("kim@proton.example"));
      environment.putAll(Map.of("PROTON_TOOL_HOME", own.toString(), "LC_ALL", "C"));
      ProcessBuilder folders = CLI.process(environment, "mail", "folders");
      // This JVM may have no locale either, so a shell spells the bytes.
      folders
          .command()
          .addAll(
              0,
              List.of(
                  "/bin/sh",
                  "-c",
                  "PROTON_BRIDGE_PASSWORD=$(printf 'Gr\\303\\274\\303\\237e') exec \"$@\"",
                  "sh"));

      assertThat(Finished.run(folders).out()).contains("INBOX");
    }
  }

  @Test
  void servingPrintsAClientConfigurationWithRealPaths() throws Exception {
    Process demo = CLI.process(account.environment(), "demo", "--serve").start();
    try (BufferedReader out = demo.inputReader(UTF_8)) {
      String opening =
          out.lines().takeWhile(line -> !line.equals("}")).collect(Collectors.joining());
      JsonNode server = JSON.readTree(opening + "}").at("/mcpServers/proton-mail-demo");

      assertThat(Path.of(server.path("command").asText())).isExecutable();
      assertThat(Path.of(server.at("/args/2").asText())).isEqualTo(BuiltJar.MCP_MAIL.path());
      assertThat(opening).contains("proton-pass-demo", BuiltJar.MCP_PASS.path().toString());
      assertThat(Path.of(server.at("/env/PROTON_TOOL_HOME").asText())).isDirectory();
    } finally {
      demo.destroy();
      demo.waitFor();
    }
  }

  @Test
  void theJarKnowsItsVersion() throws Exception {
    assertThat(Finished.run(CLI.process(account.environment(), "--version")).out())
        .matches("proton-tool \\d+\\.\\d+\\.\\d+.*\\R");
  }
}
