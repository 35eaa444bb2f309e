package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

interface HiddenContract extends MailFixture {
  @Test
  default void theOwnersAnswersToHiddenMailAreHiddenWithIt() {
    deliver(account().folder("Health"), 1, about("Scan").id("scan"));
    deliver("INBOX", 1, about("Lunch").id("lunch"));
    Function<String, TestLetter> own = subject -> about(subject).from("Me", owner());
    Placed reply = deliver("Sent", 2, own.apply("Re: Scan").id("reply").answering("scan"));
    account().label(reply, "Work");
    deliver("Sent", 3, own.apply("One more thing").answering("reply"));
    deliver("Archive", 4, own.apply("Filed away").answering("scan"));
    deliver("Drafts", 5, own.apply("Fwd: Scan"));
    deliver("Sent", 6, own.apply("Re: Lunch").answering("lunch"));
    deliver("Sent", 7, own.apply("Re: Scan").answering("another"));
    Mail mail = restarted(Map.of("PROTON_HIDDEN_FOLDERS", "Health"));

    assertThat(subjects(mail.search(Search.builder().allFolders(true).build()).messages()))
        .containsExactly("Re: Scan", "Re: Lunch", "Lunch");
    assertThat(mail.folderStatus("Work").total()).isZero();
    assertThat(mail.folderStatus("Sent").total()).isEqualTo(2);
    failure(ErrorCode.NOT_FOUND, () -> mail.readMessage(ref(reply)));
  }

  @Test
  default void hiddenMailIsAbsentFromEveryTool() {
    String health = account().folder("Health");
    Placed shown = deliver("INBOX", 1, about("Plan").id("a"));
    Placed filed =
        deliver(
            account().folder("Health/Scans"),
            2,
            about("Re: Plan secret").answering("a").from("Dr Secret", "dr@secret.example"));
    Placed labelled = deliver("INBOX", 3, about("secret").from("Dr Secret", "dr@secret.example"));
    account().label(labelled, "Private");
    account().label(filed, "Work");
    mail().move(refs(deliver("INBOX", 4, about("secret"))), health, CONFIRMED);
    MessageRefs byUid = refs(labelled);
    Mail mail = restarted(Map.of("PROTON_HIDDEN_FOLDERS", "health, Private"));
    List<String> stages = new ArrayList<>();
    mail.withProgress((done, total, what) -> stages.add(what))
        .search(Search.builder().allFolders(true).build());
    mail.poll(Poll.of("Work"));
    account().label(deliver(health, 5, about("secret")), "Work");

    List<Record> results =
        new ArrayList<>(
            List.of(
                mail.listFolders(),
                mail.findThread(ref(shown), false),
                mail.findContacts("dr"),
                mail.undoable(),
                mail.poll(Poll.of("Work")),
                mail.overview(OverviewRequest.of("INBOX").withAllFolders(true)),
                mail.bulk()
                    .plan(Job.moveTo("Archive"), Search.builder().query("in:anywhere").build())));
    for (Folder folder : mail.listFolders().folders()) {
      SearchResult result =
          mail.search(Search.builder().folder(folder.name()).includeLocations(true).build());
      assertThat(mail.folderStatus(folder.name()).total())
          .as(folder.name())
          .isEqualTo(result.messages().size());
      results.add(result);
    }
    List<String> said = new ArrayList<>(results.stream().map(Json::of).toList());
    said.add(Json.of(failure(ErrorCode.NOT_FOUND, () -> mail.readMessage(ref(labelled)))));
    said.add(Json.of(failure(ErrorCode.NOT_FOUND, () -> mail.move(byUid, "Archive", CONFIRMED))));
    said.add(Json.of(failure(ErrorCode.NOT_FOUND, () -> mail.folderStatus("absent"))));
    said.add(Json.of(failure(ErrorCode.NOT_FOUND, () -> mail.undo(null, CONFIRMED))));

    said.addAll(stages);
    assertThat(said)
        .allSatisfy(
            json -> assertThat(json).doesNotContainIgnoringCase("secret", "health", "private"));
    assertThat(mail.search(Search.builder().query("in:anywhere").build()).total()).isEqualTo(1);
    failure(ErrorCode.NOT_FOUND, () -> mail.readMessage(ref(filed)));
    failure(ErrorCode.NOT_FOUND, () -> mail.move(refs(shown), health, CONFIRMED));
    failure(ErrorCode.NOT_PERMITTED, () -> mail.createFolderOrLabel("Health/New", null, CONFIRMED));
  }

  @Test
  default void aNameThatMatchesNothingShowsNoMail() {
    Mail mail = restarted(Map.of("PROTON_HIDDEN_FOLDERS", "Archive, Helth"));

    for (Executable call :
        List.<Executable>of(
            mail::listFolders,
            () -> mail.findContacts("a"),
            () -> mail.findThreadBySubject("a", false),
            () -> mail.search(Search.builder().allFolders(true).build()))) {
      assertThat(failure(ErrorCode.NOT_CONFIGURED, call))
          .hasMessageContaining("Entry 2 of PROTON_HIDDEN_FOLDERS");
    }
  }

  @Test
  default void hidingAllMailIsAnErrorAndNotAnEmptyAccount() {
    Mail mail = restarted(Map.of("PROTON_HIDDEN_FOLDERS", "all"));

    assertThat(failure(ErrorCode.NOT_CONFIGURED, () -> mail.search(Search.builder().build())))
        .hasMessageContaining("so no mail is shown");
  }

  @Test
  default void neitherARenameNorAnEarlierPlanBringsHiddenMailOut() {
    account().folder("Home");
    mail().createFolderOrLabel("Home/Health", null, CONFIRMED);
    account().label("Private");
    Placed later = deliver("INBOX", 1, about("one"));
    deliver("INBOX", 2, about("two"));
    Mail mail = restarted(Map.of("PROTON_HIDDEN_FOLDERS", "Home/Health\nPrivate"));
    Plan plan = mail.bulk().plan(Job.moveTo("Archive"), Search.builder().query("hello").build());
    account().label(later, "Private");

    failure(ErrorCode.NOT_PERMITTED, () -> mail.renameFolderOrLabel("Home", "House", CONFIRMED));
    assertThat(mail.bulk().carryOut(plan.planId(), CONFIRMED).result())
        .returns(1, PlanResult::done)
        .returns(1, PlanResult::failed);
    assertThat(account().holding("one")).contains("INBOX");
  }
}
