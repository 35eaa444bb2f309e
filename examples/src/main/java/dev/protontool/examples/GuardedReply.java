package dev.protontool.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Preview;
import dev.protontool.mail.ReplyRequest;
import dev.protontool.mail.Route;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import java.util.Scanner;
import java.util.function.Predicate;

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
    try (Mail mail = Mail.open()) {
      System.out.println(reply(mail, original, args[2], GuardedReply::ask));
    }
  }

  static String reply(Mail mail, MessageRef original, String text, Predicate<Preview> agrees) {
    ReplyRequest reply = ReplyRequest.of(original, text).build();
    try {
      // A preview checks every rule and sends nothing, so nobody is asked in vain.
      if (!agrees.test(mail.reply(reply, Route.SEND, Intent.PREVIEW).preview())) {
        return "Not sent.";
      }
      return "Sent to " + mail.reply(reply, Route.SEND, Intent.CONFIRMED).result().recipients();
    } catch (ToolException e) {
      if (e.code().kind() != ErrorCode.Kind.REFUSED) {
        throw e;
      }
      return "Refused (" + e.code() + "): " + e.getMessage();
    }
  }

  private static boolean ask(Preview preview) {
    // It quotes a stranger, whose escape codes must not reach the terminal.
    System.out.println(Json.of(preview).replaceAll("[\\p{Cc}\\p{Cf}]", "?"));
    System.out.print("Send it? [y/N] ");
    Scanner answer = new Scanner(System.in, UTF_8);
    return answer.hasNextLine() && answer.nextLine().strip().equalsIgnoreCase("y");
  }
}
