package dev.protontool.mail.internal.documents.calendar;

import biweekly.ICalVersion;
import biweekly.ICalendar;
import biweekly.component.VEvent;
import biweekly.io.TimezoneAssignment;
import biweekly.io.WriteContext;
import biweekly.io.scribe.property.RecurrenceRuleScribe;
import biweekly.property.Attendee;
import biweekly.property.DateOrDateTimeProperty;
import biweekly.property.ExceptionDates;
import biweekly.property.ICalProperty;
import biweekly.property.Organizer;
import biweekly.property.RecurrenceDates;
import biweekly.property.ValuedProperty;
import biweekly.util.DateTimeComponents;
import biweekly.util.ICalDate;
import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.safety.Address;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One event as lines: what, when, where and who. Times stay in the zone that the sender gave. */
final class EventText {
  private static final DateTimeFormatter DAY =
      DateTimeFormatter.ofPattern("EEE uuuu-MM-dd", Locale.ENGLISH);

  private final ICalendar calendar;
  private final BoundedText out;

  EventText(ICalendar calendar, BoundedText out) {
    this.calendar = calendar;
    this.out = out;
  }

  void add(VEvent event) {
    out.add("\n");
    line(title(), Objects.requireNonNullElse(valueOf(event.getSummary()), "(no title)"));
    line("Status", valueOf(event.getStatus()));
    time("Start", event.getDateStart(), 0);
    // An end that is a whole day names the day after the last.
    time("End", event.getDateEnd(), 1);
    line("Duration", valueOf(event.getDuration()));
    repeats(event);
    line("Where", valueOf(event.getLocation()));
    line("Link", valueOf(event.getUrl()));
    Organizer organizer = event.getOrganizer();
    if (organizer != null) {
      line("Organizer", person(organizer.getCommonName(), organizer.getEmail()));
    }
    for (Attendee attendee : event.getAttendees()) {
      Object answer = attendee.getParticipationStatus();
      line(
          "Attendee",
          person(attendee.getCommonName(), attendee.getEmail())
              + (answer == null ? "" : " (" + answer.toString().toLowerCase(Locale.ROOT) + ")"));
    }
    event.getComments().forEach(comment -> line("Comment", valueOf(comment)));
    String description = valueOf(event.getDescription());
    if (description != null && !description.isBlank()) {
      out.add("Description:\n").add(description.strip()).add("\n");
    }
  }

  private String title() {
    String method = Objects.requireNonNullElse(valueOf(calendar.getMethod()), "");
    return switch (method.toUpperCase(Locale.ROOT)) {
      case "REQUEST" -> "Invitation";
      case "CANCEL" -> "Cancelled";
      case "REPLY" -> "Reply to invitation";
      case "COUNTER" -> "Proposed change";
      default -> "Event";
    };
  }

  private void repeats(VEvent event) {
    if (event.getRecurrenceRule() != null) {
      WriteContext context = new WriteContext(ICalVersion.V2_0, calendar.getTimezoneInfo(), null);
      line("Repeats", new RecurrenceRuleScribe().writeText(event.getRecurrenceRule(), context));
    }
    for (RecurrenceDates more : event.getRecurrenceDates()) {
      more.getDates().forEach(date -> line("Also", when(date, more, 0)));
    }
    for (ExceptionDates skipped : event.getExceptionDates()) {
      skipped.getValues().forEach(date -> line("Except", when(date, skipped, 0)));
    }
    time("Only the occurrence of", event.getRecurrenceId(), 0);
  }

  private void time(String label, @Nullable DateOrDateTimeProperty property, int daysBack) {
    if (property != null && property.getValue() != null) {
      line(label, when(property.getValue(), property, daysBack));
    } else if (label.equals("Start")) {
      line(label, "not given, or unreadable");
    }
  }

  private String when(ICalDate date, ICalProperty property, int daysBack) {
    DateTimeComponents written = date.getRawComponents();
    LocalDate day = LocalDate.of(written.getYear(), written.getMonth(), written.getDate());
    if (!date.hasTime()) {
      return DAY.format(day.minusDays(daysBack)) + " (all day)";
    }
    LocalDateTime time = day.atTime(written.getHour(), written.getMinute());
    String clock = DAY.format(day) + " " + time.toLocalTime();
    if (written.isUtc()) {
      return clock + " UTC";
    }
    TimezoneAssignment zone = calendar.getTimezoneInfo().getTimezone(property);
    if (zone == null) {
      String name = property.getParameters().getTimezoneId();
      return clock + (name == null ? " (no time zone given)" : " " + name);
    }
    long seconds =
        time.plusSeconds(written.getSecond()).toEpochSecond(ZoneOffset.UTC)
            - date.toInstant().getEpochSecond();
    String offset = seconds == 0 ? "" : ZoneOffset.ofTotalSeconds((int) seconds).getId();
    return clock + " " + zone.getTimeZone().getID() + " (UTC" + offset + ")";
  }

  /** On one line, so that a value cannot pose as another field. */
  private void line(String label, @Nullable String value) {
    if (value != null && !value.isBlank()) {
      out.add(label).add(": ").add(value.strip().replaceAll("\\R+", ", ")).add("\n");
    }
  }

  private static String person(@Nullable String name, @Nullable String address) {
    return new Address(
            name == null || name.equals(address) ? "" : name,
            Objects.requireNonNullElse(address, ""))
        .toString();
  }

  private static @Nullable String valueOf(@Nullable ValuedProperty<?> property) {
    return property == null || property.getValue() == null ? null : property.getValue().toString();
  }
}
