package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Person;
import dev.protontool.mail.Bulk;
import dev.protontool.mail.Job;
import dev.protontool.mail.Mail;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Outcome;
import dev.protontool.mail.Plan;
import dev.protontool.mail.PlanResult;
import dev.protontool.mail.Search;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A changing command that takes UIDs, or a query whose plan it shows and asks about once. */
abstract class JobCommand extends ChangeCommand {
  @Option(
      names = {"-q", "--query"},
      paramLabel = "WORDS",
      description = "In place of UIDs: all mail that matches, as in search.")
  @Nullable String query;

  @Mixin RefOptions where = new RefOptions();

  @Spec @Nullable CommandSpec spec;

  JobCommand(MailCommands account) {
    super(account);
  }

  abstract Job job();

  abstract List<Long> uids();

  MessageRefs named(Mail mail) {
    return where.severalToChange(uids(), mail);
  }

  @Override
  Function<Intent, Outcome<?>> prepare(Mail mail) {
    Job job = job();
    MessageRefs refs = named(mail);
    return intent -> mail.bulk().change(job, refs, intent);
  }

  @Override
  public Record call() {
    RefOptions.require(
        uids().isEmpty() != (query == null), "Give either a UID, or several, or --query.");
    if (query == null) {
      return super.call();
    }
    Job job = job();
    Search selection = search(query);
    return carryOut(bulk -> bulk.plan(job, selection));
  }

  Search search(String words) {
    return where.search(words, spec);
  }

  Record carryOut(Function<Bulk, Plan> planner) {
    Plan plan = account.withProgress(mail -> planner.apply(mail.bulk()));
    Output output = account.output();
    if (dryRun) {
      return output.show(
          plan,
          shown -> {
            PlanLayout.print(shown, output.terminal());
            output.terminal().note("This was a dry run. Nothing was done.");
          });
    }
    confirm(plan);
    PlanResult result =
        account.withProgress(
            mail -> mail.bulk().carryOut(plan.planId(), Intent.CONFIRMED).result());
    if (result.left() > 0) {
      throw new ToolException(ErrorCode.FAILED, "Not all was done. The same command does the rest.")
          .withDetails(result);
    }
    return output.show(result, new OutcomeLayout(output)::print);
  }

  /** The approval shows the plan too, so it is the one question. */
  private void confirm(Plan plan) {
    if (yes) {
      return;
    }
    Person person =
        Person.at(account.output())
            .orElseThrow(() -> unconfirmed(plan, terminal -> PlanLayout.print(plan, terminal)));
    if (!plan.needsApproval()) {
      PlanLayout.print(plan, person.screen());
      person.requireYes("Go ahead?");
    }
  }
}
