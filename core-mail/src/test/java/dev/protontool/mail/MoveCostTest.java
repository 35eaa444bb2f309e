package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.NaiveClient;
import dev.protontool.sandbox.Counters;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A plan of several chunks keeps its mailboxes open, which must be cheap and still be true. */
class MoveCostTest extends SandboxFixture {
  private static final Search ALL = Search.builder().query("in:inbox").build();

  @Test
  void threeTimesTheMailCostsThreeTimesAsMuch() {
    assertThat(costOfMoving(1500, "Archive")).isLessThan(costOfMoving(500, "Archive") * 33 / 10);
  }

  /** With {@code -Dmoved=10000} it takes minutes. */
  @Tag("thorough")
  @ParameterizedTest
  @ValueSource(strings = {"Archive", "Trash"})
  void andTenTimesAtMostTwelve(String target) {
    int few = Integer.getInteger("moved", 600);

    assertThat(costOfMoving(10 * few, target)).isLessThan(12 * costOfMoving(few, target));
  }

  @ParameterizedTest
  @ValueSource(strings = {"MOVE", "COPY"})
  void whatAnotherClientDoesBetweenAndDuringChunksIsSeen(String verb) {
    mail(620).forEach(bridge()::deliver);
    Mail mail = approving(Map.of());
    Plan plan = mail.bulk().plan(Job.moveTo("Trash"), ALL);
    AtomicInteger moves = new AtomicInteger();
    AtomicInteger since = new AtomicInteger();
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              if (command.equals("UID MOVE") && moves.incrementAndGet() == 2) {
                NaiveClient.transfer(bridge(), verb, "INBOX", List.of(400L, 610L), "Trash");
              } else if (moves.get() > 1 && since.incrementAndGet() % 40 == 0) {
                bridge().beginPoll();
              }
            });

    PlanResult result = mail.bulk().carryOut(plan.planId(), CONFIRMED).result();
    bridge().poll();

    assertThat(result.notes()).singleElement().asString().contains("message 400");
    assertThat(bridge().ids("Trash")).hasSize(620).hasSameSizeAs(bridge().allIds());
  }

  @Tag("thorough")
  @Test
  void mailThatLeavesTheTargetAsSoonAsItCameDoesNotShowThereAfterwards() {
    mail(620).forEach(bridge()::deliver);
    Mail mail = approving(Map.of());
    Plan plan = mail.bulk().plan(Job.moveTo("Archive"), ALL);
    String last = bridge().allIds().get(619);
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              if (bridge().mailboxesOf(last).contains("Archive")) {
                bridge().move(last, "Spam");
              }
            });

    mail.bulk().carryOut(plan.planId(), CONFIRMED);

    assertThat(mail.search(Search.builder().folder("Archive").build()).total()).isEqualTo(619);
  }

  private long costOfMoving(int count, String target) {
    try (SandboxBridge bridge = SandboxBridge.start(mail(count));
        Mail mail = approving(bridge.environment())) {
      Plan plan = mail.bulk().plan(Job.moveTo(target), ALL);
      bridge.counters().reset();
      assertThat(mail.bulk().carryOut(plan.planId(), CONFIRMED).result().done()).isEqualTo(count);
      assertThat(bridge.ids(target)).hasSize(count);
      Counters cost = bridge.counters();
      return cost.messagesListed() + cost.wholeMessageLoads() + cost.commands();
    }
  }

  private Mail approving(Map<String, String> more) {
    Map<String, String> settings = new HashMap<>(more);
    settings.put("PROTON_APPROVAL", "");
    return restarted(settings, (request, patience) -> true, Clock.system(ZONE));
  }

  private static List<SandboxMessage> mail(int count) {
    return IntStream.range(0, count)
        .mapToObj(n -> SandboxMessage.of("INBOX", START.plusSeconds(n), about("deal " + n).bytes()))
        .toList();
  }
}
