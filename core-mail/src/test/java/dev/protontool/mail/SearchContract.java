package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

interface SearchContract extends MailFixture {
  @Test
  default void newestMeansLatestArrivalNotHighestUid() {
    deliver("INBOX", 30, about("newest"));
    deliver("INBOX", 10, about("oldest"));
    deliver("INBOX", 20, about("middle"));

    assertThat(found(Search.builder())).containsExactly("newest", "middle", "oldest");
    assertThat(found(Search.builder().limit(1))).containsExactly("newest");
  }

  @Test
  default void anEmptyFolderGivesACompleteEmptyResult() {
    SearchResult result = mail().search(Search.builder().text("x").unreadOnly(true).build());

    assertThat(Json.of(result)).endsWith("\"messages\":[],\"complete\":true,\"total\":0}");
  }

  @Test
  default void aRowHoldsTheDocumentedKeysAfterTheNotice() {
    Placed placed = deliver("INBOX", 90, about("Invoice 7").file("7.csv", "a,b"));

    SearchResult result = mail().search(Search.builder().build());

    assertThat(Json.of(result))
        .startsWith("{\"untrusted\":")
        .contains(
            """
            {"folder":"INBOX","uid":%s,"uidvalidity":%s,"date":"2026-07-01T11:30:00+02:00",\
            "from":"Ada Okafor <ada@sender.example>","to":["me@proton.example"],\
            "subject":"Invoice 7","unread":true,"documents":["7.csv"]}"""
                .formatted(placed.uid(), mail().folderStatus("INBOX").uidvalidity()));
  }

  @Test
  default void aPageIsSearchedAsItShowsFromTheFirstSearchOn() {
    deliver("INBOX", 0, about("split").html("Bo<i hidden>x</i>iler <p hidden>no</p>warr<b>anty"));
    deliver("INBOX", 1, about("hidden").html("<p hidden>boiler warranty</p>Hello"));
    deliver("INBOX", 2, about("other").html("<p>Hello</p>"));

    for (String before : List.of("", "nowhere")) {
      for (String sign : List.of("", "-")) {
        Mail mail = restarted(Map.of());
        mail.search(Search.builder().query(before).build());

        assertThat(
                mail.search(Search.builder().query(sign + "\"boiler warranty\"").build())
                    .messages())
            .extracting(Row::subject)
            .isEqualTo(sign.isEmpty() ? List.of("split") : List.of("other", "hidden"));
      }
    }
  }

  @Test
  default void termsMatchDecodedTextInAnyScriptCaseAndNormalisation() {
    deliver("INBOX", 0, about("7月の請求書").from("山田 太郎", "yamada@sender.example"));
    deliver("INBOX", 1, about("Große Überweisung").from("Jürgen Müller", "jm@sender.example"));
    deliver("INBOX", 2, about("Счёт").header("Cc", "Lena Fischer <lena@other.example>"));

    assertThat(found(Search.builder().subject("請求書"))).containsExactly("7月の請求書");
    assertThat(found(Search.builder().from("山田太郎"))).containsExactly("7月の請求書");
    assertThat(found(Search.builder().from("MU\u0308LLER"))).containsExactly("Große Überweisung");
    assertThat(found(Search.builder().from("Jürgen Müller <jm@sender.example>"))).hasSize(1);
    assertThat(found(Search.builder().subject("grosse  überweisung"))).hasSize(1);
    assertThat(found(Search.builder().to("LENA@other"))).containsExactly("Счёт");
    assertThat(found(Search.builder().subject("СЧЁТ").from("müller"))).isEmpty();
  }

  @Test
  default void textCoversSubjectAddressesFileNamesAndBodyButNotMarkup() {
    deliver("INBOX", 0, about("Zebra facts"));
    deliver("INBOX", 1, about("sender").from("Zoo", "zebra@zoo.example"));
    deliver("INBOX", 2, about("file").file("Zebrä zebra.csv", "a"));
    deliver("INBOX", 3, about("body").html("<p>A ze<b>br</b>&#97; crossing</p>"));
    deliver("INBOX", 4, about("markup").html("<p class=zebra>A horse</p>").file("a.csv", "zebra"));

    assertThat(found(Search.builder().text("ZEBRA")))
        .containsExactly("body", "file", "sender", "Zebra facts");
    assertThat(found(Search.builder().hasAttachment(true))).containsExactly("markup", "file");
  }

  @Test
  default void daysAreLocalAndBeforeLeavesItsDayOut() {
    account().deliver("INBOX", Instant.parse("2026-06-30T21:59:59Z"), about("30 June").bytes());
    account()
        .deliver("INBOX", Instant.parse("2026-06-30T22:00:00Z"), about("1 July, first").bytes());
    account()
        .deliver("INBOX", Instant.parse("2026-07-01T21:59:59Z"), about("1 July, last").bytes());
    account().deliver("INBOX", Instant.parse("2026-07-01T22:00:00Z"), about("2 July").bytes());

    assertThat(found(Search.builder().sinceDay("01-Jul-2026").beforeDay("2026/07/02")))
        .containsExactly("1 July, last", "1 July, first");
  }

  @Test
  default void aRepeatedSearchSeesWhatAnotherClientAddedRemovedAndFlagged() {
    Placed read = deliver("INBOX", 0, about("to read"));
    Placed removed = deliver("INBOX", 1, about("to remove"));
    assertThat(found(Search.builder().text("hello").unreadOnly(true))).hasSize(2);
    assertThat(found(Search.builder().flaggedOnly(true))).isEmpty();

    account().setFlag(read, "\\Seen", true);
    account().setFlag(read, "\\Flagged", true);
    account().destroy(removed);
    deliver("INBOX", 2, about("added"));

    assertThat(found(Search.builder().text("hello").unreadOnly(true))).containsExactly("added");
    assertThat(found(Search.builder())).containsExactly("added", "to read");
    Row starred = mail().search(Search.builder().flaggedOnly(true).build()).messages().get(0);
    assertThat(starred)
        .extracting(Row::subject, Row::flagged, Row::unread)
        .containsExactly("to read", true, false);
  }

  @Test
  default void pagesNeitherRepeatNorMissMailThatArrivedInOneSecond() {
    for (int i = 0; i < 7; i++) {
      account().label(deliver(i % 2 == 0 ? "INBOX" : "Archive", i / 4, about("n" + i)), "Work");
    }
    Search search = Search.builder().allFolders(true).limit(2).build();

    SearchResult page = mail().search(search);
    List<String> seen = new ArrayList<>(subjects(page.messages()));
    deliver("INBOX", 9, about("came between pages"));
    while (page.nextCursor() != null) {
      page = mail().search(search.continuing(page.nextCursor()));
      seen.addAll(subjects(page.messages()));
    }

    assertThat(seen).containsExactly("n6", "n4", "n5", "n2", "n0", "n3", "n1");
  }

  @Test
  default void aCursorServesOnlyItsOwnSearchAndNumbering() {
    String folder = account().folder("Receipts");
    deliver(folder, 0, about("a"));
    deliver(folder, 1, about("b"));
    Search search = Search.builder().folder(folder).limit(1).build();
    String cursor = mail().search(search).nextCursor();

    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> mail().search(Search.builder().folder(folder).from("ada").cursor(cursor).build()));
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().search(search.continuing("x" + cursor)));
    account().renumber(folder);
    failure(ErrorCode.STALE_UID, () -> mail().search(search.continuing(cursor)));
  }

  @Test
  default void acrossFoldersAMessageIsOneRowUnderItsRealFolder() {
    String work = account().label(deliver("Archive", 0, about("labelled")), "Work");

    List<Row> rows = mail().search(Search.builder().allFolders(true).build()).messages();
    Row viaLabel =
        mail()
            .search(Search.builder().folder("work").includeLocations(true).build())
            .messages()
            .get(0);

    assertThat(rows).hasSize(1);
    assertThat(rows.get(0).ref().folder()).isEqualTo("Archive");
    assertThat(rows.get(0).alsoIn()).containsExactly(work);
    assertThat(viaLabel.ref().folder()).isEqualTo(work);
    assertThat(viaLabel.alsoIn()).containsExactly("Archive");
  }

  @Test
  default void neitherASharedMessageIdNorASharedTimeAndSizeHidesAMessage() {
    deliver("INBOX", 0, about("same").id("x"));
    deliver("Archive", 1, about("same").id("x"));
    deliver("INBOX", 2, about("twin").id("a"));
    deliver("Archive", 2, about("twin").id("b"));

    assertThat(mail().search(Search.builder().allFolders(true).build()).messages())
        .hasSize(4)
        .allSatisfy(row -> assertThat(row.alsoIn()).isEmpty());
  }
}
