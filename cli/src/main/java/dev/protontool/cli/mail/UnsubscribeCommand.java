package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.Search;
import dev.protontool.safety.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "unsubscribe",
    description = "Show how to leave a mailing list, or mail the request.")
final class UnsubscribeCommand extends ChangeCommand {
  @Parameters(
      paramLabel = "UID",
      arity = "0..*",
      split = ",",
      description = "A message from each list.")
  List<Long> uids = new ArrayList<>();

  @Option(
      names = {"-q", "--query"},
      paramLabel = "WORDS",
      description = "In place of UIDs: the lists of all mail that matches, as in search.")
  @Nullable String query;

  @Option(names = "--send", description = "Mail the request.")
  boolean send;

  @Mixin RouteOption destination = new RouteOption();

  @Mixin RefOptions where = new RefOptions();

  @Spec @Nullable CommandSpec spec;

  UnsubscribeCommand(MailCommands account) {
    super(account);
  }

  @Override
  public Record call() {
    RefOptions.require(
        uids.isEmpty() != (query == null), "Give either a UID, or several, or --query.");
    if (send || destination.draft) {
      return super.call();
    }
    OutcomeLayout layout = new OutcomeLayout(account.output());
    if (query != null) {
      return account
          .output()
          .show(account.mail().mailingLists(where.search(query, spec)), layout::print);
    }
    return uids.size() > 1
        ? account.output().show(account.mail().mailingLists(where.several(uids)), layout::print)
        : account
            .output()
            .show(account.mail().unsubscribeOptions(where.one(uids.get(0))), layout::options);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    if (query != null) {
      Search search = where.search(query, spec);
      return intent -> mail.unsubscribeAll(search, destination.route(), intent);
    }
    if (uids.size() > 1) {
      MessageRefs refs = where.severalToChange(uids, mail);
      return intent -> mail.unsubscribeAll(refs, destination.route(), intent);
    }
    MessageRef ref = where.oneToChange(uids.get(0), mail);
    return intent -> mail.unsubscribe(ref, destination.route(), intent);
  }
}
