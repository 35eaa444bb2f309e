package dev.protontool.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.Approver;
import dev.protontool.sandbox.SandboxMessage;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** An account on the stand-in Bridge, with a clock that moves only when told to. */
abstract class LaterFixture extends SandboxFixture {
  static final String SAM = "sam@other.example";

  /** Thursday at noon in Berlin. */
  volatile Instant now = Instant.parse("2027-01-07T11:00:00Z");

  final Clock clock = ((InstantSource) () -> now).withZone(ZONE);
  final List<Approver.Question> asked = new CopyOnWriteArrayList<>();
  Later later;

  @BeforeEach
  void openWithTheClock() {
    later = process().later();
  }

  /** Another process, with pairs of settings. Its owner says yes to every question. */
  Mail process(String... settings) {
    Map<String, String> changed = new HashMap<>();
    for (int at = 0; at < settings.length; at += 2) {
      changed.put(settings[at], settings[at + 1]);
    }
    return restarted(
        changed,
        Approver.of(
            question -> {
              asked.add(question);
              return CompletableFuture.completedFuture(Approver.Answer.YES);
            }),
        clock);
  }

  void pass(int minutes) {
    now = now.plus(Duration.ofMinutes(minutes));
    bridge().poll();
  }

  String in(int minutes) {
    return now.plus(Duration.ofMinutes(minutes)).toString();
  }

  String arrives(TestLetter letter) {
    return arrives("INBOX", letter);
  }

  String arrives(String folder, TestLetter letter) {
    return bridge().deliver(SandboxMessage.of(folder, now, letter.bytes()));
  }

  MessageRefs inInbox(String... ids) {
    return refsIn("INBOX", ids);
  }

  MessageRefs refsIn(String folder, String... ids) {
    return new MessageRefs(
        folder,
        Stream.of(ids).map(id -> bridge().uid(folder, id)).toList(),
        bridge().uidValidity(folder));
  }

  List<String> placesOf(String id) {
    bridge().poll();
    return bridge().mailboxesOf(id).stream().filter(name -> !name.equals("All Mail")).toList();
  }

  StandingOrder only() {
    List<StandingOrder> pending = later.pending().pending();
    assertThat(pending).hasSize(1);
    return pending.get(0);
  }

  static Letter.Builder toSam(String subject) {
    return Letter.builder().to(List.of(SAM)).subject(subject).body("The words of " + subject);
  }

  String audit() throws IOException {
    return Files.readString(home().resolve("audit.log"));
  }
}
