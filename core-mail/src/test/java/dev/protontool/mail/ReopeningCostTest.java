package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.sandbox.Counters;
import dev.protontool.sandbox.SandboxMessage;
import org.junit.jupiter.api.Test;

/** Bridge lists a whole mailbox to open it, so a later search opens as few as it can. */
class ReopeningCostTest extends SandboxFixture {
  private static final int LARGE = 200;
  private static final Search.Builder SOUGHT = Search.builder().allFolders(true).subject("sought");

  private int seconds;

  @Test
  void newMailReopensItsFolderButNotAllMail() {
    fill("Archive", LARGE);
    settle();
    long unchanged = openedToFind(SOUGHT, 1);

    deliver("Archive", "sought");

    assertThat(openedToFind(SOUGHT, 2)).isEqualTo(unchanged + 1);
    deliver("All Mail", "sought");
    assertThat(found(SOUGHT)).as("with mail in no folder").hasSize(3);
  }

  @Test
  void aFolderThatNoConnectionIsLeftForIsOpenedToListItAndForItsRowsAlone() {
    for (int folder = 0; folder < 9; folder++) {
      fill("Folders/" + folder, LARGE + folder);
    }
    settle();
    long withoutRows = openedToFind(Search.builder().allFolders(true).subject("absent"), 0);

    // All Mail and six folders stay open, and one connection goes round the other three.
    assertThat(openedToFind(SOUGHT, 9)).isLessThanOrEqualTo(withoutRows + 3);
  }

  /** The first search ends with the cautions, which leave other mailboxes open. */
  private void settle() {
    found(SOUGHT);
    found(SOUGHT);
  }

  private long openedToFind(Search.Builder search, int messages) {
    Counters cost = bridge().counters();
    cost.reset();
    assertThat(found(search)).hasSize(messages);
    return cost.commands("EXAMINE");
  }

  private void fill(String folder, int messages) {
    for (int i = 0; i < messages; i++) {
      deliver(folder, i == 0 ? "sought" : "other");
    }
  }

  private void deliver(String folder, String subject) {
    bridge()
        .deliver(SandboxMessage.of(folder, START.plusSeconds(seconds++), about(subject).bytes()));
  }
}
