package dev.protontool.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Approver;
import dev.protontool.sandbox.Counters;
import dev.protontool.sandbox.GeneratedAccount;
import dev.protontool.sandbox.GeneratedAccount.Truth;
import dev.protontool.sandbox.SandboxBridge;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Right answers on a generated account, and what they cost Bridge. */
class SearchCostTest {
  private static final GeneratedAccount ACCOUNT = GeneratedAccount.of(600, 1);
  @AutoClose private static final SandboxBridge BRIDGE = SandboxBridge.start(ACCOUNT);
  private static final Counters COST = BRIDGE.counters();

  @TempDir Path home;
  private Mail mail;

  @BeforeEach
  void open() {
    mail = open("256", Clock.systemUTC());
    COST.reset();
  }

  @AfterEach
  void close() {
    mail.close();
  }

  @Test
  void theNewestMailComesFirstAndCostsOnlyTheEnvelopesThatCautionsNeed() {
    List<Row> rows = mail.search(Search.builder().build()).messages();

    assertThat(arrivals(rows))
        .isEqualTo(expected(truth -> truth.folder().equals("INBOX")).subList(0, 15));
    assertThat(COST.envelopesSent())
        .isEqualTo(expected(truth -> Set.of("INBOX", "Sent").contains(truth.folder())).size());
    assertThat(COST.wholeMessageLoads()).isZero();
  }

  @Test
  void cautionsCostALaterCallAtMostOneQuestionAboutAnOpenMailbox() {
    Search newest = Search.builder().build();
    mail.search(newest);
    COST.reset();

    mail.search(newest);

    assertThat(COST.envelopesSent()).isZero();
    assertThat(COST.commands("STATUS"))
        .as("the listing, two looks at flags, and Sent")
        .isEqualTo(4);
    assertThat(COST.commands("EXAMINE")).isZero();
    assertThat(COST.commands("NOOP")).isZero();
  }

  @Test
  void anEnvelopeIsFetchedOnceHoweverManyMailboxesListIt() {
    Search.Builder everyone = Search.builder().to("@").limit(200);
    assertThat(mail.search(everyone.allFolders(true).build()).messages())
        .anyMatch(row -> !row.alsoIn().isEmpty());
    assertThat(COST.envelopesSent()).isEqualTo(600);

    List<Row> labelled =
        mail.search(Search.builder().folder("Labels/Work").to("@").limit(200).build()).messages();
    assertThat(labelled)
        .extracting(Row::subject)
        .containsExactlyInAnyOrderElementsOf(
            ACCOUNT.truths().stream()
                .filter(truth -> truth.labels().contains("Labels/Work"))
                .map(Truth::subject)
                .toList());
    assertThat(COST.envelopesSent()).isEqualTo(600);

    mail.search(Search.builder().folder("All Mail").subject("no such words").build());
    assertThat(COST.envelopesSent() - 600)
        .isEqualTo(expected(truth -> Set.of("Trash", "Spam").contains(truth.folder())).size());
  }

  @Test
  void senderRecipientSubjectDateAndFlagSearchesLoadNoMessage() {
    Instant since = Instant.parse("2026-11-25T00:00:00Z");

    assertThat(all(Search.builder().subject("請求書")))
        .isEqualTo(expected(truth -> truth.subject().contains("請求書")));
    assertThat(all(Search.builder().from("müller")))
        .isEqualTo(expected(truth -> truth.from().contains("Müller")));
    assertThat(all(Search.builder().to("me@proton")))
        .isEqualTo(expected(truth -> !truth.folder().equals("Sent")));
    assertThat(all(Search.builder().sinceDay("2026-11-25")))
        .isEqualTo(expected(truth -> !truth.arrived().isBefore(since)));
    assertThat(all(Search.builder().unreadOnly(true)))
        .isEqualTo(expected(truth -> !truth.flags().contains("\\Seen")));
    assertThat(all(Search.builder().hasAttachment(true))).isNotEmpty();
    assertThat(COST.wholeMessageLoads()).isZero();
  }

  @Test
  void allMailIsNotListedWhileTheFoldersAccountForAllOfIt() {
    List<String> listed = new ArrayList<>();

    mail.withProgress((done, total, what) -> listed.add(what))
        .search(Search.builder().allFolders(true).build());

    assertThat(listed).contains("Listing INBOX").doesNotContain("Listing All Mail");
  }

  @Test
  void rowsGiveEachMessagesFolderAndLabels() {
    List<Row> rows = mail.search(Search.builder().allFolders(true).limit(200).build()).messages();

    assertThat(rows).hasSize(200);
    for (int i = 0; i < rows.size(); i++) {
      Truth truth = ACCOUNT.truths().get(599 - i);
      assertThat(rows.get(i).ref().folder()).isEqualTo(truth.folder());
      assertThat(rows.get(i).alsoIn()).containsExactlyInAnyOrderElementsOf(truth.labels());
    }
  }

  @Test
  void laterSearchesFetchNoEnvelopeOrTextAgainAndDoNotLogInAgain() {
    Truth oldest = ACCOUNT.truths().get(0);
    assertThat(all(Search.builder().text(oldest.reference()))).containsExactly(oldest.arrived());
    assertThat(COST.wholeMessageLoads()).isEqualTo(600);
    COST.reset();

    assertThat(all(Search.builder().text(oldest.reference()))).containsExactly(oldest.arrived());
    assertThat(all(Search.builder().text("no such words"))).isEmpty();

    assertThat(COST.envelopesSent()).isZero();
    assertThat(COST.wholeMessageLoads()).isZero();
    assertThat(COST.commands("LOGIN")).isZero();
  }

  @Test
  void aBodySearchFetchesOnlyTextAndStopsAtItsLimit() {
    assertThat(mail.search(Search.builder().text("Reference R0").limit(5).build()).messages())
        .hasSize(5);
    assertThat(COST.wholeMessageLoads()).isEqualTo(5);

    assertThat(all(Search.builder().text("Reference R0").hasAttachment(true))).isNotEmpty();
    assertThat(COST.sectionsSent()).containsOnly("TEXT", "1");
  }

  @Test
  void aScanThatRunsOutOfTimeSaysHowFarItGotAndGoesOnFromThere() {
    Truth oldest = ACCOUNT.truths().get(0);
    Search search = Search.builder().allFolders(true).text(oldest.reference()).build();
    AtomicLong seconds = new AtomicLong();
    InstantSource clock = () -> Instant.ofEpochSecond(seconds.get());
    try (Mail slow = open("256", clock.withZone(ZoneOffset.UTC))) {
      SearchResult cut =
          slow.withProgress(
                  (done, total, what) -> seconds.addAndGet(what.equals("Searching") ? 7 : 0))
              .search(search);

      assertThat(cut.complete()).isFalse();
      assertThat(cut.messages()).isEmpty();
      assertThat(cut.searchedBackTo().toInstant())
          .isEqualTo(ACCOUNT.truths().get(600 - COST.wholeMessageLoads()).arrived());

      SearchResult rest = slow.search(search.continuing(cut.nextCursor()));

      assertThat(rest.complete()).isTrue();
      assertThat(arrivals(rest.messages())).containsExactly(oldest.arrived());
      assertThat(COST.wholeMessageLoads()).isEqualTo(600);
    }
  }

  @ParameterizedTest
  @CsvSource({"0,'[0, 200]'", "1,'[0, 200, 456]'"})
  void aScanTakesLongStepsOnlyFromAServerThatKeepsUp(int secondsPerStep, String starts) {
    AtomicLong seconds = new AtomicLong();
    InstantSource clock = () -> Instant.ofEpochSecond(seconds.get());
    List<Long> steps = new ArrayList<>();
    try (Mail timed = open("256", clock.withZone(ZoneOffset.UTC))) {
      timed
          .withProgress(
              (done, total, what) -> {
                if (what.equals("Searching")) {
                  steps.add(done);
                  seconds.addAndGet(secondsPerStep);
                }
              })
          .search(Search.builder().allFolders(true).text("no such words").limit(200).build());
    }

    assertThat(steps).hasToString(starts);
  }

  @Test
  void aSmallCacheOrNoneGivesTheSameAnswers() {
    Search search = Search.builder().allFolders(true).text("0X.").limit(20).build();
    List<Row> answer = mail.search(search).messages();

    for (String megabytes : List.of("0.2", "0")) {
      try (Mail small = open(megabytes, Clock.systemUTC())) {
        assertThat(small.search(search).messages()).hasSize(20).isEqualTo(answer);
        COST.reset();
        assertThat(small.search(search).messages()).isEqualTo(answer);
        assertThat(COST.envelopesSent()).isPositive();
      }
    }
  }

  @Test
  void aThreadLoadsOnlyItsOwnMessages() {
    Truth reply =
        ACCOUNT.truths().stream()
            .filter(truth -> truth.number() > 300 && truth.thread() != truth.number())
            .findFirst()
            .orElseThrow();
    MessageRef ref =
        mail.search(Search.builder().allFolders(true).subject(reply.subject()).build())
            .messages()
            .get(0)
            .ref();

    List<Row> rows = mail.findThread(ref, false).messages();

    assertThat(arrivals(rows))
        .isSorted()
        .containsExactlyInAnyOrderElementsOf(expected(truth -> truth.thread() == reply.thread()));
    assertThat(COST.wholeMessageLoads()).isEqualTo(rows.size());
  }

  @Test
  void aFirstOverviewTakesEachEnvelopeOnceWithItsDateAndALaterOneTakesNone() {
    Overview first = mail.overview(OverviewRequest.of("INBOX").withLimit(1));

    assertThat(first.total()).isEqualTo(expected(truth -> truth.folder().equals("INBOX")).size());
    assertThat(COST.envelopesSent()).isEqualTo(first.total());
    assertThat(COST.commands("UID FETCH")).as("the listing, and a sender's flags").isEqualTo(2);
    assertThat(mail.overview(OverviewRequest.of("INBOX").withLimit(1))).isEqualTo(first);
    assertThat(COST.envelopesSent()).isEqualTo(first.total());
    assertThat(COST.wholeMessageLoads()).isZero();
  }

  @Test
  void aRefusalToListWithEnvelopesLosesNoMail() {
    BRIDGE.faults().refuseOn("UID FETCH", 1);

    assertThat(all(Search.builder().from("müller")))
        .isEqualTo(expected(truth -> truth.from().contains("Müller")));
  }

  @Test
  void aScanThatIsStuckInTheMiddleOfAFetchHoldsUpNoOtherCall() throws Exception {
    Truth oldest =
        ACCOUNT.truths().stream()
            .filter(truth -> truth.folder().equals("INBOX"))
            .findFirst()
            .orElseThrow();
    Search scan = Search.builder().text(oldest.reference()).build();
    List<Row> newest = mail.search(Search.builder().build()).messages();
    BRIDGE.faults().stallAfter("UID FETCH", 1);
    CompletableFuture<SearchResult> stuck = CompletableFuture.supplyAsync(() -> mail.search(scan));
    while (COST.wholeMessageLoads() == 0 && !stuck.isDone()) {
      Thread.sleep(1);
    }

    assertThat(mail.search(Search.builder().build()).messages()).isEqualTo(newest);
    assertThat(mail.readMessage(newest.get(0).ref()).body()).contains("Reference R0");
    assertThat(arrivals(mail.search(scan).messages())).containsExactly(oldest.arrived());
    assertThat(stuck).isNotDone();
  }

  private Mail open(String cacheMegabytes, Clock clock) {
    Map<String, String> environment = new HashMap<>(BRIDGE.environment());
    environment.put("PROTON_TOOL_HOME", home.toString());
    environment.put("PROTON_CACHE_MB", cacheMegabytes);
    return new Mail(environment, Approver.NONE, clock);
  }

  private List<Instant> all(Search.Builder criteria) {
    Search search = criteria.allFolders(true).limit(200).build();
    SearchResult page = mail.search(search);
    List<Instant> found = new ArrayList<>(arrivals(page.messages()));
    while (page.nextCursor() != null) {
      page = mail.search(search.continuing(page.nextCursor()));
      found.addAll(arrivals(page.messages()));
    }
    return found;
  }

  private static List<Instant> arrivals(List<Row> rows) {
    return rows.stream().map(row -> row.date().toInstant()).toList();
  }

  private static List<Instant> expected(Predicate<Truth> test) {
    List<Instant> arrivals =
        ACCOUNT.truths().stream()
            .filter(test)
            .map(Truth::arrived)
            .sorted(Comparator.reverseOrder())
            .toList();
    assertThat(arrivals).isNotEmpty();
    return arrivals;
  }
}
