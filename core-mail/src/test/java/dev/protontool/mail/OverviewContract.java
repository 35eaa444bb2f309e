package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.protontool.mail.Overview.Sender;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

interface OverviewContract extends MailFixture {
  OverviewRequest INBOX = OverviewRequest.of("INBOX");

  @Test
  default void anOverviewCountsByAddressMostMailFirstUnderTheLatestName() {
    Placed read = deliver("INBOX", 0, about("a").from("Shop", "NEWS@shop.example"));
    deliver("INBOX", 1, about("b").from("Läden", "news@shop.example"));
    deliver("INBOX", 2, about("c"));
    account().setFlag(read, "\\Seen", true);

    assertThat(Json.of(mail().overview(INBOX.withLimit(1))).replaceAll("\"bytes\":\\d{3,4},", ""))
        .startsWith("{\"untrusted\":")
        .endsWith(
            """
            "total":3,"unread":2,"senders":[{"address":"news@shop.example","name":"Läden",\
            "count":2,"unread":1,"latest":"2026-07-01T10:01:00+02:00"}],"more_senders":1,\
            "complete":true}""");
  }

  @Test
  default void anOverviewOfAllFoldersCountsEachMessageOnceAndFollowsChanges() {
    OverviewRequest everywhere = INBOX.withAllFolders(true);
    assertThat(mail().overview(everywhere).senders()).isEmpty();
    account().label(deliver("Archive", 0, about("labelled")), "Work");
    Placed other = deliver("INBOX", 1, about("other"));
    assertThat(mail().overview(everywhere).senders())
        .extracting(Sender::count, Sender::unread)
        .containsExactly(tuple(2, 2));

    account().setFlag(other, "\\Seen", true);
    assertThat(mail().overview(everywhere).unread()).isEqualTo(1);
    account().destroy(other);
    assertThat(mail().overview(everywhere).total()).isEqualTo(1);
  }

  @Test
  default void anOverviewKeepsToItsDays() {
    for (int day = 0; day < 3; day++) {
      deliver("INBOX", day * 24 * 60, about("day " + day));
    }

    assertThat(mail().overview(INBOX).total()).isEqualTo(3);
    assertThat(mail().overview(INBOX.withDays("2026-07-02", "2026-07-03")).senders())
        .extracting(Sender::count, sender -> sender.latest().getDayOfMonth())
        .containsExactly(tuple(1, 2));
    failure(ErrorCode.BAD_ARGUMENT, () -> INBOX.withDays("2026-07-02", "2026-07-02"));
  }

  @Test
  default void listedSendersBecomeCorrespondentsButNotThroughADraftOrAName() {
    deliver("INBOX", 0, about("mail").from("planted@evil.example", "real@sender.example"));
    deliver("Drafts", 1, about("d").from("D", "draft@sender.example"));

    assertThat(mail().overview(INBOX.withAllFolders(true)).senders()).hasSize(2);

    assertThat(standing("real@sender.example")).isEqualTo(Standing.CORRESPONDENT);
    assertThat(standing("planted@evil.example")).isEqualTo(Standing.CONTENT_ONLY);
    assertThat(standing("draft@sender.example")).isEqualTo(Standing.UNSEEN);
  }

  default List<String> groups(OverviewRequest request) {
    return mail().overview(request).groups().stream()
        .map(group -> "%s %s %s".formatted(group.key(), group.count(), group.unread()))
        .toList();
  }

  @Test
  default void mailIsGroupedFilteredAndSorted() {
    for (int minute = 0; minute < 3; minute++) {
      Placed issue =
          deliver(
              "INBOX",
              minute,
              about("Deal")
                  .from("Shop", "news@shop.example")
                  .header("List-Id", "Deals <deals.shop.example>"));
      account().setFlag(issue, "\\Seen", minute > 0);
    }
    for (int minute = 3; minute < 5; minute++) {
      account()
          .label(
              deliver(
                  "Archive",
                  minute,
                  about("Digest").from("Club", "a@Club.example").header("Precedence", "bulk")),
              "Work");
    }
    deliver("Trash", 45 * 24 * 60, about("Photos").text("x".repeat(30_000)));
    OverviewRequest domains = OverviewRequest.by(OverviewRequest.GroupBy.DOMAIN);
    OverviewRequest lists = OverviewRequest.by(OverviewRequest.GroupBy.LIST);

    assertThat(groups(domains))
        .containsExactly("shop.example 3 1", "club.example 2 2", "sender.example 1 1");
    assertThat(groups(domains.withQuery("-deal"))).containsExactly("club.example 2 2");
    assertThat(groups(domains.withFolder("INBOX").withQuery("is:unread")))
        .containsExactly("shop.example 1 1");
    assertThat(groups(lists.withSort(OverviewRequest.Sort.UNREAD)))
        .containsExactly("club.example 2 2", "deals.shop.example 3 1");
    assertThat(groups(OverviewRequest.by(OverviewRequest.GroupBy.MONTH)))
        .containsExactly("2026-08 1 1", "2026-07 5 3");
    assertThat(groups(OverviewRequest.by(OverviewRequest.GroupBy.FOLDER)))
        .containsExactly("INBOX 3 1", "Archive 2 2", "Trash 1 1");

    Overview heaviest = mail().overview(domains.withSort(OverviewRequest.Sort.BYTES).withLimit(1));
    assertThat(heaviest)
        .returns("all folders", Overview::scope)
        .returns(2, Overview::moreGroups)
        .returns(6, Overview::total);
    assertThat(heaviest.groups().get(0).bytes())
        .isBetween(40_000L, 43_000L)
        .isLessThan(heaviest.bytes());
    assertThat(mail().overview(domains.withQuery("deal")).scope())
        .startsWith("all folders but ")
        .contains("Trash");
    failure(ErrorCode.BAD_ARGUMENT, () -> OverviewRequest.GroupBy.named("colour"));
  }

  @Test
  default void eachAliasNamesTheDomainsThatWriteToIt() {
    Function<String, TestLetter> throughAlias =
        domain ->
            about("Offer")
                .from("Shop", "a@" + domain)
                .header("X-SimpleLogin-Envelope-To", "Shop.x1@alias.example");
    deliver("INBOX", 0, throughAlias.apply("shop.example"));
    deliver("Archive", 1, throughAlias.apply("shop.example"));
    deliver("Trash", 2, throughAlias.apply("casino.example"));
    deliver(
        "INBOX",
        3,
        about("Hi").header("To", "kim@a.example").header("Cc", owner().replace("@", "+club@")));
    deliver("Sent", 4, about("Hi").from("Me", owner()).header("To", "kim@a.example"));
    OverviewRequest aliases = OverviewRequest.by(OverviewRequest.GroupBy.TO);

    assertThat(mail().overview(aliases).groups())
        .extracting(group -> group.key() + group.senderDomains())
        .containsExactly(
            "shop.x1@alias.example{shop.example=2, casino.example=1}",
            owner().replace("@", "+club@") + "{sender.example=1}");
    assertThat(groups(aliases.withQuery("in:sent"))).containsExactly("kim@a.example 1 1");
  }

  @Test
  default void addressesThatOnlySentKnowsAreFoundForSetup() {
    deliver("Sent", 0, about("a").from("Me", owner()));
    deliver("Sent", 1, about("b").from("Me", "Second@own.example"));
    deliver("Sent", 2, about("c").from("Me", "second@own.example"));
    deliver("Sent", 3, about("d").from("Me", "third@own.example"));
    deliver("INBOX", 4, about("e"));

    assertThat(mail().frontEnd().unlistedSenders().addresses())
        .containsExactly("second@own.example", "third@own.example");
  }
}
