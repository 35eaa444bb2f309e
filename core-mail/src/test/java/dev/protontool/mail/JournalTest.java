package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The record that undo rests on, and the lock beside it. */
class JournalTest extends SandboxFixture {
  @Test
  void aChangeWhoseJournalCannotBeWrittenIsNeitherPromisedNorMade() throws IOException {
    MessageRefs refs = refs(deliver("INBOX", 0, about("a")));
    Files.createFile(home().resolve("undo"));

    assertThat(List.of(PREVIEW, CONFIRMED))
        .allSatisfy(
            intent ->
                assertThat(failure(ErrorCode.FAILED, () -> mail().move(refs, "Trash", intent)))
                    .hasMessageContaining("undo record"));
    assertThat(account().holding("a")).containsExactly("INBOX");
  }

  @Test
  void aTornLineCostsNothingAndADamagedRecordIsNeverSkippedForAnEarlierOne() throws IOException {
    Placed message = deliver("INBOX", 0, about("a"));
    String star = mail().mark(refs(message), Mark.STAR, CONFIRMED).result().undoId();
    String read = mail().mark(refs(message), Mark.READ, CONFIRMED).result().undoId();
    Files.writeString(fileOf(star), "\n{\"format\":1,\"act", StandardOpenOption.APPEND);
    Files.writeString(fileOf(read), "nonsense");

    assertThat(failure(ErrorCode.FAILED, () -> mail().undo(null, CONFIRMED)))
        .hasMessageContaining("damaged");
    assertThat(account().hasFlag(message, "\\Flagged")).isTrue();
    mail().undo(star, CONFIRMED);
    assertThat(account().hasFlag(message, "\\Flagged")).isFalse();
  }

  @Test
  void aChangeTouchesNoEarlierRecordAndEachIsKeptForThirtyDays() throws IOException {
    Placed message = deliver("INBOX", 0, about("a"));
    String star = mail().mark(refs(message), Mark.STAR, CONFIRMED).result().undoId();
    Path first = fileOf(star);
    byte[] before = Files.readAllBytes(first);

    daysLater(29).mark(refs(message), Mark.READ, CONFIRMED);
    assertThat(first).hasBinaryContent(before);
    assertThat(daysLater(29).undoable().changes())
        .map(UndoList.Entry::action)
        .containsExactly("mark read", "mark star");
    failure(ErrorCode.NOT_FOUND, () -> daysLater(31).undo(star, CONFIRMED));
    daysLater(32).mark(refs(message), Mark.UNREAD, CONFIRMED);
    assertThat(first.getParent()).doesNotExist();
  }

  @Test
  void aShortOutageAfterTheMoveIsOutwaited() {
    Placed message = deliver("INBOX", 0, about("a"));
    String work = account().label(message, "Work");
    MessageRefs refs = refs(message);
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              if (command.equals("UNSELECT")) {
                bridge().faults().stopListening();
                CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS)
                    .execute(bridge().faults()::clear);
              }
            });

    String id = mail().move(refs, "Trash", CONFIRMED).result().undoId();
    mail().undo(id, CONFIRMED);

    assertThat(account().holding("a")).containsExactly("INBOX", work);
  }

  @Test
  void anUndoOfARefusedChangeWaitsUntilBridgeCanTellWhatBecameOfIt() {
    Placed message = deliver("INBOX", 0, about("a"));
    String work = account().label(message, "Work");
    MessageRefs refs = refs(message);
    bridge().faults().refuseAfter("UID MOVE", 1);
    assertThat(Json.of(failure(ErrorCode.FAILED, () -> mail().move(refs, "Trash", CONFIRMED))))
        .contains("undo_id");

    assertThat(failure(ErrorCode.FAILED, () -> mail().undo(null, CONFIRMED)))
        .hasMessageContaining("in a minute");
    bridge().poll();
    mail().undo(null, CONFIRMED);

    assertThat(account().holding("a")).containsExactly("INBOX", work);
  }

  @Test
  void noLockIsHeldWhileAPersonIsAskedAndWhatChangedMeanwhileIsSeen() {
    Placed[] all =
        IntStream.range(0, 26)
            .mapToObj(n -> deliver("INBOX", n, about("n" + n)))
            .toArray(Placed[]::new);
    MessageRefs first = refs(all[0]);
    Mail asking =
        restarted(
            Map.of("PROTON_APPROVAL", ""),
            (request, patience) ->
                CompletableFuture.supplyAsync(
                        () -> mail().move(first, "Trash", CONFIRMED),
                        work -> new Thread(work).start())
                    .join()
                    .result()
                    .failed()
                    .isEmpty(),
            Clock.system(ZONE));

    Changed result = asking.move(refs(all), "Trash", CONFIRMED).result();

    assertThat(result.done()).hasSize(25);
    assertThat(result.notes()).isEmpty();
    assertThat(bridge().ids("Trash")).hasSize(26);
  }

  @Test
  void serversWithDifferentPrivateFoldersShareOneLock(@TempDir Path other) {
    List<Mail> servers =
        List.of(
            mail(),
            restarted(
                Map.of("PROTON_TOOL_HOME", other.toString(), "PROTON_IMAP_HOST", "localhost")));
    for (int round = 0; round < 10; round++) {
      MessageRefs refs =
          refs(
              new Placed(
                  "All Mail",
                  bridge().uid("All Mail", id(deliver("INBOX", round, about("n" + round))))));
      bridge().counters().reset();

      servers.stream()
          .map(
              one ->
                  CompletableFuture.runAsync(
                      () -> one.move(refs, "Trash", CONFIRMED), work -> new Thread(work).start()))
          .toList()
          .forEach(CompletableFuture::join);

      assertThat(bridge().counters().commands("UID MOVE")).isOne();
    }
  }

  @Test
  void changesThatWaitForASilentServerFailTogether() {
    MessageRefs refs = refs(deliver("INBOX", 0, about("a")));
    Mail fresh = restarted(Map.of("PROTON_TIMEOUT_SECONDS", "2"));
    bridge().counters().reset();
    IntStream.rangeClosed(1, 5).forEach(nth -> bridge().faults().stallOn("LOGIN", nth));

    IntStream.range(0, 5)
        .mapToObj(
            n ->
                CompletableFuture.runAsync(
                    () -> failure(ErrorCode.TIMEOUT, () -> fresh.mark(refs, Mark.READ, CONFIRMED)),
                    work -> new Thread(work).start()))
        .toList()
        .forEach(CompletableFuture::join);

    assertThat(bridge().counters().commands("LOGIN")).isOne();
  }

  private Mail daysLater(int days) {
    return restarted(Map.of(), Clock.offset(Clock.system(ZONE), Duration.ofDays(days)));
  }

  private Path fileOf(String undoId) throws IOException {
    try (Stream<Path> files = Files.walk(home())) {
      return files.filter(file -> file.toString().contains(undoId)).findFirst().orElseThrow();
    }
  }
}
