package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One plan that files mail in several folders. */
interface SortingContract extends MailFixture {
  private static Search query(String words) {
    return Search.builder().query(words).build();
  }

  @Test
  default void eachMessageGoesByTheFirstEntryAndOneUndoReversesAll() {
    String bills = account().folder("Bills");
    deliver("INBOX", 1, about("invoice trip"));
    deliver(bills, 2, about("invoice trip old"));
    deliver("INBOX", 3, about("trip"));
    Placed named = deliver("INBOX", 4, about("trip named"));
    Moves moves =
        Moves.builder()
            .add(refs(named), "Archive")
            .add(query("subject:invoice"), "bills")
            .add(query("subject:trip"), "Travel")
            .add(query("subject:absent"), "Unused")
            .create(true)
            .build();

    Plan plan = mail().bulk().plan(moves);
    failure(ErrorCode.NOT_FOUND, () -> mail().folderStatus("Travel"));
    PlanResult result = mail().bulk().carryOut(plan.planId(), CONFIRMED).result();

    assertThat(plan.total()).isEqualTo(3);
    assertThat(plan.warnings()).contains("Entry 4 has no message to move.");
    assertThat(List.of(result.done(), result.failed(), result.left())).containsExactly(3, 0, 0);
    assertThat(found(Search.builder().folder("Bills")))
        .containsExactly("invoice trip old", "invoice trip");
    assertThat(found(Search.builder().folder("Travel"))).containsExactly("trip");
    assertThat(found(Search.builder().folder("Archive"))).containsExactly("trip named");
    failure(ErrorCode.NOT_FOUND, () -> mail().folderStatus("Unused"));
    assertThat(mail().undoable().changes()).hasSize(1);
    mail().undo(result.undoId(), CONFIRMED);
    assertThat(found(Search.builder())).containsExactly("trip named", "trip", "invoice trip");
  }

  @Test
  default void aMissingFolderIsMadeOnlyWhenAskedForAndOnlyOnce() {
    Placed first = deliver("INBOX", 1, about("one"));
    deliver("INBOX", 2, about("two"));
    deliver("INBOX", 3, about("three"));
    Job creating = Job.builder(Job.Kind.MOVE_TO_FOLDER, "Single").create(true).build();
    Moves.Builder twice =
        Moves.builder().add(query("subject:two"), "New").add(query("subject:three"), "new");

    failure(ErrorCode.NOT_FOUND, () -> mail().bulk().plan(twice.build()));
    failure(
        ErrorCode.CONFIRMATION_REQUIRED,
        () -> mail().bulk().change(creating, refs(first), Intent.UNCONFIRMED));
    mail().bulk().change(creating, refs(first), CONFIRMED);
    mail().bulk().carryOut(mail().bulk().plan(twice.create(true).build()).planId(), CONFIRMED);

    assertThat(found(Search.builder().folder("Single"))).containsExactly("one");
    assertThat(found(Search.builder().folder("New"))).containsExactly("three", "two");
  }

  @Test
  default void oneNamedMessageKeepsItsFileNamesHoweverItIsNamed() {
    Placed only = deliver("INBOX", 1, about("Invoice").file("invoice.csv", "1"));

    PlanResult result =
        mail()
            .bulk()
            .save(Job.of(Job.Kind.SAVE_ATTACHMENT, ""), refs(only, only), CONFIRMED)
            .result();

    assertThat(Path.of(result.saved().get(0))).hasFileName("invoice.csv");
  }
}
