package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

interface BulkContract extends MailFixture {
  default Plan plan(Job job, String query) {
    return mail().bulk().plan(job, Search.builder().query(query).build());
  }

  @Test
  default void aPlanChangesNothingAndThenExactlyItsMessages() {
    account().setFlag(deliver("INBOX", 1, about("deal 1")), "\\Flagged", true);
    deliver(account().folder("Old"), 2, about("deal 2").from("Shop", "shop@b.example"));
    deliver("Sent", 3, about("deal 3").from("Me", owner()).header("To", "ada@sender.example"));
    deliver("Archive", 4, about("deal 4"));

    Plan plan = plan(Job.moveTo("archive"), "deal");
    deliver("INBOX", 5, about("deal 5"));

    assertThat(plan)
        .returns(2, Plan::total)
        .returns(1, Plan::starred)
        .returns(1, Plan::fromPeopleWrittenTo);
    assertThat(plan.topSenders())
        .extracting(Plan.Sender::address)
        .containsExactly("shop@b.example", "ada@sender.example");
    failure(
        ErrorCode.CONFIRMATION_REQUIRED,
        () -> mail().bulk().carryOut(plan.planId(), Intent.UNCONFIRMED));
    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> mail().bulk().carryOut(Job.moveTo("Trash"), plan.planId(), CONFIRMED));
    assertThat(found(Search.builder().folder("Archive"))).containsExactly("deal 4");

    PlanResult result = mail().bulk().carryOut(plan.planId(), CONFIRMED).result();

    assertThat(List.of(result.done(), result.failed(), result.left())).containsExactly(2, 0, 0);
    assertThat(found(Search.builder().folder("Archive")))
        .containsExactly("deal 4", "deal 2", "deal 1");
    assertThat(mail().bulk().carryOut(plan.planId(), CONFIRMED).result()).isEqualTo(result);
    assertThat(mail().undo(result.undoId(), CONFIRMED).result().done()).hasSize(2);
    assertThat(found(Search.builder().folder("Old"))).containsExactly("deal 2");
    assertThat(plan(Job.moveTo("Archive"), "in:sent").total()).isEqualTo(1);
    failure(ErrorCode.NOT_FOUND, () -> plan(Job.moveTo("Archive"), "absent"));
  }

  @Test
  default void marksAndLabelsGoByQueryToo() {
    deliver("INBOX", 1, about("one"));
    deliver("Archive", 2, about("two"));
    account().label("Work");
    BiConsumer<Job, String> run =
        (job, query) -> mail().bulk().carryOut(plan(job, query).planId(), CONFIRMED);

    run.accept(Job.mark(Mark.READ), "two");
    run.accept(Job.of(Job.Kind.APPLY_LABEL, "Work"), "hello");
    run.accept(Job.of(Job.Kind.REMOVE_LABEL, "Work"), "subject:one");

    assertThat(found(Search.builder().query("is:read"))).containsExactly("two");
    assertThat(found(Search.builder().folder("Work"))).containsExactly("two");
  }

  @Test
  default void savedFilesAreNamedByDateAndSender() {
    Placed first = deliver("INBOX", 1, about("Invoice").file("invoice.csv", "1"));
    deliver("INBOX", 2, about("Invoice").file("invoice.csv", "2"));
    Placed bare = deliver("INBOX", 3, about("Invoice follows"));
    Job save = Job.of(Job.Kind.SAVE_ATTACHMENT, "tax");

    PlanResult result = mail().bulk().carryOut(plan(save, "invoice").planId(), CONFIRMED).result();

    assertThat(result.saved())
        .map(Path::of)
        .extracting(path -> path.getFileName() + "=" + contentOf(path.toFile()))
        .containsExactly(
            "2026-07-01 ada@sender.example invoice.csv=2",
            "2026-07-01 1001 ada@sender.example invoice.csv=1");
    assertThat(mail().bulk().save(save, refs(first, bare), Intent.UNCONFIRMED).result())
        .returns(1, PlanResult::done)
        .returns(1, PlanResult::failed);
    failure(
        ErrorCode.NOT_PERMITTED, () -> plan(Job.of(Job.Kind.SAVE_ATTACHMENT, "../out"), "invoice"));
  }

  @Test
  default void anExportHasEachMessageOnceAsTheServerGivesIt() throws IOException {
    String raw =
        "From: a@sender.example\r\nSubject: raw\r\nMessage-ID: <r@sender.example>\r\n\r\nFrom here\r\n>From there\r\n";
    Placed placed = account().deliver("INBOX", START, raw.getBytes(UTF_8));
    account().setFlag(placed, "\\Flagged", true);
    String label = account().label(placed, "Work");
    Search all = Search.builder().query("in:anywhere").build();
    Path mbox = home().resolveSibling("out.mbox");
    Path folder = home().resolveSibling("out");

    Exported exported = mail().bulk().export(all, mbox, Exported.Format.MBOX);
    mail().bulk().export(all, folder, Exported.Format.EML);

    assertThat(exported.messages()).isEqualTo(1);
    assertThat(mbox)
        .content()
        .startsWith("From MAILER-DAEMON Wed Jul  1 08:00:00 2026\n")
        .contains("\r\n>From here\r\n>>From there");
    assertThat(Path.of(exported.index())).content().contains("\"INBOX\"", label, "FLAGGED");
    assertThat(folder.toFile().listFiles((unused, name) -> name.endsWith(".eml")))
        .singleElement()
        .satisfies(
            file ->
                assertThat(file)
                    .content()
                    .contains("Subject: raw", "\r\nFrom here\r\n>From there"));
    byte[] before = Files.readAllBytes(mbox);
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().bulk().export(all, mbox, Exported.Format.MBOX));
    assertThat(mbox).hasBinaryContent(before);
  }

  @Test
  default void aPlanSparesWhatAWildcardExcludesAndWarnsOfATermThatExcludedNothing() {
    deliver("INBOX", 1, about("Client").from("Lena", "lena@acme.example"));
    deliver("INBOX", 2, about("Other"));
    deliver("Archive", 3, about("Filed").from("Bo", "bo@club.example"));

    Plan plan =
        mail()
            .bulk()
            .plan(
                Job.moveTo("Trash"),
                Search.builder()
                    .query(
                        "in:inbox -from:(*@acme.example OR *@acmee.example) -from:lena -from:bo@club")
                    .build());

    assertThat(plan.total()).isOne();
    assertThat(plan.warnings())
        .filteredOn(warning -> warning.contains("excluded nothing"))
        .extracting(warning -> warning.substring(0, warning.indexOf(' ')))
        .containsExactly("-from:*@acmee.example", "-from:bo@club");
  }
}
