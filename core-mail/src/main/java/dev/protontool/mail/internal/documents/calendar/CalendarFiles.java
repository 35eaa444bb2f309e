package dev.protontool.mail.internal.documents.calendar;

import biweekly.ICalendar;
import biweekly.component.ICalComponent;
import biweekly.component.VEvent;
import biweekly.component.VTimezone;
import biweekly.component.VTodo;
import biweekly.io.DefaultGlobalTimezoneIdResolver;
import biweekly.io.text.ICalReader;
import biweekly.property.Attendee;
import biweekly.property.ExceptionRule;
import biweekly.property.Organizer;
import biweekly.property.RecurrenceRule;
import biweekly.util.Frequency;
import biweekly.util.Recurrence;
import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.mail.internal.documents.reader.Extracted;
import dev.protontool.mail.internal.documents.reader.Refusals;
import dev.protontool.mail.internal.documents.reader.Source;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.mail.internal.documents.text.TextFiles;
import dev.protontool.mail.internal.mime.Charsets;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.mail.internal.model.Unread;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** The events of an iCalendar file. A file with none, such as a list of tasks, is plain text. */
public final class CalendarFiles {
  private static final int MAX_BYTES = 5 << 20;
  private static final int MAX_ZONE_RULES = 500;
  private static final Properties WINDOWS_ZONES = windowsZones();

  private CalendarFiles() {}

  public static Extracted read(Source source) throws IOException {
    source.requireFirstPageWithin(1);
    BoundedText text = new BoundedText();
    Unread unread = new Unread();
    for (ICalendar calendar : parse(source.bytes, source.charset)) {
      unread.add("task", calendar.getTodos().size());
      unread.add(
          "other item",
          (int)
              calendar.getComponents().values().stream()
                  .filter(
                      one ->
                          !(one instanceof VEvent
                              || one instanceof VTodo
                              || one instanceof VTimezone))
                  .count());
      for (VEvent event : calendar.getEvents()) {
        Worker.stopIfAbandoned();
        new EventText(calendar, text).add(event);
        unread.add("attached file", event.getAttachments().size());
      }
    }
    return text.length() == 0
        ? TextFiles.read(source)
        : Extracted.of(unread.notedOn(Visible.of(text.toString().strip())));
  }

  static List<ICalendar> parse(byte[] bytes, @Nullable String charset) throws IOException {
    if (bytes.length > MAX_BYTES) {
      throw Refusals.tooLarge("is a calendar of over " + (MAX_BYTES >> 20) + " MB");
    }
    try (ICalReader reader = new GuardedReader(Charsets.decode(bytes, charset))) {
      reader.setGlobalTimezoneIdResolver(CalendarFiles::zoneNamed);
      List<ICalendar> calendars = reader.readAll();
      if (calendars.isEmpty()) {
        throw new ToolException(
            ErrorCode.UNSUPPORTED,
            "This file is not a calendar, whatever its name says. Open it in a mail client.");
      }
      calendars.stream()
          .flatMap(calendar -> calendar.getEvents().stream())
          .forEach(CalendarFiles::findAddresses);
      return calendars;
    }
  }

  /** The library knows an organiser's address only from a mailto link. */
  private static void findAddresses(VEvent event) {
    Organizer organiser = event.getOrganizer();
    if (organiser != null && organiser.getEmail() == null) {
      String named = organiser.getParameters().getEmail();
      organiser.setEmail(named != null ? named : bareAddress(organiser.getUri()));
    }
    for (Attendee attendee : event.getAttendees()) {
      if (attendee.getEmail() == null) {
        attendee.setEmail(bareAddress(attendee.getUri()));
      }
    }
  }

  private static @Nullable String bareAddress(@Nullable String value) {
    return value != null && value.matches("[^:/@\\s]++@[^:/@\\s]++") ? value : null;
  }

  /** For a zone that the file names and does not define. */
  private static @Nullable TimeZone zoneNamed(String name) {
    return new DefaultGlobalTimezoneIdResolver()
        .resolve(WINDOWS_ZONES.getProperty(name.strip().toLowerCase(Locale.ROOT), name));
  }

  private static Properties windowsZones() {
    try (InputStream in = CalendarFiles.class.getResourceAsStream("windows-zones.properties")) {
      Properties zones = new Properties();
      zones.load(in);
      return zones;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The library steps through every change of a zone's clocks, however many its rules claim. */
  private static final class GuardedReader extends ICalReader {
    private int rules;

    GuardedReader(String text) {
      super(text);
    }

    @Override
    protected @Nullable ICalendar _readNext() throws IOException {
      ICalendar calendar = super._readNext();
      if (calendar != null) {
        for (VTimezone zone : calendar.getComponents(VTimezone.class)) {
          zone.getComponents().values().forEach(this::check);
        }
      }
      return calendar;
    }

    private void check(ICalComponent period) {
      for (RecurrenceRule rule : period.getProperties(RecurrenceRule.class)) {
        if (++rules > MAX_ZONE_RULES || !isYearly(rule.getValue())) {
          throw new ToolException(
              ErrorCode.UNSUPPORTED,
              "This calendar defines a time zone that no place has. Ask the sender for another"
                  + " copy.");
        }
      }
      period.removeProperties(ExceptionRule.class);
    }

    private static boolean isYearly(Recurrence rule) {
      return rule.getFrequency() == Frequency.YEARLY
          && rule.getByMonth().size() <= 1
          && rule.getByDay().size() <= 1
          && rule.getByMonthDay().size() + rule.getByYearDay().size() <= 7
          && rule.getByWeekNo().size() <= 1
          && rule.getByHour().size() <= 1
          && rule.getByMinute().size() <= 1
          && rule.getBySecond().size() <= 1;
    }
  }
}
