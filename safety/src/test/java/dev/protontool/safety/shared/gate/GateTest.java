package dev.protontool.safety.shared.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Json;
import dev.protontool.safety.ManualClock;
import dev.protontool.safety.Mode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GateTest {
  public record Shown(int size) {}

  @TempDir Path home;
  private final ManualClock clock = new ManualClock();
  private final Map<String, String> settings = new HashMap<>();
  private final List<Rule> rules = new ArrayList<>();
  private Mode mode = Mode.FULL;
  private int limit = 10;
  private int runs;
  private Consumer<Permit> behindTheGate = permit -> {};

  @ParameterizedTest
  @CsvSource({"READONLY,MARK", "READONLY,SAVE_ATTACHMENT", "ORGANISE,SEND"})
  void aModeRefusesBeforeAnythingIsPrepared(Mode strict, Operation operation) throws IOException {
    mode = strict;

    refused(
            ErrorCode.NOT_PERMITTED,
            () -> gate().guard(operation, Intent.PREVIEW, passage -> runs++))
        .hasMessageContaining("PROTON_MODE");

    assertThat(runs).isZero();
    assertThat(log())
        .singleElement()
        .asString()
        .contains("\"outcome\":\"refused\"", "not_permitted", "\"dry_run\":true");
  }

  @Test
  void aChangeIsLoggedBeforeAndAfterUnderOneId() throws IOException {
    String id = submit(Operation.SEND, 2, Intent.CONFIRMED).orElseThrow();

    String line =
        "{\"id\":\"%s\",\"time\":\"2026-12-01T12:00:00Z\",\"tool\":\"send\",\"outcome\":\"%s\",\"size\":2}";
    assertThat(log()).containsExactly(line.formatted(id, "started"), line.formatted(id, "ok"));
  }

  @Test
  void aPreviewRunsEveryCheckAndNothingElse() {
    assertThat(submit(Operation.SEND, 10, Intent.of(true, true))).isEmpty();
    assertThat(home).isEmptyDirectory();

    refused(ErrorCode.RATE_LIMITED, () -> submit(Operation.SEND, 11, Intent.PREVIEW))
        .hasMessageContaining("alone");
    rules.add(GateTest::block);
    refused(ErrorCode.RECIPIENT_BLOCKED, () -> submit(Operation.SEND, 11, Intent.PREVIEW));
    assertThat(runs).isZero();
  }

  @Test
  void confirmationFollowsFromTheEffectAndItsRefusalCarriesThePreview() {
    assertThat(submit(Operation.MARK, 5, Intent.UNCONFIRMED)).isPresent();
    assertThat(submit(Operation.MOVE_TO_FOLDER, 1, Intent.UNCONFIRMED)).isPresent();

    refused(ErrorCode.CONFIRMATION_REQUIRED, () -> submit(Operation.SEND, 1, Intent.UNCONFIRMED));
    refused(
            ErrorCode.CONFIRMATION_REQUIRED,
            () -> submit(Operation.MOVE_TO_FOLDER, 2, Intent.UNCONFIRMED))
        .satisfies(error -> assertThat(Json.of((ToolException) error)).endsWith("\"size\":2}"));
    assertThat(runs).isEqualTo(2);
  }

  @Test
  void confirmingOverridesNoRuleAndARefusalSpendsNothing() {
    rules.add(GateTest::block);
    refused(ErrorCode.RECIPIENT_BLOCKED, () -> submit(Operation.SEND, 10, Intent.CONFIRMED));
    rules.clear();
    refused(ErrorCode.CONFIRMATION_REQUIRED, () -> submit(Operation.SEND, 10, Intent.UNCONFIRMED));

    assertThat(submit(Operation.SEND, 10, Intent.CONFIRMED)).isPresent();
    assertThat(runs).isEqualTo(1);
  }

  @Test
  void theWindowSlidesAndTheRefusalSaysWhenThereIsRoom() {
    submit(Operation.SEND, 4, Intent.CONFIRMED);
    clock.advance(Duration.ofMinutes(20));
    submit(Operation.SEND, 6, Intent.CONFIRMED);

    refused(ErrorCode.RATE_LIMITED, () -> submit(Operation.SEND, 4, Intent.CONFIRMED))
        .hasMessageContainingAll("13:00:00", "THE_SETTING");
    refused(ErrorCode.RATE_LIMITED, () -> submit(Operation.SEND, 5, Intent.CONFIRMED))
        .hasMessageContaining("13:20:00");
    clock.advance(Duration.ofMinutes(40));
    assertThat(submit(Operation.SEND, 4, Intent.CONFIRMED)).isPresent();
    limit = 0;
    assertThat(submit(Operation.SEND, 500, Intent.CONFIRMED)).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"audit.log", "state.json.new"})
  void aFileThatCannotBeWrittenRefusesTheChange(String name) throws IOException {
    Files.createDirectory(home.resolve(name));

    refused(ErrorCode.FAILED, () -> submit(Operation.SEND, 1, Intent.CONFIRMED))
        .hasMessageContaining("cannot be written");
    assertThat(runs).isZero();
  }

  @Test
  void aPermitOpensOneDoorOnce() {
    behindTheGate =
        permit -> {
          assertThatThrownBy(() -> permit.redeem("another plan"))
              .isInstanceOf(IllegalStateException.class);
          permit.redeem("this plan");
          assertThatThrownBy(() -> permit.redeem("this plan"))
              .isInstanceOf(IllegalStateException.class);
        };

    assertThat(submit(Operation.MARK, 1, Intent.CONFIRMED)).isPresent();
  }

  @Test
  void onlyWhatMayHaveHappenedSpendsTheQuota() {
    for (ErrorCode code :
        List.of(
            ErrorCode.UNREACHABLE,
            ErrorCode.DUPLICATE_SEND,
            ErrorCode.FAILED,
            ErrorCode.OUTCOME_UNKNOWN)) {
      behindTheGate =
          permit -> {
            throw new ToolException(code, "No");
          };
      refused(code, () -> submit(Operation.SEND, 10, Intent.CONFIRMED));
    }

    refused(ErrorCode.RATE_LIMITED, () -> submit(Operation.SEND, 1, Intent.CONFIRMED));
  }

  @Test
  void withTheLogOffChangesProceed() {
    settings.put("PROTON_AUDIT", "0");

    assertThat(submit(Operation.SEND, 1, Intent.CONFIRMED)).isPresent();
    assertThat(home.resolve("audit.log")).doesNotExist();
  }

  @Test
  void aFailureIsLoggedByItsCodeAloneEvenAfterHalfALine() throws IOException {
    Files.writeString(home.resolve("audit.log"), "{\"id\":\"torn");

    assertThatThrownBy(
            () ->
                gate()
                    .run(
                        Operation.MARK,
                        () -> {
                          throw new IllegalStateException("hunter2");
                        }))
        .isInstanceOf(IllegalStateException.class);

    assertThat(log().get(1))
        .startsWith("{\"id\"")
        .endsWith("\"outcome\":\"failed\",\"error\":\"failed\"}");
  }

  @Test
  void rotationDropsNothingYoungerThanAWeek() throws IOException {
    settings.put("PROTON_AUDIT_MAX_MB", "0.0001");
    String old = submit(Operation.MARK, 1, Intent.CONFIRMED).orElseThrow();
    submit(Operation.MARK, 1, Intent.CONFIRMED);
    clock.advance(Duration.ofDays(2));
    List<String> recent = new ArrayList<>();
    for (int day = 0; day < 7; day++) {
      recent.add(submit(Operation.MARK, 1, Intent.CONFIRMED).orElseThrow());
      clock.advance(Duration.ofDays(1));
    }

    assertThat(audit().files()).hasSizeGreaterThan(6);
    assertThat(String.join("\n", log())).doesNotContain(old).containsSubsequence(recent);
  }

  private static void block(Action<?> action) {
    throw new ToolException(ErrorCode.RECIPIENT_BLOCKED, "blocked " + action.size());
  }

  private Optional<String> submit(Operation operation, int size, Intent intent) {
    Action<String> action =
        new Action<>() {
          @Override
          public Effect effect() {
            return operation.effect();
          }

          @Override
          public int size() {
            return size;
          }

          @Override
          public Map<String, Object> facts() {
            return Map.of("size", size);
          }

          @Override
          public Record preview(boolean dryRun, boolean needsApproval) {
            return new Shown(size);
          }

          @Override
          public Set<String> digests() {
            return Set.of("this plan");
          }

          @Override
          public String run(Permit permit) {
            runs++;
            behindTheGate.accept(permit);
            return permit.id();
          }
        };
    return gate().guard(operation, intent, passage -> passage.submit(action));
  }

  /** A new gate each time, as after a restart. */
  private Gate gate() {
    Quotas.Limit sends = new Quotas.Limit(limit, Duration.ofHours(1), "an hour", "THE_SETTING");
    Quotas quotas =
        new Quotas(
            new StateFile(home.resolve("state.json")), Map.of(Effect.Meter.SENDS, sends), clock);
    return new Gate(mode, rules, quotas, action -> false, audit());
  }

  private AuditLog audit() {
    settings.put("PROTON_TOOL_HOME", home.toString());
    return new AuditLog(Settings.load(settings), clock);
  }

  private List<String> log() throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : audit().files()) {
      lines.addAll(Files.readAllLines(file));
    }
    return lines;
  }

  private static AbstractThrowableAssert<?, ?> refused(ErrorCode code, ThrowingCallable call) {
    return assertThatThrownBy(call).hasFieldOrPropertyWithValue("code", code);
  }
}
