package dev.protontool.mail.internal.documents.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.InviteResponse;
import dev.protontool.safety.Address;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InvitationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          :MAILTO:ada@a.example              | ORGANIZER:mailto:ada@a.example
          :ada@a.example                     | ORGANIZER:mailto:ada@a.example
          ;EMAIL=ada@a.example:urn:uuid:11   | ORGANIZER;EMAIL=ada@a.example:urn:uuid:11
          ;email=ada@a.example:/1/principal/ | ORGANIZER;EMAIL=ada@a.example:/1/principal/
          """)
  void theOrganiserIsFoundAndAnsweredUnderTheNameThatTheirServerUses(
      String given, String answered) {
    Invitation invitation = invitation(given);

    assertThat(invitation.organiser()).contains(new Address("", "ada@a.example"));
    assertThat(invitation.invited()).containsExactly("me@b.example", "bo@b.example");
    assertThat(
            invitation
                .reply(
                    new Address("", "me@b.example"),
                    InviteResponse.Answer.ACCEPT,
                    "",
                    Instant.EPOCH)
                .lines())
        .contains(answered, "ATTENDEE;PARTSTAT=ACCEPTED;EMAIL=me@b.example:urn:uuid:22");
  }

  @Test
  void anIdentifierAloneIsNoAddress() {
    assertThat(invitation(":urn:uuid:11").organiser()).isEmpty();
  }

  private static Invitation invitation(String organiser) {
    String calendar =
        """
        BEGIN:VCALENDAR
        VERSION:2.0
        METHOD:REQUEST
        BEGIN:VEVENT
        UID:u1
        ORGANIZER%s
        ATTENDEE;EMAIL=me@b.example:urn:uuid:22
        ATTENDEE:bo@b.example
        END:VEVENT
        END:VCALENDAR
        """
            .formatted(organiser);
    return Invitation.in(calendar.getBytes(UTF_8), null).orElseThrow();
  }
}
