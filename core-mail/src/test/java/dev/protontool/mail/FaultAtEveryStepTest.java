package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.SandboxAccount;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.Faults;
import dev.protontool.sandbox.SandboxBridge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever step fails: nothing is lost or sent twice, no answer is wrong, the next call works. */
@Tag("thorough")
class FaultAtEveryStepTest {
  private static final List<String> COMMANDS =
      List.of(
          "STARTTLS",
          "ID",
          "LOGIN",
          "LIST",
          "CAPABILITY",
          "EXAMINE",
          "NOOP",
          "UID SEARCH",
          "UID FETCH",
          "SELECT",
          "UID MOVE",
          "UNSELECT",
          "APPEND",
          "SMTP EHLO",
          "SMTP AUTH",
          "SMTP MAIL",
          "SMTP RCPT",
          "SMTP DATA");
  private static final List<String> CHANGING = List.of("UID MOVE", "APPEND", "SMTP DATA");

  enum Task {
    SEARCH,
    MOVE,
    UPDATE_DRAFT,
    SEND
  }

  private record Step(Task task, String command, int nth) {}

  @TempDir Path homes;

  @ParameterizedTest
  @EnumSource
  void aDroppedConnection(Task task) throws IOException {
    for (Step step : stepsOf(task)) {
      survives(step, faults -> faults.dropOn(step.command(), step.nth()));
      if (CHANGING.contains(step.command())) {
        survives(step, faults -> faults.dropAfter(step.command(), step.nth()));
      }
    }
  }

  /** Each stall lasts the timeout, so those of one task run together. */
  @ParameterizedTest
  @EnumSource
  void aStalledConnection(Task task) throws IOException {
    List<Trial> trials = new ArrayList<>();
    for (Step step : stepsOf(task)) {
      Trial before = new Trial(step, "3");
      before.bridge.faults().stallOn(step.command(), step.nth());
      trials.add(before);
      if (CHANGING.contains(step.command())) {
        Trial after = new Trial(step, "3");
        after.bridge.faults().stallAfter(step.command(), step.nth());
        trials.add(after);
      }
    }

    List<CompletableFuture<Void>> running =
        trials.stream()
            .map(
                trial ->
                    CompletableFuture.runAsync(trial::attempt, work -> new Thread(work).start()))
            .toList();

    running.forEach(CompletableFuture::join);
    for (Trial trial : trials) {
      try (trial) {
        trial.check();
      }
    }
  }

  private void survives(Step step, Consumer<Faults> fault) throws IOException {
    try (Trial trial = new Trial(step, "30")) {
      fault.accept(trial.bridge.faults());
      trial.attempt();
      trial.check();
    }
  }

  private List<Step> stepsOf(Task task) throws IOException {
    try (Trial clean = new Trial(new Step(task, "", 0), "30")) {
      clean.attempt();
      assertThat(clean.succeeded).isTrue();
      List<Step> steps = new ArrayList<>();
      for (String command : COMMANDS) {
        int uses = clean.bridge.counters().commands(command);
        IntStream.rangeClosed(1, uses).forEach(nth -> steps.add(new Step(task, command, nth)));
      }
      return steps;
    }
  }

  /** One task on an account of its own. */
  private final class Trial implements AutoCloseable {
    final SandboxBridge bridge = SandboxBridge.start();
    private final SandboxAccount account = new SandboxAccount(bridge);
    private final Step step;
    private final Mail mail;
    private boolean succeeded;
    private boolean certain = true;

    Trial(Step step, String timeoutSeconds) throws IOException {
      this.step = step;
      bridge.manualPolling();
      account.deliver("INBOX", MailFixture.START, about("kept").bytes());
      account.deliver(
          "Drafts", MailFixture.START, about("old").from("Me", "me@proton.example").bytes());
      Map<String, String> environment = new HashMap<>(bridge.environment());
      environment.put("PROTON_TOOL_HOME", Files.createTempDirectory(homes, "home").toString());
      environment.put("PROTON_TIMEOUT_SECONDS", timeoutSeconds);
      mail = Mail.open(environment);
    }

    void attempt() {
      try {
        switch (step.task()) {
          case SEARCH -> {
            SearchResult result = mail.search(Search.builder().text("hello").build());
            assertThat(result.messages().size() + result.skipped().size())
                .as("%s", step)
                .isEqualTo(1);
          }
          case MOVE ->
              mail.move(
                  new MessageRefs("INBOX", List.of(1L), bridge.uidValidity("INBOX")),
                  "Trash",
                  CONFIRMED);
          case UPDATE_DRAFT ->
              mail.updateDraft(
                  new MessageRef("Drafts", 1, bridge.uidValidity("Drafts")),
                  Letter.builder().subject("new").build(),
                  CONFIRMED);
          case SEND ->
              mail.send(
                  Letter.builder().to(List.of("sam@other.example")).build(), Route.SEND, CONFIRMED);
        }
        succeeded = true;
      } catch (ToolException e) {
        assertThat(e.code().kind())
            .as("%s: %s", step, e.getMessage())
            .isEqualTo(ErrorCode.Kind.OUTSIDE_TROUBLE);
        certain = e.code() != ErrorCode.OUTCOME_UNKNOWN;
      }
    }

    void check() {
      bridge.faults().clear();
      boolean happened =
          switch (step.task()) {
            case SEARCH -> succeeded;
            case MOVE -> account.holding("kept").equals(List.of("Trash"));
            case UPDATE_DRAFT -> account.holding("new").equals(List.of("Drafts"));
            case SEND -> !bridge.deliveries().isEmpty();
          };
      if (certain) {
        assertThat(happened).as("%s is reported as it happened", step).isEqualTo(succeeded);
      }
      assertThat(account.holding("kept")).as("%s", step).hasSize(1);
      assertThat(account.holding("old"))
          .as("%s", step)
          .hasSize(1)
          .containsAnyOf("Drafts", happened ? "Trash" : "Drafts");
      assertThat(CHANGING)
          .as("%s", step)
          .allMatch(command -> bridge.counters().commands(command) <= 1);
      assertThat(mail.search(Search.builder().allFolders(true).subject("kept").build()).messages())
          .as("%s", step)
          .hasSize(1);
    }

    @Override
    public void close() {
      mail.close();
      bridge.close();
    }
  }
}
