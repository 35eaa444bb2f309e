package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A process dies at each of its commands, before or after the server has carried it out, and two
 * others then race. No mail goes twice, and none stays under Later.
 */
class LaterKilledTest {
  private static final Instant START = Instant.parse("2027-01-07T11:00:00Z");
  private static final List<String> CHANGING =
      List.of("UID MOVE", "UID STORE", "APPEND", "CREATE", "SMTP DATA");

  enum Step {
    SNOOZING,
    WAKING,
    SCHEDULING,
    SENDING,
    FILING
  }

  @TempDir Path homes;

  @ParameterizedTest
  @EnumSource(names = {"WAKING", "SENDING"})
  void atEachCommandThatChangesSomething(Step step) throws Exception {
    killAt(step, CHANGING::contains);
  }

  @Tag("thorough")
  @ParameterizedTest
  @EnumSource
  void atEveryCommand(Step step) throws Exception {
    killAt(step, command -> true);
  }

  private void killAt(Step step, Predicate<String> chosen) throws Exception {
    List<String> commands = new Trial(step, -1, false).run();
    assertThat(commands).anyMatch(chosen);
    for (int at = 0; at < commands.size(); at++) {
      if (chosen.test(commands.get(at))) {
        new Trial(step, at, false).run();
        if (CHANGING.contains(commands.get(at))) {
          new Trial(step, at, true).run();
        }
      }
    }
  }

  private final class Trial {
    private final SandboxBridge bridge = SandboxBridge.start();
    private final List<String> commands = new CopyOnWriteArrayList<>();
    private final Step step;
    private final int fatal;
    private final boolean carriedOut;
    private volatile Path home;
    private volatile Instant now = START;
    private String message;

    Trial(Step step, int fatal, boolean carriedOut) throws IOException {
      this.step = step;
      this.fatal = fatal;
      this.carriedOut = carriedOut;
      home = Files.createTempDirectory(homes, "home");
    }

    List<String> run() throws Exception {
      try (bridge) {
        bridge.manualPolling();
        try (Mail doomed = open()) {
          Runnable work = prepare(doomed.later());
          bridge.faults().beforeEachCommand(command -> note(command, doomed));
          try {
            work.run();
          } catch (ToolException dead) {
            assertThat(fatal).isNotNegative();
          }
        }
        awaitLastCommand();
        bridge.faults().clear();
        bridge.poll();
        now = START.plus(Duration.ofHours(3));
        race();
        check();
      }
      return List.copyOf(commands);
    }

    private Runnable prepare(Later later) {
      String due = START.plus(Duration.ofHours(1)).toString();
      if (step == Step.FILING) {
        later.createRule(
            MailRule.matching("kept").movingTo("Archive").marking(Mark.STAR), CONFIRMED);
      }
      message = bridge.deliver(SandboxMessage.of("INBOX", START, about("kept").bytes()));
      MessageRefs refs = new MessageRefs("INBOX", List.of(1L), bridge.uidValidity("INBOX"));
      Runnable order =
          switch (step) {
            case SNOOZING, WAKING -> () -> later.snooze(refs, due, CONFIRMED);
            case SCHEDULING, SENDING ->
                () ->
                    later.send(LaterFixture.toSam("plans").build(), Timing.sendAt(due), CONFIRMED);
            case FILING -> () -> {};
          };
      if (step == Step.SNOOZING || step == Step.SCHEDULING) {
        return order;
      }
      order.run();
      bridge.setFlag(message, "\\Seen", true);
      bridge.poll();
      now = START.plus(Duration.ofHours(2));
      return later::runDue;
    }

    /** The next processes find the private folder as it is at this moment. */
    private void note(String command, Mail doomed) {
      commands.add(command);
      if (commands.size() - 1 == fatal) {
        home = copyOf(home);
        doomed.close();
        if (carriedOut) {
          bridge.faults().dropAfter(command, 1);
        } else {
          bridge.faults().dropOn(command, 1);
        }
      } else if (fatal >= 0 && commands.size() > fatal) {
        bridge.faults().dropOn(command, 1);
      }
    }

    /** A killed client does not wait for the server to finish what it was sent. */
    private void awaitLastCommand() throws InterruptedException {
      Thread.sleep(carriedOut ? 100 : 0);
    }

    private void race() {
      Stream.of(open(), open())
          .map(
              mail ->
                  CompletableFuture.runAsync(
                      () -> {
                        try (mail) {
                          assertThat(mail.later().runDue().trouble()).as("%s", this).isNull();
                        }
                      },
                      work -> new Thread(work).start()))
          .toList()
          .forEach(CompletableFuture::join);
      bridge.poll();
    }

    private void check() {
      PendingList list;
      try (Mail mail = open()) {
        list = mail.later().pending();
      }
      int sent = bridge.deliveries().size();
      switch (step) {
        case SNOOZING, WAKING -> {
          assertThat(bridge.mailboxesOf(message)).as("%s", this).containsOnly("INBOX", "All Mail");
          assertThat(bridge.flags(message)).as("%s", this).doesNotContain("\\Seen");
          assertThat(list.pending()).as("%s", this).isEmpty();
        }
        case SCHEDULING -> assertThat(sent).as("%s", this).isEqualTo(fatal < 0 ? 1 : 0);
        case SENDING -> {
          boolean held = !list.pending().isEmpty();
          assertThat(sent).as("%s", this).isBetween(held ? 0 : 1, 1);
          assertThat(list.pending())
              .as("%s", this)
              .allMatch(order -> order.why().contains("may have been sent"));
          assertThat(sent + bridge.ids("Drafts").size()).as("%s", this).isPositive();
        }
        case FILING ->
            assertThat(bridge.mailboxesOf(message))
                .as("%s", this)
                .containsOnly("Archive", "Starred", "All Mail");
      }
    }

    private Mail open() {
      Map<String, String> environment = new HashMap<>(bridge.environment());
      environment.put("PROTON_TOOL_HOME", home.toString());
      environment.put("PROTON_APPROVAL", "off");
      return new Mail(
          environment, Approver.NONE, ((InstantSource) () -> now).withZone(ZoneOffset.UTC));
    }

    private Path copyOf(Path folder) {
      try (Stream<Path> files = Files.walk(folder)) {
        Path copy = Files.createTempDirectory(homes, "killed").resolve("home");
        for (Path file : files.toList()) {
          Files.copy(file, copy.resolve(folder.relativize(file)));
        }
        return copy;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public String toString() {
      return "%s killed %s command %s of %s"
          .formatted(step, carriedOut ? "after" : "before", fatal, commands);
    }
  }
}
