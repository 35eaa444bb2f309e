package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Mark;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Search;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.Intent;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built command gets a real signal as each of its IMAP commands arrives. */
@Tag("thorough")
@DisabledOnOs(OS.WINDOWS)
class KilledChangeIT {
  @TempDir Path homes;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void afterAKillAtAnyStepUndoRestoresFolderLabelsAndStar(boolean duringUndo) throws Exception {
    int step = 0;
    while (killedAt(++step, duringUndo)) {}
    assertThat(step).isGreaterThan(10);
  }

  @Test
  void aSuspendedProcessDelaysAChangeOnlyUntilTheTimeoutAndNoRead() throws Exception {
    try (SandboxBridge bridge = SandboxBridge.start()) {
      labelled(bridge);
      CompletableFuture<Process> holder = new CompletableFuture<>();
      CountDownLatch stopped = new CountDownLatch(1);
      bridge
          .faults()
          .beforeEachCommand(
              command -> {
                if (command.equals("UID MOVE")) {
                  suspend(holder.join());
                  stopped.countDown();
                }
              });
      holder.complete(trash(bridge, environment(bridge)).start());
      Map<String, String> other = environment(bridge);
      other.put("PROTON_TIMEOUT_SECONDS", "3");
      try (Mail mail = Mail.open(other)) {
        stopped.await();
        labelled(bridge);
        MessageRefs second = new MessageRefs("INBOX", List.of(2L), bridge.uidValidity("INBOX"));

        assertThatThrownBy(() -> mail.mark(second, Mark.READ, Intent.CONFIRMED))
            .hasMessageContaining("suspended");
        assertThat(mail.search(Search.builder().build()).messages()).isNotEmpty();
        holder.join().destroyForcibly().waitFor();
        assertThat(mail.mark(second, Mark.READ, Intent.CONFIRMED).result().done()).hasSize(1);
      } finally {
        holder.join().destroyForcibly();
      }
    }
  }

  /** False once the command ends before the step. */
  private boolean killedAt(int step, boolean duringUndo) throws Exception {
    try (SandboxBridge bridge = SandboxBridge.start()) {
      bridge.manualPolling();
      String id = labelled(bridge);
      Set<String> before = state(bridge, id);
      Map<String, String> environment = environment(bridge);
      if (duringUndo) {
        try (Mail mail = Mail.open(environment)) {
          mail.move(
              new MessageRefs("INBOX", List.of(1L), bridge.uidValidity("INBOX")),
              "Trash",
              Intent.CONFIRMED);
        }
        bridge.poll();
      }
      AtomicInteger left = new AtomicInteger(step);
      CompletableFuture<Process> process = new CompletableFuture<>();
      bridge
          .faults()
          .beforeEachCommand(
              command -> {
                if (left.decrementAndGet() == 0) {
                  process.join().destroyForcibly().onExit().join();
                }
              });
      process.complete(
          (duringUndo
                  ? BuiltJar.CLI.process(environment, "mail", "undo", "--yes")
                  : trash(bridge, environment))
              .start());
      int status = process.join().waitFor();
      boolean killed = left.get() <= 0;
      assertThat(killed || status == 0).isTrue();
      // The server finishes the command that the dead process sent.
      Thread.sleep(100);
      bridge.faults().clear();
      bridge.poll();

      try (Mail mail = Mail.open(environment)) {
        if (!mail.undoable().changes().isEmpty()) {
          assertThat(mail.undo(null, Intent.CONFIRMED).result().failed())
              .as("step %s", step)
              .isEmpty();
        }
      }
      assertThat(state(bridge, id)).as("step %s", step).isEqualTo(before);
      return killed;
    }
  }

  private static void suspend(Process process) {
    try {
      new ProcessBuilder("sh", "-c", "kill -STOP " + process.pid()).start().onExit().join();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static ProcessBuilder trash(SandboxBridge bridge, Map<String, String> environment) {
    return BuiltJar.CLI.process(
        environment,
        "mail",
        "move",
        "1",
        "--to",
        "Trash",
        "--uidvalidity",
        Long.toString(bridge.uidValidity("INBOX")),
        "--yes");
  }

  private Map<String, String> environment(SandboxBridge bridge) throws IOException {
    return new TestAccount(bridge, Files.createTempDirectory(homes, "home")).environment();
  }

  private static String labelled(SandboxBridge bridge) {
    return bridge.deliver(
        SandboxMessage.of(
                "INBOX", Instant.now(), TestLetter.about("Kept " + bridge.allIds().size()).bytes())
            .withLabels("Labels/Work", "Labels/Home")
            .withFlags("\\Flagged"));
  }

  private static Set<String> state(SandboxBridge bridge, String id) {
    bridge.poll();
    Set<String> state = new HashSet<>(bridge.mailboxesOf(id));
    state.addAll(bridge.flags(id));
    return state;
  }
}
