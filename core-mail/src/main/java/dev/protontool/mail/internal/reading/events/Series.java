package dev.protontool.mail.internal.reading.events;

import dev.protontool.mail.internal.documents.calendar.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One event or series as it stands, once its organiser's updates and cancellations are applied. */
final class Series {
  /** Stands for the whole event among the occurrences. */
  private static final Optional<Instant> WHOLE = Optional.empty();

  /** One time that it takes place, and the version that says so. */
  record Occurrence(
      Version version, Schedule schedule, Schedule.Span span, boolean repeats, Instant planned) {}

  private final Map<Optional<Instant>, Version> newest = new HashMap<>();

  /**
   * Takes the versions in their order of arrival. Only the organiser can change an event, or
   * whoever sent it in the first place, as a booking service or an assistant does.
   */
  Series(List<Version> versions, String firstSender) {
    for (Version version : versions) {
      if (version.sender().equals(firstSender)
          || version.sender().equals(version.eventId().organiser())) {
        newest.merge(
            version.occurrence(), version, (held, next) -> next.replaces(held) ? next : held);
      }
    }
  }

  /** What has cancelled or replaced a version. */
  Optional<Version> successorOf(Version version) {
    return Optional.ofNullable(newest.get(version.occurrence()))
        .filter(other -> other.replaces(version))
        .or(
            () ->
                Optional.ofNullable(newest.get(WHOLE))
                    .filter(
                        whole ->
                            version.occurrence().isPresent()
                                && whole.cancels()
                                && !whole.written().isBefore(version.written())))
        .or(
            () ->
                changesFrom()
                    .filter(
                        change ->
                            change.cancels()
                                && !change.written().isBefore(version.written())
                                && version
                                    .occurrence()
                                    .filter(own -> own.isAfter(change.occurrence().orElseThrow()))
                                    .isPresent())
                    .findFirst());
  }

  /** Those that touch a period. {@code unexpanded} hears of a version whose times are not known. */
  List<Occurrence> within(Instant since, Instant before, Consumer<Version> unexpanded) {
    Version whole = newest.get(WHOLE);
    Schedule rule = whole == null || whole.cancels() ? null : whole.notice().schedule();
    List<Occurrence> all = new ArrayList<>();
    for (Version change : changes().toList()) {
      Schedule own = change.notice().schedule();
      if (own != null
          && !change.cancels()
          && successorOf(change).isEmpty()
          && (rule == null || whole == null || stillApplies(change, whole, rule))) {
        all.add(
            new Occurrence(
                change,
                own,
                own.first(),
                true,
                rule == null ? change.occurrence().orElseThrow() : plannedStart(change, rule)));
      }
    }
    if (whole != null && rule != null) {
      all.addAll(regular(whole, rule, since, before, unexpanded));
    } else if (whole != null && !whole.cancels()) {
      unexpanded.accept(whole);
    }
    all.removeIf(
        one ->
            !one.span().start().isBefore(before)
                || (one.span().start().isBefore(since) && !one.span().end().isAfter(since)));
    return all;
  }

  private List<Occurrence> regular(
      Version whole, Schedule rule, Instant since, Instant before, Consumer<Version> unexpanded) {
    Set<Instant> changed =
        changes().map(change -> plannedStart(change, rule)).collect(Collectors.toSet());
    NavigableMap<Instant, Version> fromThenOn = new TreeMap<>();
    changesFrom()
        .filter(change -> stillApplies(change, whole, rule))
        .forEach(change -> fromThenOn.put(plannedStart(change, rule), change));
    Duration reach =
        fromThenOn.values().stream()
            .map(change -> shiftOf(change, rule).abs())
            .max(Comparator.naturalOrder())
            .orElse(Duration.ZERO);
    Optional<Set<Instant>> starts = rule.startsWithin(since.minus(reach), before.plus(reach));
    if (starts.isEmpty()) {
      unexpanded.accept(whole);
    }
    List<Occurrence> all = new ArrayList<>();
    for (Instant start : starts.orElse(Set.of(rule.first().start()))) {
      Map.Entry<Instant, Version> earlier = fromThenOn.lowerEntry(start);
      Version version = earlier == null ? whole : earlier.getValue();
      Schedule schedule = Objects.requireNonNullElse(version.notice().schedule(), rule);
      if (!changed.contains(start) && !version.cancels()) {
        all.add(
            new Occurrence(
                version,
                schedule,
                schedule.spanFrom(earlier == null ? start : start.plus(shiftOf(version, rule))),
                rule.repeats(),
                start));
      }
    }
    return all;
  }

  private Stream<Version> changes() {
    return newest.values().stream().filter(version -> version.occurrence().isPresent());
  }

  private Stream<Version> changesFrom() {
    return changes().filter(change -> change.notice().andLater());
  }

  /**
   * A series that was planned anew takes with it the changes to occurrences that it no longer has.
   */
  private static boolean stillApplies(Version change, Version whole, Schedule rule) {
    Instant planned = plannedStart(change, rule);
    return !whole.written().isAfter(change.written())
        || whole.message().equals(change.message())
        || rule.startsWithin(planned, planned.plusSeconds(1))
            .map(starts -> starts.contains(planned))
            .orElse(true);
  }

  private static Instant plannedStart(Version change, Schedule rule) {
    return rule.instantOf(Objects.requireNonNull(change.notice().occurrence()));
  }

  private static Duration shiftOf(Version change, Schedule rule) {
    Schedule own = change.notice().schedule();
    return own == null
        ? Duration.ZERO
        : Duration.between(plannedStart(change, rule), own.first().start());
  }
}
