package dev.protontool.cli.mail;

import dev.protontool.mail.Mail;
import dev.protontool.mail.MailRule;
import dev.protontool.mail.Mark;
import dev.protontool.mail.Outcome;
import dev.protontool.safety.Intent;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "create-rule",
    aliases = "create_rule",
    description = "From now on, file, label or mark new mail that matches a query.")
final class CreateRuleCommand extends ChangeCommand {
  @Option(
      names = {"-q", "--query"},
      paramLabel = "WORDS",
      required = true,
      description = "As in search.")
  String query = "";

  @Option(
      names = {"--to", "--to-folder"},
      paramLabel = "NAME",
      description = "Move it to this folder.")
  @Nullable String folder;

  @Option(names = "--label", paramLabel = "NAME", description = "Give it this label.")
  @Nullable String label;

  @Option(names = "--action", paramLabel = "MARK", description = "Mark it: read or star.")
  @Nullable String action;

  CreateRuleCommand(MailCommands account) {
    super(account);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    RefOptions.require(
        !account.showHidden, "A rule cannot reach hidden mail. Leave out --show-hidden.");
    MailRule rule =
        MailRule.matching(query)
            .movingTo(folder)
            .labelling(label)
            .marking(action == null ? null : Mark.named(action));
    return intent -> mail.later().createRule(rule, intent);
  }
}
