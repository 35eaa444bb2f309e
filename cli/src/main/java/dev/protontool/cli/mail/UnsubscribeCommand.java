package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "unsubscribe",
    description = "Show how to leave a mailing list, or mail the request.")
final class UnsubscribeCommand extends ChangeCommand {
  @Parameters(
      paramLabel = "UID",
      arity = "1..*",
      split = ",",
      description = "A message from each list.")
  List<Long> uids = new ArrayList<>();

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
    OutcomeLayout layout = new OutcomeLayout(account.output());
    return uids.size() > 1
        ? account.output().show(account.mail().mailingLists(where.several(uids)), layout::print)
        : account
            .output()
            .show(account.mail().unsubscribeOptions(where.one(uids.get(0))), layout::options);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    if (uids.size() > 1) {
      MessageRefs refs = where.severalToChange(uids, mail);
      return intent -> mail.unsubscribeAll(refs, destination.route(), intent);
    }
    MessageRef ref = where.oneToChange(uids.get(0), mail);
    return intent -> mail.unsubscribe(ref, destination.route(), intent);
  }
}
