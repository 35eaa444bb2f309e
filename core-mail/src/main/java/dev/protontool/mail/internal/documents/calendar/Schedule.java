package dev.protontool.mail.internal.documents.calendar;

import biweekly.component.VEvent;
import biweekly.io.TimezoneAssignment;
import biweekly.io.TimezoneInfo;
import biweekly.property.DateEnd;
import biweekly.property.DateStart;
import biweekly.property.ExceptionDates;
import biweekly.property.ICalProperty;
import biweekly.property.RecurrenceDates;
import biweekly.util.DateTimeComponents;
import biweekly.util.Frequency;
import biweekly.util.ICalDate;
import biweekly.util.Recurrence;
import biweekly.util.com.google.ical.compat.javautil.DateIterator;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When an event takes place: once, or by a rule with its exceptions. */
public final class Schedule {
  private static final TimeZone UTC = TimeZone.getTimeZone("UTC");

  /** Every day of a century. */
  private static final int MOST_STEPS = 36_600;

  private static final int LONGEST_INTERVAL = 1000;
  private static final int MOST_EXTRA_DATES = 1000;
  private static final Set<Frequency> FREQUENCIES =
      Set.of(Frequency.DAILY, Frequency.WEEKLY, Frequency.MONTHLY, Frequency.YEARLY);

  /** One time that the event takes place. */
  public record Span(Instant start, Instant end) {}

  private final Moment start;
  private final TimeZone zone;
  private final Duration length;
  private final boolean zoneUnknown;
  private final @Nullable Recurrence rule;
  private final List<Moment> extra = new ArrayList<>();
  private final List<Moment> excepted = new ArrayList<>();

  /** Days, and times that name no zone, are the owner's. */
  Schedule(VEvent event, TimezoneInfo zones, ZoneId ownersZone) {
    DateStart first = event.getDateStart();
    start = momentOf(first.getValue(), first, zones);
    rule = event.getRecurrenceRule() == null ? null : event.getRecurrenceRule().getValue();
    for (RecurrenceDates dates : event.getRecurrenceDates()) {
      dates.getDates().forEach(date -> extra.add(momentOf(date, dates, zones)));
      dates
          .getPeriods()
          .forEach(period -> extra.add(momentOf(period.getStartDate(), dates, zones)));
    }
    for (ExceptionDates dates : event.getExceptionDates()) {
      dates.getValues().forEach(date -> excepted.add(momentOf(date, dates, zones)));
    }
    TimezoneAssignment named = zones.getTimezone(first);
    // A zone that a file defines is large, and only a series needs it again.
    zone =
        start.fixed() == null
            ? TimeZone.getTimeZone(ownersZone)
            : named != null && repeats() ? named.getTimeZone() : UTC;
    zoneUnknown =
        start.hasTime() && start.fixed() == null && first.getParameters().getTimezoneId() != null;
    length = lengthOf(event, zones);
  }

  static Moment momentOf(ICalDate date, ICalProperty property, TimezoneInfo zones) {
    TimezoneAssignment zone = zones.getTimezone(property);
    return Moment.of(date, zone == null ? null : zone.getTimeZone());
  }

  public boolean isAllDay() {
    return !start.hasTime();
  }

  public boolean repeats() {
    return rule != null || !extra.isEmpty();
  }

  /** It names a zone that it does not define, so its times are taken as the owner's. */
  public boolean hasUnknownZone() {
    return zoneUnknown;
  }

  public Span first() {
    return spanFrom(instantOf(start));
  }

  /** An occurrence that began then. Whole days end at midnight, also when the clocks change. */
  public Span spanFrom(Instant begin) {
    return new Span(
        begin,
        isAllDay()
            ? begin.atZone(zone.toZoneId()).plusDays(length.toDays()).toInstant()
            : begin.plus(length));
  }

  /**
   * The start of the occurrence that an exception or an update names, by its time or by its day.
   */
  public Instant instantOf(Moment moment) {
    if (isAllDay() || !moment.hasTime()) {
      return onTheClock(moment.written().toLocalDate().atTime(start.written().toLocalTime()));
    }
    return moment.fixed() == null ? onTheClock(moment.written()) : moment.fixed();
  }

  /** The starts of the occurrences that touch a period; empty if the rule is beyond the bounds. */
  public Optional<Set<Instant>> startsWithin(Instant since, Instant before) {
    if (extra.size() > MOST_EXTRA_DATES || (rule != null && !isUsable(rule))) {
      return Optional.empty();
    }
    Instant earliest = since.minus(length).minus(Duration.ofDays(1));
    Set<Instant> starts = new TreeSet<>(Set.of(instantOf(start)));
    if (rule != null && !expand(rule, earliest, before, starts)) {
      return Optional.empty();
    }
    extra.forEach(moment -> starts.add(instantOf(moment)));
    excepted.forEach(moment -> starts.remove(instantOf(moment)));
    starts.removeIf(begin -> begin.isBefore(earliest) || !begin.isBefore(before));
    return Optional.of(starts);
  }

  /** The library counts in clock time, as if in UTC, so a series keeps its hour all year. */
  private boolean expand(Recurrence rule, Instant earliest, Instant before, Set<Instant> starts) {
    Instant last =
        rule.getUntil() == null ? Instant.MAX : instantOf(Moment.of(rule.getUntil(), null));
    if (last.isBefore(earliest)) {
      return true;
    }
    Instant earliestOnAnyClock = earliest.minus(Duration.ofDays(1));
    DateIterator times =
        new Recurrence.Builder(rule)
            .until((ICalDate) null)
            .build()
            .getDateIterator(Date.from(start.written().toInstant(ZoneOffset.UTC)), UTC);
    if (rule.getCount() == null) {
      times.advanceTo(Date.from(earliestOnAnyClock));
    }
    for (int step = 0; times.hasNext(); step++) {
      if (step == MOST_STEPS) {
        return false;
      }
      Instant clock = times.next().toInstant();
      if (!clock.isBefore(earliestOnAnyClock)) {
        Instant begin = onTheClock(LocalDateTime.ofInstant(clock, ZoneOffset.UTC));
        if (begin.isAfter(last) || !begin.isBefore(before)) {
          break;
        }
        starts.add(begin);
      }
    }
    return true;
  }

  /** At most one a day. The library checks no range, and fails or never ends outside them. */
  private static boolean isUsable(Recurrence rule) {
    return rule.getFrequency() != null
        && FREQUENCIES.contains(rule.getFrequency())
        && areWithin(Stream.ofNullable(rule.getInterval()).toList(), 1, LONGEST_INTERVAL)
        && Stream.of(rule.getByHour(), rule.getByMinute(), rule.getBySecond())
            .allMatch(values -> values.size() <= 1 && areWithin(values, 0, 59))
        && areWithin(rule.getByHour(), 0, 23)
        && areWithin(rule.getByMonth(), 1, 12)
        && areWithin(rule.getByMonthDay(), -31, 31)
        && areWithin(rule.getByWeekNo(), -53, 53)
        && areWithin(rule.getByYearDay(), -366, 366)
        && areWithin(rule.getBySetPos(), -366, 366);
  }

  private static boolean areWithin(List<Integer> values, int least, int most) {
    return values.stream().allMatch(value -> value >= least && value <= most);
  }

  /** A zone that a file defines is not safe for two threads. */
  private Instant onTheClock(LocalDateTime time) {
    synchronized (zone) {
      return new DateTimeComponents(
              time.getYear(),
              time.getMonthValue(),
              time.getDayOfMonth(),
              time.getHour(),
              time.getMinute(),
              time.getSecond(),
              false)
          .toDate(zone)
          .toInstant();
    }
  }

  private Duration lengthOf(VEvent event, TimezoneInfo zones) {
    DateEnd last = event.getDateEnd();
    Duration given = Duration.ZERO;
    if (last != null && last.getValue() != null) {
      Moment end = momentOf(last.getValue(), last, zones);
      given =
          start.fixed() == null || end.fixed() == null
              ? Duration.between(start.written(), end.written())
              : Duration.between(start.fixed(), end.fixed());
    } else if (event.getDuration() != null && event.getDuration().getValue() != null) {
      given = Duration.ofMillis(event.getDuration().getValue().toMillis());
    }
    Duration least = isAllDay() ? Duration.ofDays(1) : Duration.ZERO;
    return given.compareTo(least) < 0 ? least : given;
  }
}
