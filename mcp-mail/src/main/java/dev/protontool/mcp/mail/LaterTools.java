package dev.protontool.mcp.mail;

import dev.protontool.mail.Later;
import dev.protontool.mail.Mail;
import dev.protontool.mail.MailRule;
import dev.protontool.mail.Mark;
import dev.protontool.mail.Timing;
import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Hints;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.mcp.common.tools.Reply;
import dev.protontool.mcp.common.tools.Tool;
import dev.protontool.safety.Intent;
import dev.protontool.safety.shared.gate.Operation;
import java.util.List;

/** The tools for work that is done later. */
final class LaterTools {
  static final Parameter SEND_AT = Parameter.text("send_at", "Send then: ISO 8601, local");
  static final Parameter REMIND_AT =
      Parameter.text("remind_at", "Remind then if nobody has answered");

  private final Later later;

  LaterTools(Mail mail) {
    this.later = mail.later();
  }

  static Timing timing(Call call) {
    Timing timing = new Timing(call.text(SEND_AT.name()), call.text(REMIND_AT.name()));
    if (!timing.isNone() && call.flag("draft")) {
      throw Call.badArgument(
          "send_at and remind_at are for mail that is sent. Leave out draft: mail waits in Drafts until send_at.");
    }
    return timing;
  }

  Tool list() {
    return new Tool(
        "list_pending",
        "List pending work",
        "Lists snoozes, scheduled mail, reminders and rules: what is due, overdue or held and why, and what each rule has filed.",
        new Hints(true, false, true, false),
        List.of(Parameter.number("offset", "")),
        call -> Reply.of(later.pending(call.integer("offset", 0))));
  }

  List<Change> table() {
    return List.of(
        Change.of(
            Operation.SNOOZE,
            "Snooze messages",
            "Files messages under Later, and brings them back unread at a time, or sooner on a reply.",
            List.of(
                Refs.FOLDER,
                Refs.UID,
                Refs.UIDS,
                Refs.UIDVALIDITY.asRequired(),
                Parameter.text("until", "ISO 8601 with a time; local unless it has an offset")
                    .asRequired()),
            (call, intent) -> later.snooze(Refs.any(call), call.text("until", ""), intent).shown()),
        Change.of(
            Operation.CREATE_RULE,
            "Create a rule",
            "From now on, files, labels or marks each new inbox message that a query finds. Never into Trash or Spam. Leaves present mail alone.",
            List.of(
                Parameter.text("query", "As in search_mail").asRequired(),
                Parameter.text("to_folder", ""),
                Parameter.text("label", ""),
                Parameter.text("action", "read or star")),
            this::createRule),
        Change.of(
            Operation.CANCEL_PENDING,
            "Cancel pending work",
            "Cancels an entry of list_pending. Snoozed mail comes back now; scheduled mail stays a draft.",
            List.of(Parameter.text("id", "").asRequired()),
            (call, intent) -> later.cancel(call.text("id", ""), intent).shown()));
  }

  private Record createRule(Call call, Intent intent) {
    String action = call.text("action");
    return later
        .createRule(
            MailRule.matching(call.text("query", ""))
                .movingTo(call.text("to_folder"))
                .labelling(call.text("label"))
                .marking(action == null ? null : Mark.named(action)),
            intent)
        .shown();
  }
}
