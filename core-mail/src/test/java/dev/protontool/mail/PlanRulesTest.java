package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.changes.planning.Chosen;
import dev.protontool.mail.internal.changes.planning.Planner;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Json;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a person is asked about a plan, and what the assistant may learn from one. */
class PlanRulesTest extends SandboxFixture {
  private final List<String> questions = new CopyOnWriteArrayList<>();

  @Test
  void theQuestionNamesTheQueryThePeopleAndTheRareSendersAndCountsTheRest() {
    IntStream.range(0, 200)
        .forEach(
            n ->
                deliver("INBOX", n, about("deal").from("Shop", "news" + n % 20 + "@shop.example")));
    IntStream.range(0, 4)
        .forEach(n -> deliver("INBOX", 50, about("New payee").from("Bank", "alerts@bank.example")));
    IntStream.range(0, 30).forEach(n -> deliver("INBOX", n, about("lunch")));
    deliver("Sent", 0, about("lunch").from("Me", owner()).header("To", "ada@sender.example"));
    Mail mail = asking(Map.of(), Duration.ZERO);

    mail.bulk().carryOut(plan(mail, "Trash", "in:inbox hello").planId(), CONFIRMED);

    assertThat(questions)
        .singleElement()
        .asString()
        .containsSubsequence(
            "234 of your messages",
            "in:inbox hello",
            "30 from: ada@sender.example",
            "4 from: alerts@bank.example (New payee)",
            "60 more: from 6 other senders");
  }

  @Test
  void pastAHundredInADayEachDiscardIsAskedAbout() {
    IntStream.range(0, 102)
        .forEach(n -> deliver("INBOX", n, about("batch" + Math.min(n / 20, 5) + "x" + n)));
    for (int hour = 0; hour < 5; hour++) {
      trash("subject:batch" + hour, Duration.ofMinutes(61L * hour));
    }
    assertThat(questions).isEmpty();

    trash("subject:x100", Duration.ofHours(8));
    trash("subject:x101", Duration.ofHours(25));

    assertThat(questions).singleElement().asString().contains("more than 100 messages in a day");
  }

  @Test
  void onlyALabelThatHasMailIsAskedAboutAndUndoRestoresHiddenMailWithoutAWord() {
    Placed shown = deliver("INBOX", 1, about("shown"));
    Placed secret = deliver(account().folder("Health"), 2, about("secret"));
    List.of(shown, secret).forEach(message -> account().label(message, "Work"));
    account().label("Empty");
    Mail mail = asking(Map.of("PROTON_HIDDEN_FOLDERS", "Health"), Duration.ZERO);

    mail.deleteLabels(List.of("Empty"), CONFIRMED);
    assertThat(questions).isEmpty();
    String id = mail.deleteLabels(List.of("Work"), CONFIRMED).result().undoId();

    assertThat(questions).singleElement().asString().contains("delete Labels/Work");
    assertThat(mail.undoable().changes().get(0).messages()).isOne();
    assertThat(mail.undo(id, PREVIEW).preview())
        .satisfies(preview -> assertThat(subjects(preview.messages())).containsExactly("shown"))
        .returns(0, Preview::moreMessages)
        .returns(List.of(), Preview::failed);
    assertThat(mail.undo(id, CONFIRMED).result())
        .satisfies(result -> assertThat(result.done()).hasSize(1))
        .returns(List.of(), Changed::failed)
        .returns(null, Changed::undoId);
    assertThat(account().holding("secret")).containsExactly("Folders/Health", "Labels/Work");
    assertThat(mail.undoable().changes()).hasSize(1);
  }

  @Test
  void aPlansPreviewLeavesOutWhatWasHiddenSince() {
    deliver("INBOX", 1, about("shown"));
    Placed secret = deliver("INBOX", 2, about("secret").from("Dr", "dr@secret.example"));
    account().label("Private");
    Mail mail = restarted(Map.of("PROTON_HIDDEN_FOLDERS", "Private"));
    String id = plan(mail, "Archive", "in:inbox").planId();
    account().label(secret, "Private");

    assertThat(Json.of(mail.bulk().carryOut(id, PREVIEW).shown()))
        .contains("shown")
        .doesNotContain("secret");
    assertThat(Json.of(mail.bulk().carryOut(id, CONFIRMED).shown())).doesNotContain("secret");
    assertThat(account().holding("secret")).containsExactly("INBOX", "Labels/Private");
  }

  @Test
  void oneMessageTakesSeveralJobsUnderOneUndo() {
    String id = id(deliver("INBOX", 0, about("aaa")));
    deliver("INBOX", 0, about("bbb"));
    account().label("Work");
    Map<String, String> environment = new HashMap<>(account().environment());
    environment.put("PROTON_TOOL_HOME", home().toString());
    List<Job> jobs =
        List.of(Job.moveTo("Archive"), Job.mark(Mark.READ), Job.of(Job.Kind.APPLY_LABEL, "Work"));

    try (Account own = new Account(Settings.load(environment), Approver.NONE, Clock.system(ZONE))) {
      own.change(
          Operation.MOVE_TO_FOLDER,
          CONFIRMED,
          services -> {
            Chosen chosen =
                Chosen.these(List.of(services.view().one(new MessageRef("INBOX", 1, null))));
            return services.planned(
                services
                    .planner()
                    .of(jobs.stream().map(job -> new Planner.Part(job, () -> chosen)).toList()),
                report -> report.ofMessages(services.view()));
          });
    }

    assertThat(account().holding("aaa")).containsExactly("Archive", "Labels/Work");
    assertThat(bridge().flags(id)).containsExactly("\\Seen");
    assertThat(mail().undo(null, CONFIRMED).result().failed()).isEmpty();
    assertThat(account().holding("aaa")).containsExactly("INBOX");
    assertThat(bridge().flags(id)).isEmpty();
  }

  private void trash(String query, Duration later) {
    Mail mail = asking(Map.of(), later);
    mail.bulk().carryOut(plan(mail, "Trash", query).planId(), CONFIRMED);
  }

  private static Plan plan(Mail mail, String folder, String query) {
    return mail.bulk().plan(Job.moveTo(folder), Search.builder().query(query).build());
  }

  private Mail asking(Map<String, String> more, Duration later) {
    Map<String, String> settings = new HashMap<>(more);
    settings.put("PROTON_APPROVAL", "");
    return restarted(
        settings,
        (request, patience) -> questions.add(request),
        Clock.offset(Clock.system(ZONE), later));
  }
}
