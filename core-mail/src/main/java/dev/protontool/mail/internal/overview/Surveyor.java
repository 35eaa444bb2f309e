package dev.protontool.mail.internal.overview;

import dev.protontool.mail.Overview;
import dev.protontool.mail.OverviewRequest;
import dev.protontool.mail.internal.arguments.Days;
import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.index.Census;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Timeline;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.safety.Address;
import dev.protontool.safety.internal.intake.Correspondents;
import dev.protontool.safety.internal.intake.MaybeDraft;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Makes one overview. */
public final class Surveyor {
  /** A listed sender as the intake must see it: the From header of its latest message. */
  public record From(@Correspondents Address from, boolean draft) implements MaybeDraft {}

  private static final class Tally {
    private final Copy latest;
    private final Address from;
    private int count;
    private int unread;

    Tally(Copy latest, Address from) {
      this.latest = latest;
      this.from = from;
    }
  }

  private final Visit visit;
  private final Call call;
  private final Map<String, Tally> tallies = new LinkedHashMap<>();
  private int unread;

  public Surveyor(Visit visit) {
    this.visit = visit;
    this.call = visit.call();
  }

  public Overview of(OverviewRequest request) {
    Timeline timeline =
        request.allFolders()
            ? visit.index().everywhere()
            : visit.index().of(call.folders().find(request.folder()));
    List<Copy> inRange =
        timeline.between(
            Days.startOf(request.since(), call.zone(), Long.MIN_VALUE),
            Days.startOf(request.before(), call.zone(), Long.MAX_VALUE));
    Census census = Census.of(visit, timeline, inRange);
    Predicate<Copy> isUnread = visit.index().flagTest("UNSEEN");
    census.messages().forEach(message -> count(message, isUnread.test(message.copy())));
    List<Tally> top =
        tallies.values().stream()
            .sorted(Comparator.comparingInt(tally -> -tally.count))
            .limit(request.limit())
            .toList();
    Copy last = census.stoppedAt();
    return new Overview(
        census.messages().size(),
        unread,
        senders(top),
        tallies.size() - top.size(),
        last == null,
        last == null ? null : call.localTime(last.arrival()),
        visit.skipped(copy -> true),
        visit.index().unopened());
  }

  private void count(Described message, boolean isUnread) {
    unread += isUnread ? 1 : 0;
    List<Address> authors = message.envelope().from().addresses();
    if (!authors.isEmpty()) {
      Address from = authors.get(0);
      String key = from.address().isEmpty() ? from.name() : from.address();
      Tally tally =
          tallies.computeIfAbsent(
              key.toLowerCase(Locale.ROOT), unused -> new Tally(message.copy(), from));
      tally.count++;
      tally.unread += isUnread ? 1 : 0;
    }
  }

  private List<Overview.Sender> senders(List<Tally> top) {
    Set<Copy> vouching = visit.rows().notDrafts(top.stream().map(tally -> tally.latest).toList());
    top.forEach(tally -> call.implies(new From(tally.from, !vouching.contains(tally.latest))));
    return top.stream()
        .map(
            tally ->
                new Overview.Sender(
                    tally.from.address(),
                    tally.from.name().isEmpty() ? null : tally.from.name(),
                    tally.count,
                    tally.unread,
                    call.localTime(tally.latest.arrival())))
        .toList();
  }
}
