package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.SandboxAccount;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Whatever step fails: nothing is lost or sent twice, no answer is wrong, the next call works, and
 * undo then restores folder, labels and flags.
 */
class FaultAtEveryStepTest {
  private static final List<String> CHANGING =
      List.of(
          "UID MOVE",
          "UID COPY",
          "UID STORE",
          "UID EXPUNGE",
          "APPEND",
          "RENAME",
          "DELETE",
          "SMTP DATA");

  enum Task {
    SEARCH,
    MARK,
    LABEL,
    UNLABEL,
    TRASH,
    UNDO,
    DELETE_LABEL,
    UPDATE_DRAFT,
    SEND
  }

  enum Fault {
    DROP_BEFORE,
    DROP_AFTER,
    KILL_BEFORE,
    KILL_AFTER,
    REFUSE_AFTER,
    STALL_BEFORE,
    STALL_AFTER
  }

  @TempDir Path homes;

  @Tag("thorough")
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"SEARCH", "MARK", "TRASH", "SEND"})
  void theSameInEveryOtherTask(Task task) throws Exception {
    aDropARefusalOrAKill(task);
  }

  @ParameterizedTest
  @EnumSource(names = {"SEARCH", "MARK", "TRASH", "SEND"})
  void aDropARefusalOrAKill(Task task) throws Exception {
    List<String> commands = commandsOf(task);
    for (int step = 0; step < commands.size(); step++) {
      // Whether a command that changes nothing was carried out, nobody can tell.
      boolean changes = CHANGING.contains(commands.get(step));
      for (Fault fault :
          changes
              ? List.of(
                  Fault.DROP_BEFORE,
                  Fault.DROP_AFTER,
                  Fault.KILL_BEFORE,
                  Fault.KILL_AFTER,
                  Fault.REFUSE_AFTER)
              : List.of(Fault.DROP_BEFORE, Fault.KILL_BEFORE)) {
        if (fault != Fault.REFUSE_AFTER || commands.get(step).startsWith("UID")) {
          try (Trial trial = new Trial(task, fault, step)) {
            trial.attempt();
            trial.check();
          }
        }
      }
    }
  }

  /** Each stall lasts the timeout, so those of one task run together. */
  @Tag("thorough")
  @ParameterizedTest
  @EnumSource(names = {"SEARCH", "TRASH", "UPDATE_DRAFT", "SEND"})
  void aStall(Task task) throws Exception {
    List<String> commands = commandsOf(task);
    List<Trial> trials = new ArrayList<>();
    for (int step = 0; step < commands.size(); step++) {
      trials.add(new Trial(task, Fault.STALL_BEFORE, step));
      if (CHANGING.contains(commands.get(step))) {
        trials.add(new Trial(task, Fault.STALL_AFTER, step));
      }
    }
    trials.stream()
        .map(trial -> CompletableFuture.runAsync(trial::attempt, work -> new Thread(work).start()))
        .toList()
        .forEach(CompletableFuture::join);
    for (Trial trial : trials) {
      try (trial) {
        trial.check();
      }
    }
  }

  private List<String> commandsOf(Task task) throws IOException {
    try (Trial clean = new Trial(task, Fault.DROP_BEFORE, -1)) {
      clean.attempt();
      assertThat(clean.succeeded).isTrue();
      return List.copyOf(clean.commands);
    }
  }

  /** One task on an account of its own. */
  private final class Trial implements AutoCloseable {
    final List<String> commands = new CopyOnWriteArrayList<>();
    private final SandboxBridge bridge = SandboxBridge.start();
    private final SandboxAccount account = new SandboxAccount(bridge);
    private final Task task;
    private final Fault fault;
    private final int step;
    private final String kept;
    private final Path home;
    private final Mail mail;
    private final Set<String> asItWas;
    private final MessageRefs refs;

    /** The private folder as a kill left it. */
    private volatile Path leftBehind;

    private final CountDownLatch struck = new CountDownLatch(1);

    private boolean succeeded;
    private boolean certain = true;

    Trial(Task task, Fault fault, int step) throws IOException {
      this.task = task;
      this.fault = fault;
      this.step = step;
      bridge.manualPolling();
      bridge.createMailbox("Labels/Later");
      kept =
          bridge.deliver(
              SandboxMessage.of("INBOX", MailFixture.START, about("kept").bytes())
                  .withLabels("Labels/Work", "Labels/Home")
                  .withFlags("\\Flagged"));
      account.deliver(
          "Drafts", MailFixture.START, about("old").from("Me", "me@proton.example").bytes());
      asItWas = state();
      refs = new MessageRefs("INBOX", List.of(1L), bridge.uidValidity("INBOX"));
      home = Files.createTempDirectory(homes, "home");
      mail = open(home, Clock.systemUTC());
      if (task == Task.UNDO) {
        mail.move(refs, "Trash", CONFIRMED);
        bridge.poll();
      }
    }

    void attempt() {
      bridge
          .faults()
          .beforeEachCommand(
              command -> {
                commands.add(command);
                if (commands.size() - 1 == step) {
                  strike(command);
                  struck.countDown();
                }
              });
      try {
        succeeded = run(mail);
      } catch (ToolException e) {
        assertThat(e.code().kind())
            .as("%s: %s", this, e.getMessage())
            .isEqualTo(ErrorCode.Kind.OUTSIDE_TROUBLE);
        certain = e.code() != ErrorCode.OUTCOME_UNKNOWN && fault != Fault.REFUSE_AFTER;
      }
    }

    private void strike(String command) {
      if (fault == Fault.KILL_BEFORE || fault == Fault.KILL_AFTER) {
        leftBehind = copyOf(home);
        mail.close();
      }
      switch (fault) {
        case DROP_BEFORE, KILL_BEFORE -> bridge.faults().dropOn(command, 1);
        case DROP_AFTER, KILL_AFTER -> bridge.faults().dropAfter(command, 1);
        case REFUSE_AFTER -> bridge.faults().refuseAfter(command, 1);
        case STALL_BEFORE -> bridge.faults().stallOn(command, 1);
        case STALL_AFTER -> bridge.faults().stallAfter(command, 1);
      }
    }

    private boolean run(Mail on) {
      switch (task) {
        case SEARCH -> {
          SearchResult result = on.search(Search.builder().text("hello").build());
          assertThat(result.messages().size() + result.skipped().size())
              .as("%s", this)
              .isEqualTo(1);
        }
        case MARK -> on.mark(refs, Mark.UNSTAR, CONFIRMED);
        case LABEL -> on.applyLabel(refs, "Later", CONFIRMED);
        case UNLABEL -> on.removeLabel(refs, "Work", CONFIRMED);
        case TRASH -> on.move(refs, "Trash", CONFIRMED);
        case UNDO -> on.undo(null, CONFIRMED);
        case DELETE_LABEL -> on.deleteLabels(List.of("Work"), CONFIRMED);
        case UPDATE_DRAFT ->
            on.updateDraft(
                new MessageRef("Drafts", 1, bridge.uidValidity("Drafts")),
                Letter.builder().subject("new").build(),
                CONFIRMED);
        case SEND ->
            on.send(
                Letter.builder().to(List.of("sam@other.example")).build(), Route.SEND, CONFIRMED);
      }
      return true;
    }

    void check() throws InterruptedException {
      awaitLastCommand();
      bridge.faults().clear();
      boolean happened =
          switch (task) {
            case SEARCH -> succeeded;
            case UNDO -> state().equals(asItWas);
            case UPDATE_DRAFT -> account.holding("new").equals(List.of("Drafts"));
            case SEND -> !bridge.deliveries().isEmpty();
            default -> !state().equals(asItWas);
          };
      if (certain && leftBehind == null && (succeeded || task != Task.UNDO)) {
        assertThat(happened).as("%s is reported as it happened", this).isEqualTo(succeeded);
      }
      assertThat(account.holding("old"))
          .as("%s", this)
          .hasSize(1)
          .containsAnyOf("Drafts", happened ? "Trash" : "Drafts");
      assertThat(commands)
          .as("%s", this)
          .filteredOn(List.of("UID MOVE", "APPEND", "SMTP DATA")::contains)
          .doesNotHaveDuplicates();

      // Later, when Bridge has heard from Proton.
      try (Mail next =
          open(
              leftBehind == null ? home : leftBehind,
              Clock.offset(Clock.systemUTC(), Duration.ofMinutes(2)))) {
        if (!next.undoable().changes().isEmpty()) {
          assertThat(next.undo(null, CONFIRMED).result().failed()).as("%s", this).isEmpty();
        }
        if (task == Task.SEND && !happened && !commands.contains("SMTP DATA")) {
          run(next);
        }
        assertThat(next.undoable().changes()).as("%s", this).isEmpty();
      }
      assertThat(state()).as("%s", this).isEqualTo(asItWas);
      if (leftBehind == null) {
        assertThat(
                mail.search(Search.builder().allFolders(true).subject("kept").build()).messages())
            .as("%s", this)
            .hasSize(1);
      }
    }

    /** A killed client does not wait for the server to finish what it was sent. */
    private void awaitLastCommand() throws InterruptedException {
      if (leftBehind != null) {
        assertThat(struck.await(10, TimeUnit.SECONDS)).isTrue();
        Thread.sleep(fault == Fault.KILL_AFTER ? 200 : 0);
      }
    }

    private Set<String> state() {
      bridge.poll();
      Set<String> state = new HashSet<>(bridge.mailboxesOf(kept));
      state.addAll(bridge.flags(kept));
      return state;
    }

    private Mail open(Path folder, Clock clock) {
      Map<String, String> environment = new HashMap<>(bridge.environment());
      environment.put("PROTON_TOOL_HOME", folder.toString());
      environment.put("PROTON_ALLOWED_RECIPIENTS", "sam@other.example");
      environment.put(
          "PROTON_TIMEOUT_SECONDS",
          fault == Fault.STALL_BEFORE || fault == Fault.STALL_AFTER ? "5" : "30");
      return new Mail(
          environment, (request, patience) -> request.contains("delete Labels/"), clock);
    }

    private Path copyOf(Path folder) {
      try (Stream<Path> files = Files.walk(folder)) {
        Path copy = Files.createTempDirectory(homes, "killed").resolve("home");
        // The socket on which a question waits dies with its process.
        for (Path file : files.filter(one -> !one.startsWith(folder.resolve("approve"))).toList()) {
          Files.copy(file, copy.resolve(folder.relativize(file)));
        }
        return copy;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public String toString() {
      return "%s with %s at step %s, %s"
          .formatted(
              task, fault, step, step >= 0 && step < commands.size() ? commands.get(step) : "");
    }

    @Override
    public void close() {
      mail.close();
      bridge.close();
    }
  }
}
