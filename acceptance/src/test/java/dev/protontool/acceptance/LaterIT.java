package dev.protontool.acceptance;

import static dev.protontool.acceptance.BuiltJar.CLI;
import static dev.protontool.acceptance.BuiltJar.MCP_MAIL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mail.Letter;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Timing;
import dev.protontool.safety.Intent;
import dev.protontool.sandbox.SandboxBridge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built programs with default settings, and stand-ins for systemctl and notify-send. */
@EnabledOnOs(OS.LINUX)
class LaterIT {
  @TempDir Path folder;
  private TestAccount account;
  private Map<String, String> environment;

  @BeforeEach
  void start() throws IOException {
    account = new TestAccount(SandboxBridge.start(), folder.resolve("100% \"my\" $HOME"));
    Path bin = Files.createDirectory(folder.resolve("bin"));
    for (String program : List.of("systemctl", "notify-send")) {
      Path script =
          Files.writeString(bin.resolve(program), "#!/bin/sh\necho \"$*\" >>\"$HOME/${0##*/}\"\n");
      assertThat(script.toFile().setExecutable(true)).isTrue();
    }
    environment = account.environmentWith("PATH", bin.toString());
    environment.put("HOME", folder.toString());
  }

  @AfterEach
  void stop() {
    account.close();
  }

  @Test
  void aRunningServerWakesAndSendsByItselfAndTellsTheDesktop() throws Exception {
    long uid = account.deliver("INBOX", "<b>Bill</b>", "Text");
    try (McpSession server = McpSession.approving(MCP_MAIL, environment)) {
      long numbering = server.call("search_mail", Map.of()).at("/messages/0/uidvalidity").asLong();
      JsonNode snoozed =
          server.call(
              "snooze", Map.of("uid", uid, "uidvalidity", numbering, "until", inSeconds(3)));
      JsonNode scheduled =
          server.call(
              "send",
              Map.of(
                  "to",
                  "sam@other.example",
                  "body",
                  "Hi",
                  "send_at",
                  inSeconds(4),
                  "confirmed",
                  true));
      assertThat(snoozed.at("/notes/0").asText()).contains("waits for a running");
      assertThat(scheduled.has("sent")).isFalse();

      await(() -> server.call("list_pending", Map.of()).path("finished").size() == 2);
      await(() -> Files.exists(folder.resolve("notify-send")));
    }

    assertThat(account.bridge().ids("INBOX")).hasSize(1);
    assertThat(account.bridge().deliveries()).hasSize(1);
    assertThat(folder.resolve("notify-send"))
        .content(UTF_8)
        .contains("Snoozed mail is back ada@sender.example: &lt;b&gt;Bill&lt;/b&gt;");
  }

  @Test
  @Tag("thorough")
  void aServerTouchesNoNetworkForDueWorkUntilItsToolsAreListed() throws Exception {
    scheduleAndWait();
    account.bridge().counters().reset();

    try (McpSession server = new McpSession(MCP_MAIL, environment)) {
      Thread.sleep(1500);
      assertThat(account.bridge().counters().commands()).isZero();
      server.client().listTools();
      await(() -> account.bridge().deliveries().size() == 1);
    }
  }

  @Test
  void theUnitsPassSystemdsOwnCheck() throws Exception {
    String analyze = OutsideProgram.require("systemd-analyze");
    JsonNode installed = run("service", "install", "--json").jsonLines().get(0);

    ProcessBuilder verify = new ProcessBuilder(analyze, "--user", "verify");
    installed.path("files").forEach(file -> verify.command().add(file.asText()));
    verify.environment().keySet().removeIf(name -> !name.equals("PATH"));
    verify.environment().put("HOME", folder.toString());
    verify
        .environment()
        .put("XDG_RUNTIME_DIR", Files.createDirectory(folder.resolve("run")).toString());
    Finished verified = Finished.run(verify);

    assertThat(installed.path("files")).hasSize(2);
    assertThat(verified.out() + verified.err()).doesNotContain("proton-tool");
    assertThat(verified.status()).as(verified.err()).isZero();
  }

  @ParameterizedTest
  @Tag("thorough")
  @ValueSource(strings = {"nowhere", "SMTP DATA", "the final dot"})
  void aRealKillAndThenTwoProcessesAtOnceSendAtMostOnce(String step) throws Exception {
    scheduleAndWait();
    if (!step.equals("nowhere")) {
      CompletableFuture<Process> doomed = new CompletableFuture<>();
      Runnable kill = () -> doomed.join().destroyForcibly().onExit().join();
      account
          .bridge()
          .faults()
          .beforeEachCommand(
              command -> {
                if (command.equals(step)) {
                  kill.run();
                }
              });
      account.bridge().faults().duringEachSend(step.equals("the final dot") ? kill : () -> {});
      doomed.complete(CLI.process(environment, "service", "run", "--once").start());
      assertThat(doomed.join().waitFor()).isNotZero();
      account.bridge().faults().clear();
    }

    List<Process> racers = new ArrayList<>();
    for (int each = 0; each < 2; each++) {
      racers.add(CLI.process(environment, "service", "run", "--once").start());
    }
    for (Process racer : racers) {
      assertThat(racer.waitFor()).isZero();
    }

    boolean beforeTheDot = step.startsWith("SMTP");
    boolean unclear = !step.equals("nowhere");
    assertThat(account.bridge().deliveries()).hasSize(beforeTheDot ? 0 : 1);
    assertThat(Files.exists(folder.resolve("notify-send"))).isEqualTo(unclear);
    if (unclear) {
      assertThat(folder.resolve("notify-send"))
          .content(UTF_8)
          .containsOnlyOnce("may have been sent");
    }
  }

  private void scheduleAndWait() throws InterruptedException {
    try (Mail mail = Mail.open(environment, (question, patience) -> true)) {
      Letter letter = Letter.builder().to(List.of("sam@other.example")).body("Hi").build();
      Instant due =
          mail.later()
              .send(letter, Timing.sendAt(inSeconds(2)), Intent.CONFIRMED)
              .result()
              .timed()
              .sendAt()
              .toInstant();
      await(() -> Instant.now().isAfter(due));
    }
  }

  private Finished run(String... words) throws Exception {
    Finished run = Finished.run(CLI.process(environment, words));
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return run;
  }

  private static String inSeconds(int seconds) {
    return Instant.now().plusSeconds(seconds).toString();
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    Instant end = Instant.now().plusSeconds(50);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).isBefore(end);
      Thread.sleep(200);
    }
  }
}
