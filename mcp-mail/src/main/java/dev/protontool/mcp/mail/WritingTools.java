package dev.protontool.mcp.mail;

import static dev.protontool.mcp.common.tools.Parameter.flag;
import static dev.protontool.mcp.common.tools.Parameter.text;
import static dev.protontool.mcp.common.tools.Parameter.texts;

import dev.protontool.mail.Edit;
import dev.protontool.mail.Format;
import dev.protontool.mail.ForwardRequest;
import dev.protontool.mail.InviteResponse;
import dev.protontool.mail.Letter;
import dev.protontool.mail.Mail;
import dev.protontool.mail.ReplyRequest;
import dev.protontool.mail.Route;
import dev.protontool.mail.Search;
import dev.protontool.mail.Timing;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.safety.Intent;
import dev.protontool.safety.shared.gate.Operation;
import java.util.List;
import java.util.stream.Stream;

/** The tools that draft and send. */
final class WritingTools {
  private static final Parameter TO = texts("to", "");
  private static final Parameter CC = texts("cc", "");
  private static final Parameter BCC = texts("bcc", "");
  private static final Parameter SUBJECT = text("subject", "");
  private static final Parameter BODY = text("body", "");
  private static final Parameter FROM_ADDRESS = text("from_address", "");
  private static final Parameter ATTACH = texts("attach", "File paths");
  private static final Parameter ATTACH_FROM =
      texts(
          "attach_from",
          "Received files, as FOLDER/UID@UIDVALIDITY/FILENAME; no FILENAME takes all");
  private static final Parameter FORMAT = text("format", "plain (default) or markdown");
  private static final Parameter DRAFT = flag("draft", "Save to Drafts instead");
  private static final List<Parameter> LETTER =
      List.of(
          TO,
          CC,
          BCC,
          SUBJECT,
          BODY,
          FROM_ADDRESS,
          text("in_reply_to", "A message_id"),
          texts("references", ""),
          ATTACH,
          ATTACH_FROM,
          FORMAT);

  private final Mail mail;

  WritingTools(Mail mail) {
    this.mail = mail;
  }

  List<Change> table() {
    return List.of(
        Change.of(
            Operation.CREATE_DRAFT,
            "Create a draft",
            "Saves new mail to Drafts.",
            LETTER,
            (call, intent) -> mail.createDraft(letter(call).build(), intent).shown()),
        Change.of(
            Operation.UPDATE_DRAFT,
            "Update a draft",
            "Changes a draft and gives its new uid. What is not given stays, a reply's quotation too; attach adds.",
            joined(
                Refs.DRAFT,
                LETTER,
                List.of(
                    Parameter.edits(
                        "edits",
                        "In place of body; keeps formatting. Each old text must occur once"),
                    texts("clear", "Fields to empty: to, cc, bcc, subject, body, attach"))),
            (call, intent) ->
                mail.updateDraft(
                        Refs.draft(call),
                        letter(call)
                            .clear(call.texts("clear"))
                            .edits(
                                call.edits("edits").stream()
                                    .map(pair -> new Edit(pair.getKey(), pair.getValue()))
                                    .toList())
                            .build(),
                        intent)
                    .shown()),
        Change.of(
            Operation.DELETE_DRAFT,
            "Delete a draft",
            "Moves a draft to Trash.",
            Refs.DRAFT,
            (call, intent) -> mail.deleteDraft(Refs.draft(call), intent).shown()),
        Change.of(
            Operation.SEND,
            "Send mail",
            "Sends new mail. The owner's signature is added for you. To answer a message, use reply.",
            joined(LETTER, List.of(DRAFT, LaterTools.SEND_AT, LaterTools.REMIND_AT)),
            this::send),
        Change.of(
            Operation.REPLY,
            "Reply",
            "Answers a message's sender, in its thread.",
            Refs.messageAnd(
                BODY.asRequired(),
                flag("all", "Also its other recipients"),
                CC,
                BCC,
                flag("quote", "Default true"),
                SUBJECT,
                FROM_ADDRESS,
                ATTACH,
                ATTACH_FROM,
                FORMAT,
                DRAFT,
                LaterTools.SEND_AT,
                LaterTools.REMIND_AT),
            this::reply),
        Change.of(
            Operation.FORWARD,
            "Forward",
            "Forwards a message with its attachments, under a note.",
            Refs.messageAnd(
                TO.asRequired(),
                CC,
                text("note", ""),
                FROM_ADDRESS,
                ATTACH,
                ATTACH_FROM,
                FORMAT,
                flag("as_attachment", "Attach the message itself"),
                DRAFT,
                LaterTools.SEND_AT,
                LaterTools.REMIND_AT),
            this::forward),
        Change.of(
            Operation.RESPOND_TO_INVITE,
            "Answer an invitation",
            "Answers a message's calendar invitation, by mail to its organiser. One that was cancelled or replaced is refused.",
            Refs.messageAnd(
                text("response", "accept, tentative or decline").asRequired(),
                text("note", ""),
                FORMAT),
            (call, intent) ->
                mail.respondToInvite(
                        InviteResponse.of(
                                Refs.one(call),
                                InviteResponse.Answer.named(call.text("response", "")))
                            .withNote(call.text("note"), Format.named(call.text("format"))),
                        intent)
                    .shown()),
        Change.of(
            Operation.SEND_DRAFT,
            "Send a draft",
            "Sends drafts as they are stored. Several share one approval, and each has its own outcome.",
            joined(Refs.DRAFTS, List.of(LaterTools.SEND_AT, LaterTools.REMIND_AT)),
            (call, intent) ->
                Refs.areSeveral(call)
                    ? mail.later()
                        .sendDrafts(Refs.drafts(call), LaterTools.timing(call), intent)
                        .shown()
                    : mail.later()
                        .sendDraft(Refs.draft(call), LaterTools.timing(call), intent)
                        .shown()),
        Change.of(
            Operation.UNSUBSCRIBE,
            "Unsubscribe",
            "Reports how to leave the mailing lists of messages. With send=true it sends mail: a request to each list that takes one. It opens no web link.",
            List.of(
                Refs.FOLDER,
                Refs.UID,
                Refs.UIDS,
                Refs.UIDVALIDITY,
                text(
                    Jobs.QUERY.name(),
                    "In place of uids: the lists of all mail that matches, as in search_mail"),
                flag("send", "Mail the request"),
                DRAFT),
            this::unsubscribe));
  }

  private Record send(Call call, Intent intent) {
    Letter letter = letter(call).build();
    Timing timing = LaterTools.timing(call);
    return (timing.isNone()
            ? mail.send(letter, route(call), intent)
            : mail.later().send(letter, timing, intent))
        .shown();
  }

  private Record reply(Call call, Intent intent) {
    ReplyRequest reply =
        ReplyRequest.of(Refs.one(call), call.text("body", ""))
            .all(call.flag("all"))
            .cc(call.unsplit("cc"))
            .bcc(call.unsplit("bcc"))
            .quote(call.flag("quote", true))
            .subject(call.text("subject"))
            .fromAddress(call.text("from_address"))
            .attach(call.unsplit("attach"))
            .attachFrom(call.texts("attach_from"))
            .format(Format.named(call.text("format")))
            .build();
    Timing timing = LaterTools.timing(call);
    return (timing.isNone()
            ? mail.reply(reply, route(call), intent)
            : mail.later().reply(reply, timing, intent))
        .shown();
  }

  private Record forward(Call call, Intent intent) {
    ForwardRequest forward =
        ForwardRequest.of(Refs.one(call), call.unsplit("to"))
            .cc(call.unsplit("cc"))
            .note(call.text("note"))
            .asAttachment(call.flag("as_attachment"))
            .fromAddress(call.text("from_address"))
            .attach(call.unsplit("attach"))
            .attachFrom(call.texts("attach_from"))
            .format(Format.named(call.text("format")))
            .build();
    Timing timing = LaterTools.timing(call);
    return (timing.isNone()
            ? mail.forward(forward, route(call), intent)
            : mail.later().forward(forward, timing, intent))
        .shown();
  }

  private Record unsubscribe(Call call, Intent intent) {
    boolean writes = call.flag("send") || call.flag("draft");
    if (call.has(Jobs.QUERY.name())) {
      if (call.has(Refs.UID.name()) || call.has(Refs.UIDS.name())) {
        throw Call.badArgument("Give uid or uids, or else query, not both.");
      }
      Search search = Jobs.search(call, call.text(Refs.FOLDER.name()));
      return writes
          ? mail.unsubscribeAll(search, route(call), intent).shown()
          : mail.mailingLists(search);
    }
    if (Refs.areSeveral(call)) {
      return writes
          ? mail.unsubscribeAll(Refs.several(call), route(call), intent).shown()
          : mail.mailingLists(Refs.several(call));
    }
    return writes
        ? mail.unsubscribe(Refs.one(call), route(call), intent).shown()
        : mail.unsubscribeOptions(Refs.one(call));
  }

  private static Letter.Builder letter(Call call) {
    return Letter.builder()
        .to(call.unsplit("to"))
        .cc(call.unsplit("cc"))
        .bcc(call.unsplit("bcc"))
        .subject(call.text("subject"))
        .body(call.text("body"))
        .fromAddress(call.text("from_address"))
        .inReplyTo(call.text("in_reply_to"))
        .references(call.has("references") ? String.join(" ", call.texts("references")) : null)
        .attach(call.unsplit("attach"))
        .attachFrom(call.texts("attach_from"))
        .format(Format.named(call.text("format")));
  }

  private static Route route(Call call) {
    return call.flag("draft") ? Route.DRAFTS : Route.SEND;
  }

  @SafeVarargs
  private static List<Parameter> joined(List<Parameter>... groups) {
    Stream.Builder<Parameter> all = Stream.builder();
    for (List<Parameter> group : groups) {
      group.forEach(all);
    }
    return all.build().toList();
  }
}
