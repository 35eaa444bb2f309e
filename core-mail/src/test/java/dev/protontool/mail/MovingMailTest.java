package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reading that goes on while mail moves, or the server is away for a moment. */
class MovingMailTest extends SandboxFixture {
  private static final Search ALL = Search.builder().query("in:anywhere").build();

  @Test
  void anExportFollowsMailThatMovesAndKeepsItsOrder() throws IOException {
    List<String> ids =
        IntStream.range(0, 520).mapToObj(n -> id(deliver("INBOX", n, about("n" + n)))).toList();
    Path out = folder.resolve("out");
    Progress moving =
        (done, total, what) -> {
          if (what.equals("Exporting")) {
            ids.subList(490, 510).forEach(id -> bridge().move(id, done == 0 ? "Archive" : "Trash"));
          }
        };

    Exported exported =
        mail()
            .withProgress(moving)
            .bulk()
            .export(Search.builder().query("in:inbox").build(), out, Exported.Format.MBOX);

    assertThat(exported.failed()).isEmpty();
    assertThat(linesIn(out, "Subject: "))
        .isEqualTo(IntStream.range(0, 520).mapToObj(n -> "n" + n).toList());
    assertThat(Files.readAllLines(Path.of(exported.index())).get(491)).contains("Archive");
  }

  @Test
  void anExportThatLacksMailIsNotPublishedAndGoesOn() throws IOException {
    deliver("INBOX", 1, about("a"));
    bridge().faults().makeUnloadable(id(deliver("INBOX", 2, about("b"))));
    Path out = folder.resolve("out");

    Exported unfinished = mail().bulk().export(ALL, out, Exported.Format.MBOX);

    assertThat(unfinished.failed()).hasSize(1);
    assertThat(linesIn(Path.of(unfinished.path()), "Subject: ")).containsExactly("a");
    assertThat(out).doesNotExist();

    bridge().faults().clear();
    assertThat(mail().bulk().export(ALL, out, Exported.Format.MBOX))
        .returns(2, Exported::messages)
        .returns(1, Exported::resumed)
        .returns(out.toString(), Exported::path);
    assertThat(linesIn(out, "Subject: ")).containsExactly("a", "b");
  }

  @Test
  void aMoveBeforeAnyCommandLeavesNoMessageOutOfAnExport() throws IOException {
    deliver("INBOX", 1, about("a"));
    String id = id(deliver("INBOX", 2, about("b")));
    AtomicInteger countdown = new AtomicInteger();
    for (int step = 1; countdown.get() <= 0; step++) {
      moveBetween(id, "INBOX", "Archive", step, countdown);
      Path out = folder.resolve("out" + step);

      mail().bulk().export(ALL, out, Exported.Format.MBOX);

      assertThat(linesIn(out, "Subject: ")).as("step %s", step).containsExactly("a", "b");
    }
  }

  @Test
  void mailThatMovesBetweenHiddenFoldersBeforeAnyCommandNeverShows() {
    String one = account().folder("One");
    String two = account().folder("Two");
    String id = id(deliver(one, 1, about("Secret")));
    deliver("INBOX", 2, about("Plain"));
    Mail mail = restarted(Map.of("PROTON_HIDDEN_FOLDERS", "One, Two"));
    AtomicInteger countdown = new AtomicInteger();
    for (int turn = 2; countdown.get() <= 0; turn++) {
      moveBetween(id, one, two, turn / 2, countdown);

      assertThat(subjects(mail.search(Search.builder().folder("All Mail").build()).messages()))
          .as("turn %s", turn)
          .containsExactly("Plain");
    }
  }

  @Test
  void aWaitForMailOutlastsAnOutage() {
    Poll poll = Poll.of("INBOX");
    mail().poll(poll);
    AtomicInteger waits = new AtomicInteger();
    Progress outage =
        (done, total, what) -> {
          if (waits.incrementAndGet() == 1) {
            bridge().faults().stopListening();
            deliver("INBOX", 1, about("Meanwhile"));
            CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS)
                .execute(bridge().faults()::resumeListening);
          }
        };

    assertThat(subjects(mail().withProgress(outage).poll(poll, Duration.ofSeconds(50)).messages()))
        .containsExactly("Meanwhile");
  }

  @Test
  void anOutageThatLastsToTheEndOfAWaitIsNotCalledNoMail() {
    Progress outage =
        (done, total, what) -> {
          if (what.equals("Waiting for mail")) {
            bridge().faults().stopListening();
          }
        };

    failure(
        ErrorCode.UNREACHABLE,
        () -> mail().withProgress(outage).poll(Poll.of("INBOX"), Duration.ofMillis(300)));
  }

  /** Moves it to the other of two folders before the nth command from now. */
  private void moveBetween(String id, String one, String other, int nth, AtomicInteger countdown) {
    countdown.set(nth);
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              if (countdown.decrementAndGet() == 0) {
                bridge().move(id, bridge().mailboxesOf(id).contains(one) ? other : one);
              }
            });
  }

  private static List<String> linesIn(Path mbox, String start) throws IOException {
    return Files.readAllLines(mbox).stream()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .toList();
  }
}
