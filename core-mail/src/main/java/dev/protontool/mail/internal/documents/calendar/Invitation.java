package dev.protontool.mail.internal.documents.calendar;

import biweekly.ICalVersion;
import biweekly.ICalendar;
import biweekly.component.VEvent;
import biweekly.io.TimezoneAssignment;
import biweekly.io.text.ICalWriter;
import biweekly.parameter.ParticipationStatus;
import biweekly.property.Attendee;
import biweekly.property.DateOrDateTimeProperty;
import biweekly.property.Method;
import biweekly.property.Organizer;
import dev.protontool.mail.InviteResponse;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.safety.Address;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A calendar's request to come to one event, or to some of its occurrences (RFC 5546). */
public final class Invitation {
  private final ICalendar calendar;

  private Invitation(ICalendar calendar) {
    this.calendar = calendar;
  }

  /** Empty for a cancellation, an answer or a mere list of events. */
  public static Optional<Invitation> in(byte[] file, @Nullable String charset) {
    return Worker.run(() -> CalendarFiles.parse(file, charset)).stream()
        .filter(calendar -> calendar.getMethod() != null && calendar.getMethod().isRequest())
        .filter(calendar -> !calendar.getEvents().isEmpty())
        .findFirst()
        .map(Invitation::new);
  }

  public List<Notice> notices(ZoneId ownersZone) {
    return Worker.run(() -> Notice.in(calendar, ownersZone));
  }

  public List<String> ids() {
    return calendar.getEvents().stream()
        .map(event -> event.getUid() == null ? "" : Objects.toString(event.getUid().getValue(), ""))
        .distinct()
        .toList();
  }

  public String title() {
    return first().getSummary() == null
        ? ""
        : Objects.toString(first().getSummary().getValue(), "");
  }

  public Optional<Address> organiser() {
    return organiserOf(first());
  }

  static Optional<Address> organiserOf(VEvent event) {
    return Optional.ofNullable(event.getOrganizer())
        .filter(organiser -> organiser.getEmail() != null)
        .map(
            organiser ->
                new Address(Objects.toString(organiser.getCommonName(), ""), organiser.getEmail()));
  }

  public List<String> invited() {
    return calendar.getEvents().stream()
        .flatMap(event -> event.getAttendees().stream())
        .map(Attendee::getEmail)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  /** It names nobody but the organiser and the one who answers. */
  public String reply(Address attendee, InviteResponse.Answer answer, String note, Instant now) {
    ICalendar reply = new ICalendar();
    reply.setProductId("-//proton-tool//EN");
    reply.setMethod(Method.reply());
    for (VEvent asked : calendar.getEvents()) {
      Optional<Attendee> invited =
          asked.getAttendees().stream()
              .filter(one -> attendee.address().equalsIgnoreCase(one.getEmail()))
              .findFirst();
      if (invited.isPresent()) {
        VEvent event = answering(asked, reply);
        event.setDateTimeStamp(Date.from(now));
        Attendee own =
            new Attendee(attendee.name().isEmpty() ? null : attendee.name(), attendee.address());
        own.setUri(identifier(invited.get().getUri()));
        own.setParticipationStatus(
            switch (answer) {
              case ACCEPT -> ParticipationStatus.ACCEPTED;
              case TENTATIVE -> ParticipationStatus.TENTATIVE;
              case DECLINE -> ParticipationStatus.DECLINED;
            });
        event.addAttendee(own);
        if (!note.isBlank()) {
          event.addComment(note);
        }
        reply.addEvent(event);
      }
    }
    StringWriter text = new StringWriter();
    try (ICalWriter writer = new ICalWriter(text, ICalVersion.V2_0)) {
      writer.setCaretEncodingEnabled(true);
      writer.write(reply);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private VEvent answering(VEvent asked, ICalendar reply) {
    VEvent event = new VEvent();
    event.setUid(asked.getUid());
    event.setSequence(
        asked.getSequence() == null ? Integer.valueOf(0) : asked.getSequence().getValue());
    event.setSummary(asked.getSummary());
    organiser().map(this::asInvited).ifPresent(event::setOrganizer);
    for (DateOrDateTimeProperty time :
        Stream.of(asked.getRecurrenceId(), asked.getDateStart(), asked.getDateEnd())
            .filter(Objects::nonNull)
            .toList()) {
      event.addProperty(time);
      TimezoneAssignment zone = calendar.getTimezoneInfo().getTimezone(time);
      // A zone that the invitation names and does not define is written as UTC.
      if (zone != null && zone.getComponent() != null) {
        reply.getTimezoneInfo().setTimezone(time, zone);
      } else if (zone == null) {
        reply
            .getTimezoneInfo()
            .setFloating(
                time, time.getValue() != null && !time.getValue().getRawComponents().isUtc());
      }
    }
    return event;
  }

  private Organizer asInvited(Address address) {
    Organizer organiser =
        new Organizer(address.name().isEmpty() ? null : address.name(), address.address());
    organiser.setUri(identifier(first().getOrganizer().getUri()));
    if (organiser.getUri() != null) {
      organiser.getParameters().setEmail(address.address());
    }
    return organiser;
  }

  /** A server that names people by something like {@code urn:uuid:} knows them again by that. */
  private static @Nullable String identifier(@Nullable String uri) {
    return uri != null && uri.matches("(?i)(urn:|https?:|/)[!-~]{1,300}") ? uri : null;
  }

  private VEvent first() {
    return calendar.getEvents().get(0);
  }
}
