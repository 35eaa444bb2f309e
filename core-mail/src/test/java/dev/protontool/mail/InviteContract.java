package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import java.util.Map;
import java.util.function.Function;
import net.fortuna.ical4j.data.CalendarBuilder;
import net.fortuna.ical4j.model.Calendar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

interface InviteContract extends MailFixture {
  String ZONE =
      """
      BEGIN:VTIMEZONE
      TZID:Own Time
      BEGIN:STANDARD
      DTSTART:19700101T000000
      TZOFFSETFROM:+0300
      TZOFFSETTO:+0300
      END:STANDARD
      END:VTIMEZONE
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          accept    | ACCEPTED  | ;TZID=Own Time:20270707T093000              | ;TZID=Own Time:20270707T093000
          tentative | TENTATIVE | ;TZID=Eastern Standard Time:20270707T093000 | :20270707T133000Z
          decline   | DECLINED  | ;VALUE=DATE:20270707                        | ;VALUE=DATE:20270707
          """)
  default void theOrganiserGetsAValidReplyForThatOccurrence(
      String response, String status, String asked, String answered) throws Exception {
    MessageRef invitation = invitation("REQUEST", "work@proton.example", asked);

    Posted posted =
        restarted(Map.of("PROTON_ALLOWED_SENDERS", "work@proton.example"))
            .respondToInvite(
                InviteResponse.of(invitation, InviteResponse.Answer.named(response))
                    .withNote("Late;\nATTENDEE:x", Format.PLAIN),
                CONFIRMED)
            .result();

    Delivered sent = Delivered.by(account());
    Calendar reply = new CalendarBuilder().build(sent.part("text/calendar").getInputStream());
    assertThat(reply.validate().getEntries()).isEmpty();
    assertThat(recipients()).containsExactly("ada@sender.example");
    assertThat(sent.message().getHeader("From")).containsExactly("work@proton.example");
    assertThat(sent.part("text/calendar").getContentType()).contains("method=REPLY");
    assertThat(sent.part("text/calendar").getFileName()).isEqualTo("invite.ics");
    assertThat(posted.notes()).anyMatch(note -> note.contains("Proton Calendar is not changed"));
    assertThat(sent.text("text/calendar").lines())
        .contains(
            "METHOD:REPLY",
            "UID:u1",
            "SEQUENCE:3",
            "RECURRENCE-ID" + answered,
            "COMMENT:Late\\;\\nATTENDEE:x")
        .filteredOn(line -> line.startsWith("ATTENDEE"))
        .containsExactly("ATTENDEE;PARTSTAT=" + status + ":mailto:work@proton.example");
  }

  @Test
  default void onlyARequestToOneOfTheOwnersAddressesIsAnswered() {
    String time = ":20270707T093000Z";
    Function<MessageRef, Executable> accepting =
        ref ->
            () ->
                mail()
                    .respondToInvite(
                        InviteResponse.of(ref, InviteResponse.Answer.ACCEPT), CONFIRMED);

    failure(ErrorCode.NOT_FOUND, accepting.apply(invitation("CANCEL", owner(), time)));
    failure(
        ErrorCode.SENDER_NOT_ALLOWED,
        accepting.apply(invitation("REQUEST", "alias@slmail.example", time)));
    assertThat(account().received()).isEmpty();
  }

  private MessageRef invitation(String method, String invited, String time) {
    String calendar =
        """
        BEGIN:VCALENDAR
        VERSION:2.0
        METHOD:%s
        %sBEGIN:VEVENT
        UID:u1
        SEQUENCE:3
        SUMMARY:Review
        RECURRENCE-ID%s
        DTSTART%s
        ORGANIZER;CN=Ada:mailto:ada@sender.example
        ATTENDEE:mailto:lena@other.example
        ATTENDEE;RSVP=TRUE:mailto:%s
        END:VEVENT
        END:VCALENDAR
        """
            .formatted(method, ZONE, time, time, invited);
    return exact(
        deliver(
            "INBOX",
            0,
            about("Invitation").file("invite.ics", "text/calendar", calendar.getBytes(UTF_8))));
  }
}
