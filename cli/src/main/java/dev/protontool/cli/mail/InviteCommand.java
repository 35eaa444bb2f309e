package dev.protontool.cli.mail;

import dev.protontool.mail.InviteResponse;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "respond",
    aliases = {"respond-to-invite", "respond_to_invite"},
    description = "Answer a calendar invitation.")
final class InviteCommand extends ChangeCommand {
  @Parameters(index = "0", paramLabel = "UID", description = "The message with the invitation.")
  long uid;

  @Parameters(index = "1", paramLabel = "RESPONSE", description = "accept, tentative or decline.")
  String response = "";

  @Option(names = "--note", paramLabel = "TEXT", description = "For the organiser.")
  @Nullable String note;

  @Mixin FormatOption style = new FormatOption();
  @Mixin RefOptions where = new RefOptions();

  InviteCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    InviteResponse answer =
        InviteResponse.of(where.oneToChange(uid, mail), InviteResponse.Answer.named(response))
            .withNote(note, style.format());
    return intent -> mail.respondToInvite(answer, intent);
  }
}
