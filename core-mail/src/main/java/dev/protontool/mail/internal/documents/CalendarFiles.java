package dev.protontool.mail.internal.documents;

import biweekly.ICalendar;
import biweekly.component.ICalComponent;
import biweekly.component.VEvent;
import biweekly.component.VTimezone;
import biweekly.io.text.ICalReader;
import biweekly.property.ExceptionRule;
import biweekly.property.RecurrenceRule;
import biweekly.util.Frequency;
import biweekly.util.Recurrence;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events of an iCalendar file. A file with none, such as a list of tasks, is plain text. */
final class CalendarFiles {
  private static final int MAX_BYTES = 5 << 20;
  private static final int MAX_ZONE_RULES = 500;

  private CalendarFiles() {}

  static Extracted read(Source source) throws IOException {
    if (source.bytes.length > MAX_BYTES) {
      throw OfficeZip.tooLarge("is a calendar of over " + (MAX_BYTES >> 20) + " MB");
    }
    String written = TextFiles.decode(source, source.charset);
    BoundedText text = new BoundedText();
    try (ICalReader reader = new GuardedReader(written)) {
      List<ICalendar> calendars = reader.readAll();
      if (calendars.isEmpty()) {
        throw new ToolException(
            ErrorCode.UNSUPPORTED,
            "This file is not a calendar, whatever its name says. Open it in a mail client.");
      }
      for (ICalendar calendar : calendars) {
        for (VEvent event : calendar.getEvents()) {
          Worker.stopIfAbandoned();
          new EventText(calendar, text).add(event);
        }
      }
    }
    return Extracted.of(Visible.of(text.length() == 0 ? written : text.toString().strip()));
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
