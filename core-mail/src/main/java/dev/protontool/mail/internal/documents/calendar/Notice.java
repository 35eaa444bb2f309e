package dev.protontool.mail.internal.documents.calendar;

import biweekly.ICalendar;
import biweekly.component.VEvent;
import biweekly.io.TimezoneInfo;
import biweekly.parameter.Range;
import biweekly.property.Attendee;
import biweekly.property.RecurrenceId;
import biweekly.property.TextProperty;
import dev.protontool.mail.InviteResponse;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.safety.Address;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a calendar file says of one event, or of one occurrence of a series (RFC 5546).
 *
 * @param uid empty if it has none
 * @param occurrence null for the whole event
 * @param andLater it also holds for the occurrences after that one
 * @param stamp when its sender wrote it
 * @param schedule null if it gives no start, as a cancellation or an answer need not
 * @param answer what its first attendee says, in an answer
 */
public record Notice(
    Kind kind,
    String uid,
    @Nullable Moment occurrence,
    boolean andLater,
    @Nullable Integer sequence,
    @Nullable Instant stamp,
    @Nullable Address organiser,
    String title,
    String location,
    boolean blocksTime,
    @Nullable Schedule schedule,
    InviteResponse.@Nullable Answer answer) {
  private static final int BYTES_PER_TEXT = 300;
  private static final int BYTES_PER_UID = 1000;

  /** Why it was sent. */
  public enum Kind {
    INVITATION,
    CANCELLATION,
    ANSWER,
    /** A booking or the like, which asks for no answer. */
    PUBLISHED
  }

  /** Proposals and other requests, which change no event, are left out. */
  public static List<Notice> in(byte[] file, @Nullable String charset, ZoneId ownersZone) {
    return Worker.run(
        () -> {
          List<Notice> notices = new ArrayList<>();
          for (ICalendar calendar : CalendarFiles.parse(file, charset)) {
            notices.addAll(in(calendar, ownersZone));
          }
          return notices;
        });
  }

  static List<Notice> in(ICalendar calendar, ZoneId ownersZone) {
    List<Notice> notices = new ArrayList<>();
    for (VEvent event : calendar.getEvents()) {
      Worker.stopIfAbandoned();
      kindOf(calendar, event)
          .ifPresent(kind -> notices.add(of(kind, event, calendar.getTimezoneInfo(), ownersZone)));
    }
    return notices;
  }

  private static Optional<Kind> kindOf(ICalendar calendar, VEvent event) {
    boolean cancelled = event.getStatus() != null && event.getStatus().isCancelled();
    return Optional.ofNullable(
        switch (text(calendar.getMethod(), BYTES_PER_TEXT).toUpperCase(Locale.ROOT)) {
          case "REQUEST" -> cancelled ? Kind.CANCELLATION : Kind.INVITATION;
          case "PUBLISH", "" -> cancelled ? Kind.CANCELLATION : Kind.PUBLISHED;
          case "CANCEL" -> Kind.CANCELLATION;
          case "REPLY" -> Kind.ANSWER;
          default -> null;
        });
  }

  private static Notice of(Kind kind, VEvent event, TimezoneInfo zones, ZoneId ownersZone) {
    RecurrenceId id = event.getRecurrenceId();
    Date stamp = event.getDateTimeStamp() == null ? null : event.getDateTimeStamp().getValue();
    return new Notice(
        kind,
        text(event.getUid(), BYTES_PER_UID),
        id == null || id.getValue() == null ? null : Schedule.momentOf(id.getValue(), id, zones),
        id != null && Range.THIS_AND_FUTURE.equals(id.getRange()),
        event.getSequence() == null ? null : event.getSequence().getValue(),
        stamp == null ? null : stamp.toInstant(),
        Invitation.organiserOf(event)
            .map(
                one ->
                    new Address(
                        Fitting.start(BYTES_PER_TEXT, one.name()),
                        Fitting.start(BYTES_PER_TEXT, one.address())))
            .orElse(null),
        text(event.getSummary(), BYTES_PER_TEXT),
        text(event.getLocation(), BYTES_PER_TEXT),
        event.getTransparency() == null || !event.getTransparency().isTransparent(),
        event.getDateStart() == null || event.getDateStart().getValue() == null
            ? null
            : new Schedule(event, zones, ownersZone),
        kind == Kind.ANSWER && !event.getAttendees().isEmpty()
            ? answerOf(event.getAttendees().get(0))
            : null);
  }

  private static InviteResponse.@Nullable Answer answerOf(Attendee attendee) {
    return switch (String.valueOf(attendee.getParticipationStatus()).toUpperCase(Locale.ROOT)) {
      case "ACCEPTED" -> InviteResponse.Answer.ACCEPT;
      case "TENTATIVE" -> InviteResponse.Answer.TENTATIVE;
      case "DECLINED" -> InviteResponse.Answer.DECLINE;
      default -> null;
    };
  }

  private static String text(@Nullable TextProperty property, int bytes) {
    return property == null || property.getValue() == null
        ? ""
        : Visible.of(Fitting.start(bytes, property.getValue()))
            .text()
            .replaceAll("\\R+", ", ")
            .strip();
  }
}
