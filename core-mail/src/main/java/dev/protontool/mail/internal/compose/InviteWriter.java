package dev.protontool.mail.internal.compose;

import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.InviteResponse;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.documents.calendar.Invitation;
import dev.protontool.mail.internal.query.CalendarMail;
import dev.protontool.mail.internal.reading.events.EventMail;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.view.AttachmentFiles;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Writes the answer to the invitation in one message. */
record InviteWriter(
    Original original,
    LetterWriter author,
    EventMail events,
    ReplyAddressing addressing,
    AttachmentFiles files,
    MailView view) {
  /** Bridge calls a part with no name {@code attachment.bin}, which no calendar opens. */
  private static final String REPLY_TYPE = "text/calendar; method=REPLY; name=invite.ics";

  private static final String ONLY_MAIL =
      "This only tells the organiser. Proton Calendar is not changed, and nor is any other calendar of the owner's.";

  OutgoingMail respond(InviteResponse response, Instant now) {
    HeaderReport report = original.report();
    Require.that(!report.draft(), "This is a draft, not an invitation.");
    Invitation invitation = invitation();
    Address organiser =
        invitation
            .organiser()
            .orElseThrow(
                () ->
                    new ToolException(
                        ErrorCode.NOT_FOUND,
                        "This invitation names no organiser to answer. Use reply."));

    view.noteAsRead(report.ref(), report, organiser, invitation.title());
    String addressed = addressing.sender(false);
    String invited =
        invitation.invited().stream()
            .filter(address -> addressing.answeringAs(address).isPresent())
            .min(
                Comparator.comparing(
                    address -> !addressing.answeringAs(address).orElse("").equals(addressed)))
            .orElseThrow(
                () ->
                    new ToolException(
                        ErrorCode.SENDER_NOT_ALLOWED,
                        "None of the owner's addresses is invited, as when an alias or a list is. The owner can add the invited address to PROTON_ALLOWED_SENDERS; otherwise use reply."));
    List<Address> to = Recipients.checked("The invitation's organiser", List.of(organiser));
    events.requireCurrent(original.message(), invitation.notices(view.zone()));
    Letterhead head = author.letterheadFor(to, false);
    String verdict =
        switch (response.answer()) {
          case ACCEPT -> "Accepted";
          case TENTATIVE -> "Tentative";
          case DECLINE -> "Declined";
        };
    String subject = verdict + ": " + Fitting.start(900, invitation.title());
    Body note = Body.typed(response.note(), response.format());
    String calendar =
        invitation.reply(new Address(head.name(), invited), response.answer(), note.shown(), now);
    Composed mail =
        new Composed(
            author.sender(null, addressing.answeringAs(invited).orElseThrow(), head),
            to,
            List.of(),
            List.of(),
            List.of(),
            subject,
            Threading.answering(original.headers()),
            Content.of(
                head.signed(Body.plain(Headings.oneLine(subject)).then(note)),
                List.of(),
                List.of(Content.text(REPLY_TYPE, calendar))));
    return OutgoingMail.following(
            mail, response.note(), new OutgoingMail.Parent(report.ref(), false), Optional.empty())
        .remarking(List.of(ONLY_MAIL));
  }

  /** Google sends the same one twice, in the body and as a file. */
  private Invitation invitation() {
    MailItem message = original.message();
    List<Invitation> all =
        files.shown(message).stream()
            .filter(CalendarMail::isCalendar)
            .flatMap(
                file -> Invitation.in(files.toRead(message, file), file.part().charset()).stream())
            .toList();
    if (all.isEmpty()) {
      throw new ToolException(
          ErrorCode.NOT_FOUND,
          "This message holds no invitation that asks for an answer. A cancellation or a published event takes none.");
    }
    List<String> ids = all.stream().flatMap(one -> one.ids().stream()).distinct().toList();
    if (ids.size() > 1 || ids.contains("")) {
      throw new ToolException(
          ids.size() > 1 ? ErrorCode.AMBIGUOUS : ErrorCode.UNSUPPORTED,
          "This message invites to several events, or to one with no UID. Answer in a calendar program.");
    }
    return all.get(0);
  }
}
