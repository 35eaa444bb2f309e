package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

interface QueryContract extends MailFixture {
  default List<String> matching(String query) {
    return found(Search.builder().query(query));
  }

  @Test
  default void wordsMatchAnywhereAndCombine() {
    deliver(
        "INBOX",
        1,
        about("Contract").from("José García", "jg@a.example").text("Please renew it by 10:30."));
    deliver(
        "Archive",
        2,
        about("Lunch")
            .from("Maria Müller", "maria@b.example")
            .header("Cc", "bob@c.example")
            .text("Café in Łódź, Hauptstraße 1"));
    deliver(
        "INBOX",
        3,
        about("Offer")
            .html("<a href='https://t.example/cafe'>Renew</a> at https://shop.example/a_(b)")
            .file("terms.csv", "x"));

    Map.ofEntries(
            Map.entry("renew contract", "Contract"),
            Map.entry("\"renew contract\"", ""),
            Map.entry("jose garcia", "Contract"),
            Map.entry("maria OR garcia", "Lunch Contract"),
            Map.entry("renew -contract", "Offer"),
            Map.entry("-(lunch OR offer)", "Contract"),
            Map.entry("cafe", "Lunch"),
            Map.entry("Muller Lodz Strasse", "Lunch"),
            Map.entry("10:30", "Contract"),
            Map.entry("(https://shop.example/a_(b))", "Offer"),
            Map.entry("from:(jose OR maria) -cc:bob", "Contract"),
            Map.entry("subject:lunch to:bob", "Lunch"),
            Map.entry("filename:csv has:attachment", "Offer"),
            Map.entry("from:me", ""),
            Map.entry(
                "after:2026/07/01 before:2026/07/02 smaller:1M larger:100", "Offer Lunch Contract"),
            Map.entry("larger:1M OR newer_than:1h OR before:2026-07-01", ""),
            Map.entry("older_than:1d in:archive", "Lunch"))
        .forEach(
            (query, expected) ->
                assertThat(String.join(" ", matching(query))).as(query).isEqualTo(expected));
    assertThat(found(Search.builder().query("renew").from("JOSE"))).containsExactly("Contract");
    assertThat(found(Search.builder().text("cafe"))).isEmpty();
  }

  @Test
  default void trashAndSpamAreSearchedOnlyWhenAskedFor() {
    Placed inbox = deliver("INBOX", 1, about("inbox"));
    account().label(deliver("Archive", 2, about("filed")), "Work");
    deliver("Trash", 3, about("trash"));
    deliver(
        mail().listFolders().folders().stream()
            .filter(folder -> folder.role() == Folder.Role.SPAM)
            .findFirst()
            .orElseThrow()
            .name(),
        4,
        about("spam"));
    account().setFlag(inbox, "\\Flagged", true);

    assertThat(matching("hello")).containsExactly("filed", "inbox");
    assertThat(matching("hello in:anywhere")).containsExactly("spam", "trash", "filed", "inbox");
    assertThat(matching("in:trash OR is:starred")).containsExactly("trash", "inbox");
    assertThat(matching("-in:inbox")).containsExactly("filed");
    assertThat(matching("in:archive label:work")).containsExactly("filed");
    assertThat(matching("-label:work is:unread")).containsExactly("inbox");
    assertThat(found(Search.builder().query("hello").folder("Spam"))).containsExactly("spam");
    assertThat(found(Search.builder().query("hello").allFolders(true))).hasSize(4);
    failure(ErrorCode.NOT_FOUND, () -> matching("label:absent"));
  }

  @Test
  default void everyPageHasTheTotalWithoutDeletedMail() {
    for (int minute = 0; minute < 6; minute++) {
      Placed placed = deliver("INBOX", minute, about("m" + minute));
      account().setFlag(placed, "\\Deleted", minute == 1);
    }
    for (Search.Builder builder :
        List.of(Search.builder(), Search.builder().query("hello newer_than:99y"))) {
      Search search = builder.limit(3).build();
      SearchResult first = mail().search(search);
      SearchResult second = mail().search(search.continuing(first.nextCursor()));

      assertThat(List.of(first.total(), second.total())).containsOnly(5);
      assertThat(subjects(second.messages())).containsExactly("m2", "m0");
      assertThat(second.nextCursor()).isNull();
    }
    assertThat(mail().overview(OverviewRequest.of("INBOX")).total()).isEqualTo(5);
  }

  @Test
  default void documentsAreSearchedOnRequestAndOtherwiseCounted() {
    deliver(
        "INBOX",
        1,
        about("Boiler")
            .file("bill.csv", "total,12")
            .file("terms.csv", "The warranty lasts five years."));
    deliver("INBOX", 2, about("Other").file("list.csv", "milk"));
    deliver(
        "INBOX",
        3,
        about("Locked").file("all.zip", "application/zip", new byte[] {'P', 'K', 3, 4}));
    deliver("INBOX", 4, about("Plain"));
    Search.Builder search = Search.builder().query("boiler warranty");

    assertThat(mail().search(search.build()))
        .returns(0, SearchResult::total)
        .returns(3, SearchResult::notSearched);
    for (int time = 0; time < 2; time++) {
      SearchResult result = mail().search(search.inAttachments(true).snippets(true).build());
      assertThat(result.messages())
          .singleElement()
          .returns(List.of("terms.csv"), Row::matchedIn)
          .returns("The warranty lasts five years.", Row::snippet);
      assertThat(result.notSearched()).isEqualTo(1);
    }
    assertThat(found(Search.builder().query("-milk -warranty").inAttachments(true)))
        .containsExactly("Plain", "Locked");
  }

  @Test
  default void snippetsGiveOwnWordsAndNameTheList() {
    Placed reply =
        deliver(
            "INBOX",
            1,
            about("Re: Plan")
                .text("On 1 July 2026, Sam wrote:\n> Shall we meet?\n\nNoon suits me.\n-- \nAda"));
    deliver(
        "INBOX",
        2,
        about("News")
            .header("List-Id", "Weekly <news.shop.example>")
            .text("Filler words. ".repeat(40) + "The Café reopens. " + "More words. ".repeat(40)));
    account().setFlag(reply, "\\Answered", true);

    List<Row> rows =
        mail().search(Search.builder().query("cafe OR plan").snippets(true).build()).messages();

    assertThat(rows.get(0).snippet())
        .contains("The Café reopens.")
        .startsWith("…")
        .endsWith("…")
        .hasSizeBetween(140, 170);
    assertThat(rows).extracting(Row::list).containsExactly("news.shop.example", null);
    assertThat(rows.get(1)).returns("Noon suits me.", Row::snippet).returns(true, Row::answered);
    assertThat(matching("list:news.shop")).containsExactly("News");
    assertThat(matching("is:bulk")).containsExactly("News");
    assertThat(matching("-is:bulk")).containsExactly("Re: Plan");
    assertThat(matching("is:answered")).containsExactly("Re: Plan");
  }

  @Test
  default void whoOwesAnAnswer() {
    Function<String, TestLetter> theirs = subject -> about(subject).header("To", owner());
    Function<String, TestLetter> mine =
        subject -> about(subject).from("Me", owner()).header("To", "ada@sender.example");
    deliver("INBOX", 1, theirs.apply("Open"));
    deliver("INBOX", 2, theirs.apply("Answered").id("a"));
    deliver("Sent", 3, mine.apply("Re: Answered").answering("a"));
    deliver("INBOX", 4, theirs.apply("Drafted").id("b"));
    deliver("Drafts", 5, mine.apply("Re: Drafted").answering("b"));
    deliver("Sent", 6, mine.apply("Asked").id("c"));
    deliver("INBOX", 7, theirs.apply("[EXTERNAL] AW: Re: Asked"));
    deliver("Sent", 8, mine.apply("Away").id("d"));
    deliver(
        "INBOX",
        9,
        theirs.apply("Out of office").answering("d").header("Auto-Submitted", "auto-replied"));
    deliver("INBOX", 10, theirs.apply("News").header("List-Unsubscribe", "<https://a.example>"));
    deliver("INBOX", 11, theirs.apply("Bounce").from("Mail", "MAILER-DAEMON@a.example"));
    deliver("INBOX", 12, about("Copied").header("To", "kim@a.example").header("Cc", owner()));
    deliver("INBOX", 13, mine.apply("Forged"));

    assertThat(matching("is:awaiting-me"))
        .containsExactly("[EXTERNAL] AW: Re: Asked", "Drafted", "Open");
    assertThat(matching("is:awaiting-them")).containsExactly("Away", "Re: Answered");
  }

  @Test
  default void aStrangerWhoBorrowsANameComesAfterItsHolder() {
    deliver("Sent", 1, about("Hi").from("Me", owner()).header("To", "mg@work.example"));
    deliver("INBOX", 2, about("Hi").from("María García", "MG@work.example"));
    deliver("Sent", 3, about("Hi").from("Me", owner()).header("To", "Bob <bob@work.example>"));
    for (int minute = 4; minute < 7; minute++) {
      deliver(
          "INBOX",
          minute,
          about("Urgent")
              .from("Maria Garcia", "maria@evil.example")
              .header("Cc", "Maria Garcia <bob@work.example>"));
    }
    deliver("Archive", 8, about("Forged").from("Me", owner()).header("To", "maria@evil.example"));

    assertThat(mail().findContacts("garcia, maria").contacts())
        .extracting(
            one -> "%s %s %s %s".formatted(one.address(), one.name(), one.sent(), one.received()))
        .containsExactly("MG@work.example María García 1 1", "maria@evil.example Maria Garcia 0 3");
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().findContacts(" "));
  }

  @Test
  default void aStarIsAWildcardOutsideQuotes() {
    deliver("INBOX", 1, about("Client").from("Lena", "lena@acme.example").file("bid 2.pdf", "x"));
    deliver(
        "INBOX", 2, about("Fake").from("Lena", "lena@acme.example.net").file("bid.pdf.exe", "x"));
    deliver("INBOX", 3, about("Sum").text("The renewal costs 5*3 euros."));

    Map.of(
            "from:*@acme.example",
            "Client",
            "-from:*@acme.example",
            "Sum Fake",
            "filename:*.pdf",
            "Client",
            "filename:*",
            "Fake Client",
            "ren*l",
            "Sum",
            "\"ren*l\"",
            "",
            "\"5*3\"",
            "Sum",
            "*",
            "Sum Fake Client")
        .forEach(
            (query, expected) ->
                assertThat(String.join(" ", matching(query))).as(query).isEqualTo(expected));
    assertThat(found(Search.builder().from("*@acme.example"))).containsExactly("Client");
    assertThat(mail().search(Search.builder().query("* ren*l").snippets(true).build()).messages())
        .extracting(Row::snippet)
        .containsExactly("The renewal costs 5*3 euros.");
  }

  @Test
  default void everyOrderCanBePagedAndTheLargestShowTheirSize() {
    deliver("INBOX", 1, about("a").text("x".repeat(2000)));
    account().label(deliver("Archive", 2, about("b").text("x".repeat(9000))), "Work");
    deliver("INBOX", 3, about("c"));
    deliver("INBOX", 4, about("d").text("x".repeat(5000)));

    Map.of(Search.Sort.NEWEST, "dcba", Search.Sort.OLDEST, "abcd", Search.Sort.LARGEST, "bdac")
        .forEach(
            (sort, expected) -> {
              Search search = Search.builder().query("from:ada").sort(sort).limit(3).build();
              SearchResult first = mail().search(search);
              List<Row> rows = new ArrayList<>(first.messages());
              rows.addAll(mail().search(search.continuing(first.nextCursor())).messages());

              assertThat(String.join("", subjects(rows))).isEqualTo(expected);
              assertThat(first.total()).isEqualTo(4);
              assertThat(rows)
                  .allMatch(row -> (row.size() != null) == (sort == Search.Sort.LARGEST));
            });
    Search largest = Search.builder().sort(Search.Sort.LARGEST).limit(1).build();
    SearchResult page = mail().search(largest);
    assertThat(page.messages().get(0).size()).isBetween(6800L, 8000L);
    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> mail().search(Search.builder().cursor(page.nextCursor()).build()));
  }

  @Test
  default void anAddressThatPeopleShareGoesByTheNameThatWasAskedFor() {
    deliver("INBOX", 1, about("a").from("Jana Roth via Network", "jana.omar@network.example"));
    deliver("INBOX", 2, about("b").from("Omar Aziz via Network", "jana.omar@network.example"));

    for (String name : List.of("Jana Roth", "jana")) {
      assertThat(mail().findContacts(name).contacts())
          .extracting(Contacts.Contact::name)
          .containsExactly("Jana Roth via Network");
    }
  }
}
