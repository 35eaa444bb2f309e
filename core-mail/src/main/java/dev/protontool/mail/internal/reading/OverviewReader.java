package dev.protontool.mail.internal.reading;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Overview;
import dev.protontool.mail.OverviewRequest;
import dev.protontool.mail.internal.arguments.Days;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.EnvelopeScan;
import dev.protontool.mail.internal.store.MailItem;
import dev.protontool.mail.internal.store.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.Correspondents;
import dev.protontool.safety.shared.intake.MaybeDraft;
import dev.protontool.safety.shared.intake.OfMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Makes one overview. */
public record OverviewReader(MailView view, Rows rows, Contents contents, CallBudget call) {
  /** A listed sender as the intake must see it: the From header of its latest message. */
  public record From(MessageRef ref, @Correspondents Address from, boolean draft)
      implements MaybeDraft, OfMessage {}

  public Overview of(OverviewRequest request) {
    if (request.since() == null && request.before() == null) {
      view.expectEnvelopes();
    }
    Timeline timeline =
        request.allFolders() ? view.everywhere() : view.of(view.folders().find(request.folder()));
    long since = Days.startOf(request.since(), view.zone(), Long.MIN_VALUE);
    List<Copy> inRange =
        timeline.between(since, Days.startOf(request.before(), view.zone(), Long.MAX_VALUE));
    EnvelopeScan census =
        EnvelopeScan.of(contents, call, timeline, inRange).without(view::isDeleted);
    Predicate<Copy> isUnread = view.flagTest("UNSEEN");
    List<List<MailItem>> all = census.bySender();
    List<List<MailItem>> top = all.subList(0, Math.min(all.size(), request.limit()));
    Copy last = census.stoppedAt();
    return new Overview(
        census.messages().size(),
        count(census.messages(), isUnread),
        senders(top, isUnread),
        all.size() - top.size(),
        last == null && view.reachesBackTo(since),
        last == null ? null : view.localTime(last.arrival()),
        view.skipped(copy -> true),
        view.unseenSince(since));
  }

  private List<Overview.Sender> senders(List<List<MailItem>> top, Predicate<Copy> isUnread) {
    Set<Copy> vouching = rows.notDrafts(top.stream().map(mail -> mail.get(0).copy()).toList());
    List<Overview.Sender> senders = new ArrayList<>();
    for (List<MailItem> mail : top) {
      Copy latest = mail.get(0).copy();
      Address from = mail.get(0).envelope().from().addresses().get(0);
      view.implies(new From(view.ref(mail.get(0)), from, !vouching.contains(latest)));
      senders.add(
          new Overview.Sender(
              from.address(),
              from.name().isEmpty() ? null : from.name(),
              mail.size(),
              count(mail, isUnread),
              view.localTime(latest.arrival())));
    }
    return senders;
  }

  private static int count(List<MailItem> messages, Predicate<Copy> test) {
    int count = 0;
    for (MailItem message : messages) {
      count += test.test(message.copy()) ? 1 : 0;
    }
    return count;
  }
}
