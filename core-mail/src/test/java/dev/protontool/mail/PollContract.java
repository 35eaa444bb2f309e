package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

interface PollContract extends MailFixture {
  Poll INBOX = Poll.of("INBOX");

  @Test
  default void theFirstPollGivesNothingAndLaterOnesGiveEachMessageOnce() {
    deliver("INBOX", 0, about("old"));
    assertThat(mail().poll(INBOX).messages()).isEmpty();
    List.of(1, 2, 3).forEach(minute -> deliver("INBOX", minute, about("n" + minute)));

    PollResult first = mail().poll(INBOX.withLimit(2));
    PollResult afterRestart = restarted(Map.of()).poll(INBOX);

    assertThat(subjects(first.messages())).containsExactly("n1", "n2");
    assertThat(first.more()).isTrue();
    assertThat(subjects(afterRestart.messages())).containsExactly("n3");
    assertThat(afterRestart.more()).isFalse();
    assertThat(mail().poll(INBOX).messages()).isEmpty();
  }

  @Test
  default void aBatchComesBackUntilCommittedAndNoCommitMovesTheCursorBack() {
    Poll peek = INBOX.withAdvance(false);
    mail().poll(peek);
    deliver("INBOX", 1, about("a"));
    PollResult batch = mail().poll(peek);
    deliver("INBOX", 2, about("b"));

    PollResult again = mail().poll(peek);
    PollResult next = mail().poll(peek.withCommit(batch.checkpoint()));
    mail().poll(peek.withCommit(next.checkpoint()));

    assertThat(subjects(again.messages())).containsExactly("a");
    assertThat(again)
        .extracting(PollResult::checkpoint, PollResult::more)
        .containsExactly(batch.checkpoint(), true);
    assertThat(subjects(next.messages())).containsExactly("b");
    assertThat(mail().poll(peek.withCommit(batch.checkpoint())).messages()).isEmpty();
  }

  @Test
  default void ofSeveralPollsAtOnceOneGetsEachMessage() {
    List<Mail> pollers = List.of(mail(), mail(), restarted(Map.of()));
    mail().poll(INBOX);
    for (int round = 0; round < 5; round++) {
      deliver("INBOX", round, about("n" + round));
      List<CompletableFuture<PollResult>> polls =
          pollers.stream()
              .map(
                  one ->
                      CompletableFuture.supplyAsync(
                          () -> one.poll(INBOX), work -> new Thread(work).start()))
              .toList();

      assertThat(polls)
          .flatMap(poll -> subjects(poll.join().messages()))
          .containsExactly("n" + round);
    }
  }

  @Test
  default void aPollThatWasCancelledOrTakenBackLosesNothing() {
    mail().poll(INBOX);
    deliver("INBOX", 1, about("a"));

    Thread.currentThread().interrupt();
    failure(ErrorCode.FAILED, () -> mail().poll(INBOX));
    assertThat(Thread.interrupted()).isTrue();
    mail().unpoll(INBOX, mail().poll(INBOX));

    assertThat(subjects(mail().poll(INBOX).messages())).containsExactly("a");
  }

  @Test
  default void eachWatcherHasItsOwnCursorAndCheckpoints() {
    Poll triage = INBOX.withWatcher("triage");
    mail().poll(INBOX);
    String checkpoint = mail().poll(triage).checkpoint();
    deliver("INBOX", 1, about("a"));

    assertThat(mail().poll(INBOX).messages()).hasSize(1);
    assertThat(mail().poll(triage).messages()).hasSize(1);
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().poll(INBOX.withCommit(checkpoint)));
  }

  @Test
  default void aRenumberingIsReportedAndLosesOrRepeatsNothing() {
    Poll poll = Poll.of(account().folder("Orders"));
    deliver(poll.folder(), 1, about("old"));
    mail().poll(poll);
    deliver(poll.folder(), 1, about("in the same second"));
    deliver(poll.folder(), 2, about("not yet polled"));

    account().renumber(poll.folder());
    PollResult result = mail().poll(poll);

    assertThat(result.rebased()).isTrue();
    assertThat(subjects(result.messages())).containsExactly("in the same second", "not yet polled");
    assertThat(Json.of(mail().poll(poll))).contains("\"messages\":[]").doesNotContain("rebased");
  }

  @Test
  default void aWaitEndsWhenMailComesOrTimeIsUp() {
    Poll poll = Poll.of("INBOX");
    assertThat(mail().poll(poll, Duration.ofMillis(300)).messages()).isEmpty();
    CompletableFuture<Placed> delivered = new CompletableFuture<>();
    AtomicInteger waits = new AtomicInteger();

    PollResult result =
        mail()
            .withProgress(
                (done, total, what) -> {
                  if (waits.incrementAndGet() == 1) {
                    delivered.completeAsync(
                        () -> deliver("INBOX", 1, about("Code")),
                        CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS));
                  }
                })
            .poll(poll, Duration.ofSeconds(50));

    assertThat(result.messages())
        .extracting(row -> row.ref().uid())
        .containsExactly(delivered.join().uid());
    assertThat(mail().poll(poll).messages()).isEmpty();
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().poll(poll, Duration.ofSeconds(51)));
  }
}
