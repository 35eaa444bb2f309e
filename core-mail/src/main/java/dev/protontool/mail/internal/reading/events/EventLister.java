package dev.protontool.mail.internal.reading.events;

import dev.protontool.mail.Events;
import dev.protontool.mail.EventsRequest;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.documents.calendar.Moment;
import dev.protontool.mail.internal.documents.calendar.Notice;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import dev.protontool.safety.Json;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the meetings of a period. */
public record EventLister(MailView view, EventMail mail, Owner owner, CallBudget call) {
  private static final int BYTES_OF_EVENTS = 24_000;
  private static final int MOST_EVENTS = 200;
  private static final int MOST_CLASHES = 3;
  private static final int MOST_SKIPPED = 20;

  /** Beyond the call's own, which reading may have used up. */
  private static final Duration TIME_TO_EXPAND = Duration.ofSeconds(3);

  private record Meeting(Series.Occurrence occurrence, Events.@Nullable Answer answer) {
    Notice notice() {
      return occurrence.version().notice();
    }

    Instant start() {
      return occurrence.span().start();
    }

    Instant end() {
      return occurrence.span().end();
    }

    boolean takesTime() {
      return notice().blocksTime()
          && !occurrence.schedule().isAllDay()
          && answer != Events.Answer.DECLINED;
    }

    boolean overlaps(Meeting other) {
      return start().isBefore(other.end()) && other.start().isBefore(end());
    }

    /** Many programs trash an invitation as it is accepted. */
    boolean isDiscarded() {
      return occurrence.version().message().copy().mailbox().isDiscard()
          && (answer == null
              || answer == Events.Answer.UNANSWERED
              || answer == Events.Answer.DECLINED);
    }
  }

  public Events within(EventsRequest request) {
    LocalDate first =
        Objects.requireNonNullElse(
            request.since(), LocalDate.ofInstant(call.started(), view.zone()));
    LocalDate end =
        Objects.requireNonNullElse(request.before(), first.plusDays(EventsRequest.DEFAULT_DAYS));
    Require.daysInOrder(first, end);
    Require.that(
        !end.isAfter(first.plusDays(EventsRequest.MAX_DAYS)),
        "before may be at most %s days after since, which is today by default."
            .formatted(EventsRequest.MAX_DAYS));
    EventMail.Found found = mail.read(message -> true);
    Map<Version.EventId, List<Version>> events = new LinkedHashMap<>();
    Map<Version.EventId, List<Version>> answers = new HashMap<>();
    for (Version version : found.versions()) {
      boolean isAnswer = version.notice().kind() == Notice.Kind.ANSWER;
      if (!isAnswer || owner.wrote(version.message())) {
        (isAnswer ? answers : events)
            .computeIfAbsent(version.eventId(), unused -> new ArrayList<>())
            .add(version);
      }
    }
    Set<Copy> unread = new LinkedHashSet<>(found.unread());
    List<Meeting> meetings = new ArrayList<>();
    boolean complete = found.complete();
    for (Map.Entry<Version.EventId, List<Version>> event : events.entrySet()) {
      call.requireWanted();
      if (call.spent().compareTo(call.allowed().plus(TIME_TO_EXPAND)) > 0) {
        complete = false;
        break;
      }
      new Series(event.getValue(), event.getValue().get(0).sender())
              .within(
                  first.atStartOfDay(view.zone()).toInstant(),
                  end.atStartOfDay(view.zone()).toInstant(),
                  version -> unread.add(version.message().copy()))
              .stream()
              .map(
                  one ->
                      new Meeting(
                          one, answerTo(one, answers.getOrDefault(event.getKey(), List.of()))))
              .filter(meeting -> !meeting.isDiscarded())
              .forEach(meetings::add);
    }
    meetings.sort(Comparator.comparing(Meeting::start).thenComparing(Meeting::end));
    List<Events.Event> shown =
        Fitting.within(
            BYTES_OF_EVENTS,
            meetings.stream().limit(MOST_EVENTS).map(meeting -> event(meeting, meetings)).toList(),
            Json::of);
    List<MessageRef> skipped =
        Stream.concat(
                unread.stream().map(view::ref),
                view.skipped(copy -> !unread.contains(copy)).stream())
            .toList();
    return new Events(
        Events.ONLY_MAIL,
        first,
        end,
        shown,
        meetings.size() - shown.size(),
        complete,
        skipped.stream().limit(MOST_SKIPPED).toList(),
        Math.max(0, skipped.size() - MOST_SKIPPED),
        view.unseen());
  }

  /** An answer to an earlier version says nothing of this one, whose time may differ. */
  private Events.@Nullable Answer answerTo(Series.Occurrence occurrence, List<Version> answers) {
    Version version = occurrence.version();
    if (version.notice().kind() != Notice.Kind.INVITATION) {
      return null;
    }
    Address organiser = version.notice().organiser();
    if (organiser != null && owner.has(organiser) && owner.wrote(version.message())) {
      return Events.Answer.ORGANISER;
    }
    return answers.stream()
        .filter(answer -> answer.sequence() >= version.sequence() && covers(answer, occurrence))
        .reduce((earlier, later) -> later)
        .map(answer -> answer.notice().answer())
        .map(
            answer ->
                switch (answer) {
                  case ACCEPT -> Events.Answer.ACCEPTED;
                  case TENTATIVE -> Events.Answer.TENTATIVE;
                  case DECLINE -> Events.Answer.DECLINED;
                })
        .orElse(Events.Answer.UNANSWERED);
  }

  private static boolean covers(Version answer, Series.Occurrence occurrence) {
    Moment named = answer.notice().occurrence();
    return named == null
        || answer.occurrence().equals(occurrence.version().occurrence())
        || occurrence.schedule().instantOf(named).equals(occurrence.planned());
  }

  private Events.Event event(Meeting meeting, List<Meeting> all) {
    Notice notice = meeting.notice();
    Series.Occurrence occurrence = meeting.occurrence();
    return new Events.Event(
        view.localTime(meeting.start().getEpochSecond()),
        view.localTime(meeting.end().getEpochSecond()),
        occurrence.schedule().isAllDay(),
        occurrence.schedule().hasUnknownZone(),
        notice.title(),
        notice.location().isEmpty() ? null : notice.location(),
        notice.organiser(),
        occurrence.repeats(),
        meeting.answer(),
        !meeting.takesTime()
            ? List.of()
            : all.stream()
                .takeWhile(other -> other.start().isBefore(meeting.end()))
                .filter(
                    other -> !other.equals(meeting) && other.takesTime() && other.overlaps(meeting))
                .limit(MOST_CLASHES)
                .map(other -> other.notice().title())
                .toList(),
        view.ref(occurrence.version().message().copy()));
  }
}
