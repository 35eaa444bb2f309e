package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.protontool.mail.Overview.Sender;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import org.junit.jupiter.api.Test;

interface OverviewContract extends MailFixture {
  OverviewRequest INBOX = OverviewRequest.of("INBOX");

  @Test
  default void anOverviewCountsByAddressMostMailFirstUnderTheLatestName() {
    Placed read = deliver("INBOX", 0, about("a").from("Shop", "NEWS@shop.example"));
    deliver("INBOX", 1, about("b").from("Läden", "news@shop.example"));
    deliver("INBOX", 2, about("c"));
    account().setFlag(read, "\\Seen", true);

    assertThat(Json.of(mail().overview(INBOX.withLimit(1))))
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
}
