package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Servers that say OK to a command which they have answered only in part. */
class ShortAnswersTest extends SandboxFixture {
  private static final int LIMIT = 10;

  @ParameterizedTest
  @CsvSource({"10,true", "11,true", "53,true", "10,false", "11,false", "53,false"})
  void aLimitOnMessagesShortensNoResult(int size, boolean announced) {
    bridge().faults().limitMessages(LIMIT, announced);
    fill(size);

    assertWhole(size);
  }

  @Test
  void aLimitThatIsFirstMetInAFetchOrASearchForFlagsShortensNoResult() {
    fill(53);
    Mail second = restarted(Map.of());
    mail().search(Search.builder().limit(1).build());
    second.search(Search.builder().limit(1).build());
    bridge().faults().limitMessages(LIMIT, false);

    assertThat(found(Search.builder().text("word0x"))).containsExactly("Number 0.");
    assertThat(second.search(Search.builder().unreadOnly(true).build()).total()).isEqualTo(53);
  }

  @Test
  void aSearchThatIsAnsweredWithACountAloneMakesNoMailboxLookEmpty() {
    bridge().faults().searchWithCountsOnly();
    fill(12);

    assertWhole(12);
  }

  @Test
  void aMailboxThatIsNeverListedWholeGivesAnErrorAndNoShortList() {
    fill(53);
    AtomicInteger ever = new AtomicInteger(40);
    bridge()
        .faults()
        .beforeEachCommand(
            command -> bridge().faults().limitMessages(ever.decrementAndGet(), false));

    assertThat(failure(ErrorCode.FAILED, () -> mail().search(Search.builder().build())))
        .hasMessageContaining("of 53 messages");
  }

  private void fill(int size) {
    for (int i = 0; i < size; i++) {
      deliver("INBOX", i, about("Number " + i + ".").text("word" + i + "x"));
    }
  }

  private void assertWhole(int size) {
    assertThat(mail().search(Search.builder().build()).total()).isEqualTo(size);
    assertThat(mail().search(Search.builder().unreadOnly(true).build()).total()).isEqualTo(size);
    assertThat(found(Search.builder().flaggedOnly(true))).isEmpty();
    assertThat(found(Search.builder().subject("Number 0."))).containsExactly("Number 0.");
    assertThat(found(Search.builder().text("word0x"))).containsExactly("Number 0.");
  }
}
