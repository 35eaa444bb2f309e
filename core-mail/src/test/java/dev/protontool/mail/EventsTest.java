package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestEvent;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Json;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The owner is in Berlin. */
class EventsTest extends SandboxFixture {
  private static final String MONDAY = "20260706T080000Z";
  private static final String LATER = "DTSTAMP:20260602T080000Z";
  private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("MM-dd HH:mm");
  private int minute;

  @Test
  void updatesAndCancellationsApplyInWhateverOrderTheyCame() {
    Placed update =
        arrives(
            TestEvent.of("moved", "20260707T120000Z").with("SEQUENCE:1", "LOCATION:Room 2"),
            "REQUEST");
    arrives(TestEvent.of("moved", MONDAY), "REQUEST");
    arrives(TestEvent.of("off", MONDAY).with("SEQUENCE:3"), "REQUEST");
    deliver(
        "Trash",
        50,
        TestEvent.of("off", MONDAY).with("SEQUENCE", "DTSTART", LATER).in(about("Off"), "CANCEL"));
    arrives(TestEvent.of("flight", "20260706T050000Z").with("ORGANIZER"), "PUBLISH");
    arrives(
        TestEvent.of("fair", MONDAY)
            .with("DTSTART;VALUE=DATE:20260705", "DURATION", "DTEND;VALUE=DATE:20260707"),
        "REQUEST");
    arrives(TestEvent.of("past", "20260705T210000Z"), "REQUEST");
    deliver("Spam", 51, TestEvent.of("prize", MONDAY).in(about("Prize"), "REQUEST"));
    deliver("Trash", 52, TestEvent.of("unwanted", MONDAY).in(about("Unwanted"), "REQUEST"));

    Events week = events("2026-07-06", null);

    assertThat(lines(week))
        .containsExactly(
            "07-05 00:00 fair unanswered",
            "07-06 07:00 flight null",
            "07-07 14:00 moved unanswered");
    assertThat(week.events().get(0))
        .returns(true, Events.Event::allDay)
        .returns("2026-07-07T00:00+02:00", event -> event.end().toString());
    assertThat(week.events().get(2))
        .returns(exact(update), Events.Event::ref)
        .returns("Room 2", Events.Event::location);
    assertThat(Json.of(week))
        .contains("sees only mail", "\"before\":\"2026-07-13\"", "\"complete\":true");
  }

  @Test
  void aStrangerWhoKnowsTheUidChangesNothing() {
    arrives(TestEvent.of("board", MONDAY), "REQUEST");
    for (String method : List.of("REQUEST", "CANCEL")) {
      deliver(
          "INBOX",
          9,
          TestEvent.of("board", "20260708T080000Z")
              .with("SEQUENCE:9")
              .in(about("Change").from("Ada", "eve@evil.example"), method));
    }
    deliver(
        "INBOX",
        10,
        accepting("board", "ACCEPTED").in(about("Forged").from("Me", owner()), "REPLY"));

    assertThat(lines(events("2026-07-06", null))).containsExactly("07-06 10:00 board unanswered");
  }

  @Test
  void aSeriesKeepsItsOwnClockAndItsExceptions() {
    String zone = ";TZID=Eastern Standard Time:";
    arrives(
        TestEvent.of("sync", MONDAY)
            .with(
                "DTSTART" + zone + "20200106T090000",
                "RRULE:FREQ=WEEKLY;UNTIL=20261130T140000Z",
                "EXDATE" + zone + "20261109T090000"),
        "REQUEST");
    arrives(
        TestEvent.of("sync", "20261117T100000Z")
            .with("RECURRENCE-ID:20261116T140000Z", "SEQUENCE:1", LATER),
        "REQUEST");
    arrives(
        TestEvent.of("sync", MONDAY)
            .with("RECURRENCE-ID" + zone + "20261123T090000", "SEQUENCE:1", LATER),
        "CANCEL");

    assertThat(lines(events("2026-10-19", "2026-12-31")))
        .containsExactly(
            "10-19 15:00 sync unanswered",
            "10-26 14:00 sync unanswered",
            "11-02 15:00 sync unanswered",
            "11-17 11:00 sync unanswered",
            "11-30 15:00 sync unanswered");

    arrives(TestEvent.of("sync", MONDAY).with("SEQUENCE:1", "DTSTAMP:20260603T080000Z"), "CANCEL");
    assertThat(events("2026-10-19", "2026-12-31").events()).isEmpty();
  }

  @Test
  void aZoneThatTheFileDefinesAndAChangeFromThenOnAreFollowed() {
    String zone =
        """
        BEGIN:VTIMEZONE
        TZID:Custom
        BEGIN:STANDARD
        DTSTART:16010101T020000
        TZOFFSETFROM:+0100
        TZOFFSETTO:+0000
        RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
        END:STANDARD
        BEGIN:DAYLIGHT
        DTSTART:16010101T010000
        TZOFFSETFROM:+0000
        TZOFFSETTO:+0100
        RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3
        END:DAYLIGHT
        END:VTIMEZONE
        """;
    arrives(
        TestEvent.of("class", MONDAY)
            .defining(zone)
            .with("DTSTART;TZID=Custom:20261019T090000", "RRULE:FREQ=WEEKLY;COUNT=4"),
        "REQUEST");
    arrives(
        TestEvent.of("class", "20261102T110000Z")
            .with("RECURRENCE-ID;RANGE=THISANDFUTURE:20261102T090000Z", LATER),
        "REQUEST");
    arrives(TestEvent.of("odd", MONDAY).with("DTSTART;TZID=Nowhere:20261201T090000"), "REQUEST");

    Events autumn = events("2026-10-01", "2026-12-31");

    assertThat(lines(autumn))
        .containsExactly(
            "10-19 10:00 class unanswered",
            "10-26 10:00 class unanswered",
            "11-02 12:00 class unanswered",
            "11-09 12:00 class unanswered",
            "12-01 09:00 odd unanswered");
    assertThat(autumn.events())
        .filteredOn(Events.Event::zoneUnknown)
        .extracting(Events.Event::title)
        .containsExactly("odd");
  }

  @Test
  void theOwnersAnswerHoldsForItsVersionAndDecidesWhatClashes() {
    for (String uid : List.of("yes", "no", "changed")) {
      arrives(TestEvent.of(uid, MONDAY), "REQUEST");
      deliver(
          "Sent",
          minute++,
          accepting(uid, uid.equals("no") ? "DECLINED" : "ACCEPTED")
              .in(about("Answer").from("Me", owner()), "REPLY"));
    }
    arrives(TestEvent.of("changed", "20260706T083000Z").with("SEQUENCE:1"), "REQUEST");
    deliver(
        "Sent",
        20,
        TestEvent.of("mine", "20260706T093000Z")
            .with("ORGANIZER:mailto:" + owner())
            .in(about("Mine").from("Me", owner()), "REQUEST"));

    assertThat(events("2026-07-06", null).events())
        .extracting(event -> event.title() + " " + event.answer() + " " + event.clashesWith())
        .containsExactly(
            "yes accepted [changed]",
            "no declined []",
            "changed unanswered [yes]",
            "mine organiser []");
  }

  @Test
  void expansionIsBoundedAndWhatIsLeftOutIsNamed() {
    List<MessageRef> beyond = new ArrayList<>();
    for (String rule :
        List.of("FREQ=SECONDLY", "FREQ=DAILY;INTERVAL=0", "FREQ=DAILY;COUNT=2000000000")) {
      beyond.add(
          exact(arrives(TestEvent.of(rule, "18000101T080000Z").with("RRULE:" + rule), "REQUEST")));
    }
    beyond.add(
        exact(
            deliver("INBOX", 30, about("Damaged").file("a.ics", "text/calendar", new byte[] {1}))));
    for (String never :
        List.of(
            "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30",
            "FREQ=WEEKLY;BYDAY=MO;BYSETPOS=9",
            "FREQ=MONTHLY;BYDAY=MO;BYSETPOS=40",
            "FREQ=YEARLY;BYWEEKNO=99",
            "FREQ=DAILY;INTERVAL=2147483647",
            "FREQ=DAILY;BYMONTH=13;BYHOUR=99")) {
      arrives(TestEvent.of(never, "20200101T080000Z").with("RRULE:" + never), "REQUEST");
    }
    arrives(TestEvent.of("daily", "20000101T080000Z").with("RRULE:FREQ=DAILY"), "REQUEST");

    Events year = events("2026-01-01", "2027-01-01");

    assertThat(year.skipped()).containsAll(beyond);
    assertThat(year.events()).extracting(Events.Event::title).containsOnly("daily");
    assertThat(year.events().size() + year.more()).isEqualTo(365);
    assertThat(Json.of(year)).hasSizeLessThan(29_000);
    failure(ErrorCode.BAD_ARGUMENT, () -> events("2026-01-01", "2028-01-01"));
    failure(ErrorCode.BAD_ARGUMENT, () -> events("2026-01-02", "2026-01-02"));
  }

  private TestEvent accepting(String uid, String answer) {
    return TestEvent.of(uid, MONDAY).with("ATTENDEE;PARTSTAT=" + answer + ":mailto:" + owner());
  }

  private Placed arrives(TestEvent event, String method) {
    return deliver("INBOX", minute++, event.in(about("Meeting"), method));
  }

  private Events events(String since, String before) {
    return mail().listEvents(EventsRequest.ofDays(since, before));
  }

  private static List<String> lines(Events events) {
    return events.events().stream()
        .map(event -> WHEN.format(event.start()) + " " + event.title() + " " + event.answer())
        .toList();
  }

  @Test
  void anInvitationThatItsOrganiserCancelledOrReplacedIsRefused() {
    String invited = "ATTENDEE:mailto:" + owner();
    Placed first =
        arrives(TestEvent.of("roof", MONDAY).with(invited, "RRULE:FREQ=WEEKLY"), "REQUEST");
    arrives(TestEvent.of("roof", MONDAY).with(invited, "RRULE:FREQ=WEEKLY"), "REQUEST");
    arrives(
        TestEvent.of("roof", MONDAY).with("RECURRENCE-ID:20260713T080000Z", "SEQUENCE:1"),
        "CANCEL");
    deliver(
        "INBOX",
        minute++,
        TestEvent.of("roof", MONDAY)
            .with("SEQUENCE:5")
            .in(about("Off").from("Ada", "eve@evil.example"), "CANCEL"));
    accept(first, Intent.PREVIEW);

    Placed update =
        deliver(
            "Archive",
            minute++,
            TestEvent.of("roof", "20260707T080000Z")
                .with(invited, "SEQUENCE:1")
                .in(about("Moved"), "REQUEST"));
    assertThat(failure(ErrorCode.BAD_ARGUMENT, () -> accept(first, Intent.CONFIRMED)))
        .hasMessageContaining("replaced by message 1 of Archive");
    accept(update, Intent.PREVIEW);

    deliver(
        "Trash",
        minute++,
        TestEvent.of("roof", MONDAY).with("SEQUENCE:1").in(about("Off"), "CANCEL"));
    assertThat(failure(ErrorCode.BAD_ARGUMENT, () -> accept(update, Intent.CONFIRMED)))
        .hasMessageContaining("cancelled by message 1 of Trash");
    assertThat(recipients()).isEmpty();
  }

  @Test
  void anAnswerSentFromHereShowsAndAwaitsNobody() {
    accept(
        arrives(TestEvent.of("roof", MONDAY).with("ATTENDEE:mailto:" + owner()), "REQUEST"),
        Intent.CONFIRMED);
    bridge().poll();

    assertThat(lines(events("2026-07-06", null))).containsExactly("07-06 10:00 roof accepted");
    assertThat(found(Search.builder().query("is:awaiting-me OR is:awaiting-them"))).isEmpty();
  }

  private void accept(Placed invitation, Intent intent) {
    mail()
        .respondToInvite(
            InviteResponse.of(exact(invitation), InviteResponse.Answer.ACCEPT), intent);
  }
}
