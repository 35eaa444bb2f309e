package dev.protontool.cli.mail;

import dev.protontool.mail.Letter;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.Timing;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "send",
    description = {"Send new mail.", "With no --body or --body-file, the text is standard input."})
final class SendCommand extends ChangeCommand {
  @Mixin LetterOptions fields = new LetterOptions();

  @Mixin BodyOptions text = new BodyOptions();

  @Mixin RouteOption destination = new RouteOption();
  @Mixin TimingOptions times = new TimingOptions();

  SendCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    Letter letter = fields.withBody(text.givenOrTyped(account.output().terminal())).build();
    Timing timing = times.timing(destination.route());
    return intent ->
        timing.isNone()
            ? mail.send(letter, destination.route(), intent)
            : mail.later().send(letter, timing, intent);
  }
}
