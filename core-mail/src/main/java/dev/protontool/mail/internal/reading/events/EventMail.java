package dev.protontool.mail.internal.reading.events;

import dev.protontool.mail.Folder;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.documents.calendar.Notice;
import dev.protontool.mail.internal.query.CalendarMail;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.EnvelopeScanner;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.EnvelopeScan;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Gathers what the mail of all folders but Spam and drafts says of events, for one call. */
public record EventMail(MailView view, Contents contents, CalendarMail calendars, CallBudget call) {
  /**
   * What was found.
   *
   * @param versions in their order of arrival
   * @param unread messages with a calendar that could not be read
   */
  record Found(List<Version> versions, List<Copy> unread, boolean complete) {}

  /**
   * Refuses an invitation that has been cancelled or replaced, and names the message that did it.
   */
  public void requireCurrent(MailItem invitation, List<Notice> notices) {
    List<Version> asked =
        notices.stream()
            .filter(notice -> notice.kind() == Notice.Kind.INVITATION)
            .map(notice -> new Version(invitation, notice))
            .toList();
    if (asked.isEmpty()) {
      throw new ToolException(
          ErrorCode.NOT_FOUND, "This message cancels its event, and takes no answer.");
    }
    Version main =
        asked.stream().filter(one -> one.occurrence().isEmpty()).findFirst().orElse(asked.get(0));
    List<String> senders = List.of(main.sender(), main.eventId().organiser());
    Found found = read(message -> senders.contains(Version.senderOf(message)));
    if (!found.complete() && call.outOfTime()) {
      throw new ToolException(
          ErrorCode.TIMEOUT,
          "Nothing was sent: time ran out while looking for a newer version of this invitation. Repeat the call, which gets further each time.");
    }
    Series series =
        new Series(
            found.versions().stream()
                .filter(
                    one ->
                        one.notice().kind() != Notice.Kind.ANSWER
                            && one.eventId().equals(main.eventId()))
                .toList(),
            main.sender());
    Version newer = series.successorOf(main).orElse(null);
    if (newer != null) {
      MessageRef ref = view.ref(newer.message().copy());
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          "This invitation was %s by message %s of %s (uidvalidity %s). Nothing was sent. %s"
              .formatted(
                  newer.cancels() ? "cancelled" : "replaced",
                  ref.uid(),
                  ref.folder(),
                  ref.uidvalidity(),
                  newer.cancels()
                      ? "Tell the user."
                      : "Read that one, as the time or place may differ, and answer it instead."));
    }
  }

  Found read(Predicate<MailItem> wanted) {
    view.expectEnvelopes();
    Timeline everywhere = view.everywhere();
    EnvelopeScan scan = EnvelopeScanner.scan(contents, call, everywhere, everywhere.candidates());
    List<MailItem> mail =
        scan.messages().stream()
            .filter(
                message ->
                    !CalendarMail.filesOf(message.envelope()).isEmpty()
                        && wanted.test(message)
                        && counts(message.copy()))
            .toList();
    Deque<Version> versions = new ArrayDeque<>();
    List<Copy> unread = new ArrayList<>();
    int done = 0;
    while (done < mail.size() && (done == 0 || !call.outOfTime())) {
      call.step(done, mail.size(), "Reading invitations");
      List<MailItem> next =
          mail.subList(done, Math.min(mail.size(), done + CalendarMail.MESSAGES_PER_STEP));
      Map<Copy, CalendarMail.Notices> read = calendars.read(next);
      for (MailItem message : next) {
        CalendarMail.Notices notices =
            read.getOrDefault(message.copy(), new CalendarMail.Notices(List.of(), false));
        notices.all().forEach(notice -> versions.addFirst(new Version(message, notice)));
        if (!notices.whole()) {
          unread.add(message.copy());
        }
      }
      done += next.size();
    }
    return new Found(
        List.copyOf(versions),
        unread,
        scan.stoppedAt() == null && done == mail.size() && view.reachesBackTo(Long.MIN_VALUE));
  }

  private boolean counts(Copy copy) {
    return copy.mailbox().role() != Folder.Role.SPAM
        && !view.isDraft(copy)
        && !view.isDeleted(copy);
  }
}
