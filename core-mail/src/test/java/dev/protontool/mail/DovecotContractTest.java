package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.DovecotServer;
import dev.protontool.mail.servers.ImapAccount;
import dev.protontool.mail.servers.Relay;
import dev.protontool.mail.servers.TestAccount;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.Intent;
import jakarta.mail.search.FromStringTerm;
import jakarta.mail.search.SubjectTerm;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DovecotContractTest extends AccountFixture implements MailboxContract, AsSeenContract {
  private static DovecotServer server;

  @BeforeAll
  static void startServer(@TempDir Path folder) throws Exception {
    server = DovecotServer.start(folder);
  }

  @AfterAll
  static void stopServer() {
    if (server != null) {
      server.close();
    }
  }

  @Override
  TestAccount newAccount() {
    return server.newAccount();
  }

  /** A Mail that stays open skips the search while CONDSTORE shows no change. Both use ESEARCH. */
  @Test
  void theServersShortcutsAgreeWithWhatAnotherClientHasDone() {
    Random random = new Random(5);
    Map<Placed, Boolean> unread = new LinkedHashMap<>();
    for (int step = 0; step < 60; step++) {
      List<Placed> all = List.copyOf(unread.keySet());
      int kind = all.size() < 4 ? 0 : random.nextInt(6);
      Placed any =
          kind == 0
              ? deliver("INBOX", step, about("n" + step))
              : all.get(random.nextInt(all.size()));
      switch (kind) {
        case 0 -> unread.put(any, true);
        case 1, 2 ->
            account().setFlag(any, "\\Seen", !unread.merge(any, true, (was, unused) -> !was));
        case 3 -> {
          account().destroy(any);
          unread.remove(any);
        }
        default -> {}
      }

      assertThat(mail().search(Search.builder().unreadOnly(true).limit(100).build()).messages())
          .as("step %s", step)
          .map(this::placedOf)
          .containsExactlyInAnyOrderElementsOf(
              unread.keySet().stream().filter(unread::get).toList());
    }
  }

  /** Why its SEARCH, and so its index, cannot even narrow ours. */
  @Test
  void theServersOwnSearchMissesWhatAPersonWouldFind() {
    deliver("INBOX", 0, about("Grüße aus Łódź").from("Jörg Müller", "jm@sender.example"));
    ImapAccount other = (ImapAccount) account();

    assertThat(other.searchInbox(new FromStringTerm("Müller"))).isEqualTo(1);
    assertThat(
            other.searchInbox(new FromStringTerm("muller"))
                + other.searchInbox(new SubjectTerm("lodz")))
        .isZero();
    assertThat(found(Search.builder().from("muller").subject("lodz"))).hasSize(1);
  }

  @Test
  void aMessageThatAnotherClientTakesJustBeforeTheMoveCostsOnlyItself() throws Exception {
    Placed taken = deliver("INBOX", 0, about("taken"));
    MessageRefs refs =
        refs(taken, deliver("INBOX", 1, about("b")), deliver("INBOX", 2, about("c")));
    AtomicInteger moves = new AtomicInteger();
    try (Relay relay =
        server.relay(
            command -> {
              if (command.contains("UID MOVE") && moves.getAndIncrement() == 0) {
                account().destroy(taken);
              }
            })) {
      Changed result = restarted(relay.settings()).move(refs, "Archive", Intent.CONFIRMED).result();

      assertThat(result.failed()).map(Failure::uid).containsExactly(taken.uid());
      assertThat(List.of("b", "c"))
          .flatMap(account()::holding)
          .containsExactly("Archive", "Archive");
      assertThat(moves).hasValue(2);
    }
  }

  private Placed placedOf(Row row) {
    return placed(row.ref());
  }
}
