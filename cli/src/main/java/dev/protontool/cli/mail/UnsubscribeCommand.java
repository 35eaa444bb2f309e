package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "unsubscribe",
    description = "Show how to leave a mailing list, or mail the request.")
final class UnsubscribeCommand extends ChangeCommand {
  @Parameters(paramLabel = "UID", description = "A message from the list.")
  long uid;

  @Option(names = "--send", description = "Mail the request.")
  boolean send;

  @Mixin RouteOption destination = new RouteOption();

  @Mixin RefOptions where = new RefOptions();

  UnsubscribeCommand(MailCommands account) {
    super(account);
  }

  @Override
  public Record call() {
    if (send || destination.draft) {
      return super.call();
    }
    return account
        .output()
        .show(
            account.mail().unsubscribeOptions(where.one(uid)),
            new OutcomeLayout(account.output())::options);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    MessageRef ref = where.oneToChange(uid, mail);
    return intent -> mail.unsubscribe(ref, destination.route(), intent);
  }
}
