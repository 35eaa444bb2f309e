package dev.protontool.mail;

import static dev.protontool.safety.Intent.CONFIRMED;

import dev.protontool.safety.Approver;
import dev.protontool.safety.Approver.Question;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;

/** An account with the default approval, whose owner says yes to everything. */
abstract class QuestionFixture extends SandboxFixture {
  static final List<String> SAM = List.of("sam@other.example");

  final List<Question> asked = new CopyOnWriteArrayList<>();
  Mail asking;
  volatile Duration ahead = Duration.ZERO;

  @BeforeEach
  void openWithDefaults() {
    asking =
        restarted(
            Map.of("PROTON_APPROVAL", "", "PROTON_RATE_SEND_PER_HOUR", "10000"),
            Approver.of(
                question -> {
                  asked.add(question);
                  return CompletableFuture.completedFuture(Approver.Answer.YES);
                }),
            ((InstantSource) () -> Instant.now().plus(ahead)).withZone(ZONE));
  }

  Question last() {
    return asked.get(asked.size() - 1);
  }

  /** The last question without the breaks that wrapping made, or any others within a text. */
  String unwrapped() {
    return last().text().replace("\n  | ", "");
  }

  MessageRef draft(Letter.Builder letter) {
    return asking.createDraft(letter.build(), CONFIRMED).result().draft();
  }

  static String tags(String ascii) {
    StringBuilder tags = new StringBuilder();
    ascii.chars().forEach(c -> tags.appendCodePoint(0xE0000 + c));
    return tags.toString();
  }
}
