package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FirstSyncTest extends SandboxFixture {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 5})
  void whatASyncStillBringsIsNotNewButArrivalsAndMovedMailAre(int syncedAtFirstPoll) {
    String oldest = id(deliver("Archive", 0, about("moved in")));
    for (int minute = 1; minute < 20; minute++) {
      deliver("INBOX", minute, about("old"));
    }
    bridge().resyncGradually();
    bridge().refill(syncedAtFirstPoll);
    Poll poll = Poll.of("INBOX").withLimit(1);
    mail().poll(poll);

    bridge().refill(5);
    assertThat(mail().poll(poll).messages()).isEmpty();
    account().deliver("INBOX", Instant.now().plusSeconds(1), about("new").bytes());
    bridge().refill(100);
    assertThat(subjects(mail().poll(poll).messages())).containsExactly("new");
    bridge().move(oldest, "INBOX");
    bridge().poll();
    assertThat(subjects(mail().poll(poll).messages())).containsExactly("moved in");
  }

  @Test
  void aWaitIdlesAndDoesNotAskAgainAndAgain() {
    mail().poll(Poll.of("INBOX"), Duration.ofSeconds(1));

    assertThat(bridge().counters().commands("IDLE")).isEqualTo(1);
  }
}
