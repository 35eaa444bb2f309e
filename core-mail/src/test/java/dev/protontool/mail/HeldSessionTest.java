package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Intent;
import dev.protontool.sandbox.SandboxMessage;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A mailbox that stays open on Bridge keeps mail that came and went between two commands. */
class HeldSessionTest extends SandboxFixture {
  @ParameterizedTest
  @ValueSource(ints = {7, 250})
  void newMailThatWasTrashedElsewhereIsInNoSearchPollOrCount(int size) {
    holdInboxOf(size);
    Poll poll = Poll.of("INBOX");
    mail().poll(poll);

    bridge().move(arrive("Trashed on a phone"), "Trash");

    assertThat(mail().poll(poll).messages()).isEmpty();
    assertThat(found(Search.builder().subject("phone"))).isEmpty();
    assertThat(mail().folderStatus("INBOX").total()).isEqualTo(size);
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 250})
  void mailThatWasArchivedAndPutBackIsReallyMoved(int size) {
    holdInboxOf(size);
    String id = arrive("Back again");
    bridge().move(id, "Archive");
    bridge().move(id, "INBOX");

    MessageRef ref =
        mail().search(Search.builder().subject("again").build()).messages().get(0).ref();
    assertThat(ref.uid()).isEqualTo(bridge().uid("INBOX", id));
    mail().move(refs(ref), "Archive", Intent.CONFIRMED);

    assertThat(bridge().mailboxesOf(id)).containsExactlyInAnyOrder("Archive", "All Mail");
  }

  @Test
  void newMailThatWasReadElsewhereIsNotUnread() {
    holdInboxOf(7);

    bridge().setFlag(arrive("Read on a phone"), "\\Seen", true);

    assertThat(found(Search.builder().subject("phone").unreadOnly(true))).isEmpty();
    assertThat(mail().folderStatus("INBOX").unread()).isEqualTo(7);
  }

  @Test
  void mailThatComesAndGoesBeforeEveryCommandIsNeverShown() {
    holdInboxOf(7);
    AtomicInteger passing = new AtomicInteger();
    bridge()
        .faults()
        .beforeEachCommand(
            command -> bridge().move(arrive("Passing " + passing.incrementAndGet()), "Trash"));

    assertThat(found(Search.builder().subject("Passing"))).isEmpty();
    assertThat(mail().folderStatus("INBOX").total()).isEqualTo(7);
    assertThat(mail().folderStatus("INBOX").unread()).isEqualTo(7);
  }

  @Test
  void aMailboxIsOpenedAgainOnlyAfterMailEnteredOrLeftIt() {
    holdInboxOf(250);
    bridge().counters().reset();

    bridge().setFlag(bridge().ids("INBOX").get(0), "\\Flagged", true);
    assertThat(found(Search.builder().flaggedOnly(true))).containsExactly("Old 0");
    assertThat(bridge().counters().commands("EXAMINE")).isZero();

    arrive("New");
    assertThat(found(Search.builder().subject("New"))).containsExactly("New");
    assertThat(found(Search.builder().subject("New"))).containsExactly("New");
    assertThat(bridge().counters().commands("EXAMINE")).isOne();
  }

  private void holdInboxOf(int size) {
    for (int i = 0; i < size; i++) {
      deliver("INBOX", i, about("Old " + i));
    }
    mail().search(Search.builder().build());
  }

  private String arrive(String subject) {
    return bridge()
        .deliver(SandboxMessage.of("INBOX", START.plusSeconds(86_400), about(subject).bytes()));
  }
}
