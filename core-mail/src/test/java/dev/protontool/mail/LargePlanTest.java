package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LargePlanTest extends SandboxFixture {
  private static final Search ALL = Search.builder().query("in:inbox").build();

  private final List<String> questions = new CopyOnWriteArrayList<>();

  private Mail asking(Map<String, String> more, Clock clock) {
    Map<String, String> settings = new HashMap<>(more);
    settings.put("PROTON_APPROVAL", "");
    return restarted(settings, (request, patience) -> questions.add(request), clock);
  }

  private void fill(int count) {
    IntStream.range(0, count)
        .forEach(
            n ->
                bridge()
                    .deliver(
                        SandboxMessage.of("INBOX", START.plusSeconds(n), about("deal " + n).bytes())
                            .withLabels("Labels/Deals")));
  }

  @Test
  void oneYesCoversEveryCallOfAPlanAndOneUndoReversesIt() throws IOException {
    fill(700);
    Mail mail = asking(Map.of("PROTON_RATE_WRITE_PER_HOUR", "100"), Clock.systemUTC());
    Plan plan = mail.bulk().plan(Job.moveTo("Trash"), ALL);
    Bulk hurried = mail.bulk(Duration.ZERO);

    List<PlanResult> calls =
        Stream.generate(() -> hurried.carryOut(plan.planId(), CONFIRMED).result())
            .limit(3)
            .toList();

    assertThat(plan.needsApproval()).isTrue();
    assertThat(calls).extracting(PlanResult::left).containsExactly(400, 100, 0);
    assertThat(calls).extracting(PlanResult::undoId).containsOnly(calls.get(0).undoId());
    assertThat(questions)
        .singleElement()
        .asString()
        .contains("700 of your messages", "move to Trash", "700 from: ada@sender.example");
    bridge().poll();
    Mail later = restarted(Map.of());
    Record preview = later.undo(null, Intent.PREVIEW).shown();
    assertThat(later.bulk(Duration.ZERO).undo(null, CONFIRMED).result().left()).isEqualTo(400);
    Changed rest = later.undo(calls.get(0).undoId(), CONFIRMED).result();
    bridge().poll();
    assertThat(List.of(bridge().ids("INBOX"), bridge().ids("Labels/Deals")))
        .allSatisfy(ids -> assertThat(ids).hasSize(700));
    assertThat(rest.done()).hasSize(400);
    assertThat(Stream.of(plan, preview, rest).map(Json::of))
        .allSatisfy(json -> assertThat(json).hasSizeLessThan(8000));
    assertThat(Files.size(home().resolve("audit.log"))).isLessThan(5000);
    assertThat(
            mail.mark(
                    new MessageRefs(
                        "Labels/Deals",
                        List.of(bridge().uid("Labels/Deals", bridge().ids("INBOX").get(0))),
                        bridge().uidValidity("Labels/Deals")),
                    Mark.READ,
                    CONFIRMED)
                .result()
                .done())
        .hasSize(1);
  }

  @Test
  void aMoveMakesBridgeLoadEachMessageOnce() {
    IntStream.range(0, 40).forEach(minute -> deliver("INBOX", minute, about("deal")));

    mail().bulk().carryOut(mail().bulk().plan(Job.moveTo("Archive"), ALL).planId(), CONFIRMED);

    assertThat(bridge().counters().wholeMessageLoads()).isEqualTo(40);
  }

  @Test
  void withNobodysYesTheLimitsHold() {
    fill(60);
    Mail unattended = restarted(Map.of("PROTON_APPROVAL", ""));
    Plan plan = unattended.bulk().plan(Job.moveTo("Archive"), ALL);

    failure(
        ErrorCode.APPROVAL_REQUIRED, () -> unattended.bulk().carryOut(plan.planId(), CONFIRMED));
    failure(ErrorCode.TOO_LARGE, () -> mail().bulk().plan(Job.moveTo("Archive"), ALL));
    failure(
        ErrorCode.RATE_LIMITED,
        () ->
            restarted(Map.of("PROTON_MAX_BULK", "100", "PROTON_RATE_WRITE_PER_HOUR", "59"))
                .bulk()
                .plan(Job.moveTo("Archive"), ALL));
    failure(
        ErrorCode.NOT_PERMITTED,
        () -> restarted(Map.of("PROTON_MODE", "readonly")).bulk().plan(Job.moveTo("Archive"), ALL));
    assertThat(bridge().ids("INBOX")).hasSize(60);
  }

  @Test
  void cancellingStopsAfterTheChunkAndAnOutageLeavesTheRest() {
    fill(700);
    Mail mail = asking(Map.of(), Clock.systemUTC());
    Plan plan = mail.bulk().plan(Job.moveTo("Archive"), ALL);
    Thread caller = Thread.currentThread();
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              if (command.equals("UID MOVE")) {
                caller.interrupt();
              }
            });
    try {
      mail.bulk().carryOut(plan.planId(), CONFIRMED);
    } catch (ToolException cancelled) {
      assertThat(cancelled.code()).isEqualTo(ErrorCode.FAILED);
    }
    assertThat(Thread.interrupted()).isTrue();
    bridge().faults().clear();
    assertThat(bridge().ids("Archive")).hasSize(300);

    PlanResult stopped =
        mail.withProgress((done, total, what) -> bridge().faults().stopListening())
            .bulk()
            .carryOut(plan.planId(), CONFIRMED)
            .result();
    bridge().faults().clear();

    assertThat(stopped).returns(600, PlanResult::done).returns(100, PlanResult::left);
    assertThat(mail.bulk().carryOut(plan.planId(), CONFIRMED).result().done()).isEqualTo(700);
    assertThat(questions).hasSize(1);
  }

  @Test
  void anIncompleteSelectionIsNoPlanAndAPlanExpires() {
    fill(3);
    AtomicReference<Instant> now = new AtomicReference<>(START);
    Mail mail = asking(Map.of(), ((InstantSource) now::get).withZone(ZONE));
    Plan plan = mail.bulk().plan(Job.moveTo("Archive"), ALL);
    now.set(START.plus(Duration.ofMinutes(16)));
    bridge().faults().makeUnloadable(bridge().ids("INBOX").get(0));

    failure(ErrorCode.NOT_FOUND, () -> mail.bulk().carryOut(plan.planId(), CONFIRMED));
    failure(
        ErrorCode.FAILED,
        () -> mail.bulk().plan(Job.moveTo("Archive"), Search.builder().query("hello").build()));
  }

  @ParameterizedTest
  @EnumSource
  void anInterruptedExportGoesOn(Exported.Format format) throws IOException {
    fill(520);
    Path out = folder.resolve("out");
    Bulk failing =
        mail()
            .withProgress(
                (done, total, what) -> {
                  if (what.equals("Exporting") && done > 0) {
                    bridge().faults().stopListening();
                  }
                })
            .bulk();
    failure(ErrorCode.UNREACHABLE, () -> failing.export(ALL, out, format));
    bridge().faults().clear();
    bridge().resync();
    Files.writeString(
        folder.resolve("out.partial/index.jsonl"), "{\"key\":\"torn", StandardOpenOption.APPEND);
    if (format == Exported.Format.MBOX) {
      Files.writeString(
          folder.resolve("out.partial/mail.mbox"),
          "From a torn message",
          StandardOpenOption.APPEND);
    }
    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> mail().bulk().export(Search.builder().query("deal").build(), out, format));

    Exported exported = restarted(Map.of()).bulk().export(ALL, out, format);

    assertThat(exported).returns(520, Exported::messages).returns(500, Exported::resumed);
    assertThat(Files.readAllLines(Path.of(exported.index()))).hasSize(521);
    assertThat(
            format == Exported.Format.EML
                ? out.toFile().list().length - 1
                : Files.readString(out).split("(?m)^From ", -1).length - 1)
        .isEqualTo(520);
    assertThat(folder.resolve("out.partial")).doesNotExist();
  }

  @Test
  void severalListsAreLeftUnderOneQuestion() {
    BiFunction<String, String, TestLetter> list =
        (id, offer) ->
            about("News").header("List-Id", "<" + id + ">").header("List-Unsubscribe", offer);
    MessageRefs refs =
        refs(
            deliver("INBOX", 1, list.apply("a.example", "<mailto:old@a.example>")),
                deliver("INBOX", 2, list.apply("a.example", "<mailto:leave@a.example>")),
            deliver("INBOX", 3, list.apply("b.example", "<mailto:leave@b.example>")),
                deliver("INBOX", 4, list.apply("c.example", "<https://c.example/leave>")));

    failure(ErrorCode.RECIPIENT_BLOCKED, () -> mail().unsubscribeAll(refs, Route.SEND, CONFIRMED));
    failure(
        ErrorCode.APPROVAL_REQUIRED,
        () -> restarted(Map.of("PROTON_APPROVAL", "")).unsubscribeAll(refs, Route.SEND, CONFIRMED));
    assertThat(recipients()).isEmpty();
    Unsubscribed result =
        asking(Map.of(), Clock.systemUTC()).unsubscribeAll(refs, Route.SEND, CONFIRMED).result();

    assertThat(result.lists())
        .extracting(
            one -> "%s %s %s %s".formatted(one.list(), one.messages(), one.sent(), one.url()))
        .containsExactly(
            "a.example 2 true null",
            "b.example 1 true null",
            "c.example 1 false https://c.example/leave");
    assertThat(recipients()).containsExactly("leave@a.example", "leave@b.example");
    assertThat(questions).singleElement().asString().contains("leave@a.example", "leave@b.example");
  }
}
