package dev.protontool.mail.internal.overview;

import dev.protontool.mail.MessageRef;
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
import dev.protontool.safety.internal.intake.OfMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Makes one overview. */
public final class Surveyor {
  /** A listed sender as the intake must see it: the From header of its latest message. */
  public record From(MessageRef ref, @Correspondents Address from, boolean draft)
      implements MaybeDraft, OfMessage {}

  private final Visit visit;
  private final Call call;

  public Surveyor(Visit visit) {
    this.visit = visit;
    this.call = visit.call();
  }

  public Overview of(OverviewRequest request) {
    if (request.since() == null && request.before() == null) {
      visit.index().expectEnvelopes();
    }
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
    List<List<Described>> all = census.bySender();
    List<List<Described>> top = all.subList(0, Math.min(all.size(), request.limit()));
    Copy last = census.stoppedAt();
    return new Overview(
        census.messages().size(),
        count(census.messages(), isUnread),
        senders(top, isUnread),
        all.size() - top.size(),
        last == null,
        last == null ? null : call.localTime(last.arrival()),
        visit.skipped(copy -> true),
        visit.index().unopened());
  }

  private List<Overview.Sender> senders(List<List<Described>> top, Predicate<Copy> isUnread) {
    Set<Copy> vouching =
        visit.rows().notDrafts(top.stream().map(mail -> mail.get(0).copy()).toList());
    List<Overview.Sender> senders = new ArrayList<>();
    for (List<Described> mail : top) {
      Copy latest = mail.get(0).copy();
      Address from = mail.get(0).envelope().from().addresses().get(0);
      call.implies(new From(visit.rows().report(mail.get(0)), from, !vouching.contains(latest)));
      senders.add(
          new Overview.Sender(
              from.address(),
              from.name().isEmpty() ? null : from.name(),
              mail.size(),
              count(mail, isUnread),
              call.localTime(latest.arrival())));
    }
    return senders;
  }

  private static int count(List<Described> messages, Predicate<Copy> test) {
    int count = 0;
    for (Described message : messages) {
      count += test.test(message.copy()) ? 1 : 0;
    }
    return count;
  }
}
