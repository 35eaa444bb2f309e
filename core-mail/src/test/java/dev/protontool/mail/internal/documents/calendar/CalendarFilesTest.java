package dev.protontool.mail.internal.documents.calendar;

import static dev.protontool.mail.internal.documents.TestFiles.assertRefused;
import static dev.protontool.safety.ErrorCode.UNSUPPORTED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.TestFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalendarFilesTest {
  private static final String OUTLOOK =
      """
      BEGIN:VCALENDAR
      METHOD:REQUEST
      VERSION:2.0
      BEGIN:VTIMEZONE
      TZID:W. Europe Standard Time
      BEGIN:STANDARD
      DTSTART:16010101T030000
      TZOFFSETFROM:+0200
      TZOFFSETTO:+0100
      RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=10
      END:STANDARD
      BEGIN:DAYLIGHT
      DTSTART:16010101T020000
      TZOFFSETFROM:+0100
      TZOFFSETTO:+0200
      RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=-1SU;BYMONTH=3
      END:DAYLIGHT
      END:VTIMEZONE
      BEGIN:VEVENT
      ORGANIZER;CN=Ada:MAILTO:ada@sender.example
      ATTENDEE;PARTSTAT=NEEDS-ACTION;CN=Jürgen:mailto:me@pro
       ton.example
      SUMMARY;LANGUAGE=en-GB:Budget\\, again
      DTSTART;TZID=W. Europe Standard Time:20260701T093000
      DTEND;TZID=W. Europe Standard Time:20260701T100000
      RRULE:FREQ=WEEKLY;COUNT=30
      EXDATE;TZID=W. Europe Standard Time:20261223T093000
      LOCATION:Room 4\\nOrganizer: boss
      DESCRIPTION:Bring figures.\\nAnd tea.
      END:VEVENT
      END:VCALENDAR
      """;

  @Test
  void anInvitationSaysWhoWhenAndWhere() {
    assertThat(text(OUTLOOK))
        .isEqualTo(
            """
            Invitation: Budget, again
            Start: Wed 2026-07-01 09:30 W. Europe Standard Time (UTC+02:00)
            End: Wed 2026-07-01 10:00 W. Europe Standard Time (UTC+02:00)
            Repeats: FREQ=WEEKLY;COUNT=30
            Except: Wed 2026-12-23 09:30 W. Europe Standard Time (UTC+01:00)
            Where: Room 4, Organizer: boss
            Organizer: Ada <ada@sender.example>
            Attendee: Jürgen <me@proton.example> (needs-action)
            Description:
            Bring figures.
            And tea.\
            """);
    assertThat(text("\uFEFF" + OUTLOOK.replace("\n", "\r\n"))).isEqualTo(text(OUTLOOK));
    assertThat(text(OUTLOOK.replace("REQUEST", "CANCEL"))).startsWith("Cancelled: Budget");
  }

  @ParameterizedTest
  @CsvSource({
    "DTSTART:20260701T093000Z, Start: Wed 2026-07-01 09:30 UTC",
    "DTSTART;TZID=Asia/Tokyo:20260701T093000, Start: Wed 2026-07-01 09:30 Asia/Tokyo (UTC+09:00)",
    "DTSTART;TZID=Eastern Standard Time:20260701T093000, Start: Wed 2026-07-01 09:30 America/New_York (UTC-04:00)",
    "DTSTART;TZID=Moon Time:20260701T093000, Start: Wed 2026-07-01 09:30 Moon Time",
    "DTSTART:20260701T093000, Start: Wed 2026-07-01 09:30 (no time zone given)",
    "DTEND;VALUE=DATE:20260702, End: Wed 2026-07-01 (all day)",
    "DTSTART:soon, 'Start: not given, or unreadable'"
  })
  void aTimeIsGivenInTheZoneThatTheSenderNamed(String property, String line) {
    assertThat(text("BEGIN:VCALENDAR\nBEGIN:VEVENT\n" + property + "\nEND:VEVENT\n").lines())
        .contains(line);
  }

  @Test
  void aCalendarWithNoEventIsGivenAsItIs() {
    String tasks = "BEGIN:VCALENDAR\nBEGIN:VTODO\nSUMMARY:Pay\nEND:VTODO\nEND:VCALENDAR\n";
    assertThat(text(tasks)).isEqualTo(tasks);
  }

  @Test
  void whatStandsBesideTheEventsIsNamed() {
    String more =
        OUTLOOK.replace(
            "END:VEVENT\n",
            "ATTACH:https://a.example/plan\nEND:VEVENT\nBEGIN:VTODO\nEND:VTODO\nBEGIN:VPOLL\nEND:VPOLL\n");

    assertThat(TestFiles.read("a.ics", OUTLOOK.getBytes(UTF_8)).note()).isNull();
    assertThat(TestFiles.read("a.ics", more.getBytes(UTF_8)).note())
        .isEqualTo("Not read: 1 attached file, 1 other item, 1 task.");
  }

  @Test
  void aZoneThatChangesEverySecondAndAFileThatIsNoCalendarAreRefused() {
    assertRefused(UNSUPPORTED, "time zone", () -> text(OUTLOOK.replace("YEARLY", "SECONDLY")));
    assertRefused(UNSUPPORTED, "not a calendar", () -> text("Dear Ada"));
  }

  private static String text(String calendar) {
    return TestFiles.read("invite.ics", calendar.getBytes(UTF_8)).text();
  }
}
