package dev.protontool.cli.mail;

import dev.protontool.mail.Letter;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "draft",
    aliases = "create_draft",
    description = {
      "Save new mail to Drafts.",
      "With no --body or --body-file, the text is standard input."
    })
final class DraftCommand extends ChangeCommand {
  @Mixin LetterOptions fields = new LetterOptions();

  @Mixin BodyOptions text = new BodyOptions();

  DraftCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    Letter letter = fields.withBody(text.givenOrTyped(account.output().terminal())).build();
    return intent -> mail.createDraft(letter, intent);
  }
}
