package dev.protontool.examples;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.ReplyRequest;
import dev.protontool.mail.Route;
import dev.protontool.safety.Declined;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.ToolException;

/** Replies to a message in the inbox, once the rules and a person have both agreed. */
public final class GuardedReply {
  private GuardedReply() {}

  public static void main(String[] args) {
    if (args.length != 3) {
      System.err.println("Usage: GuardedReply UID UIDVALIDITY TEXT");
      System.exit(2);
    }
    MessageRef original =
        new MessageRef(MessageRef.INBOX, Long.parseLong(args[0]), Long.parseLong(args[1]));
    try (Mail mail = Mail.open(System.getenv(), new TerminalApprover())) {
      System.out.println(reply(mail, original, args[2]));
    }
  }

  static String reply(Mail mail, MessageRef original, String text) {
    ReplyRequest reply = ReplyRequest.of(original, text).build();
    try {
      // Every rule is checked first, so nobody is asked in vain. Then the approver is shown the
      // exact message, unless all its recipients are on the allow list.
      return "Sent to " + mail.reply(reply, Route.SEND, Intent.CONFIRMED).result().recipients();
    } catch (ToolException e) {
      if (e.details() instanceof Declined) {
        return "Not sent.";
      }
      if (e.code().kind() != ErrorCode.Kind.REFUSED) {
        throw e;
      }
      return "Refused (" + e.code() + "): " + e.getMessage();
    }
  }
}
